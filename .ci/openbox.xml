<!-- No title bars or borders under Wine. Taking them off for full screen makes a slow
     openbox report the old size late, and Wine 8 then shrinks the window back to that size. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><keepBorder>no</keepBorder></theme>
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>
