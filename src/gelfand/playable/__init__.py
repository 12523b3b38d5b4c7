"""A person's game, checked and put into the form that the rest of the program uses."""
