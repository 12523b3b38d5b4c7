"""What `solver.py` calls on, and `find_loss`."""
