"""The classic games that are not boards. Each has a file, and `table.py` lists them all."""
