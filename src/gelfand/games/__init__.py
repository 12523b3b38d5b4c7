"""These files check a person's game, and put it into the form that the program plays on."""
