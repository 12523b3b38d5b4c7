"""What `board.py` is made of: a piece, walls as bits, and a board's text."""
