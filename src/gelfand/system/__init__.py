"""These files know the program's version, and the computer that it runs on."""
