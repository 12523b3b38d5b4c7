"""These classic games are not boards. Each has a file, and `table.py` lists them all."""
