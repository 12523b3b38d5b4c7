"""The flags that choose a game. The command line and the start screen both read them."""
