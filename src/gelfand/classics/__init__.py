"""The classic games that are no boards. Each has a file, and `table.py` lists them all."""
