"""The parts of a `Board`: its squares, its piece, its walls and its text."""
