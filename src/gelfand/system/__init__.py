"""What the program needs to know about itself, and about the computer that it runs on."""
