"""The flags that choose a game, as the command line and the start screen both read them."""
