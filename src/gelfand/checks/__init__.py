"""The one way in which moves that a person wrote are asked for, checked and limited."""
