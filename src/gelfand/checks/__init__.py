"""Every function that a person wrote is called, checked and limited through these files."""
