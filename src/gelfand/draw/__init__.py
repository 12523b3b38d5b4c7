"""Drawing, in the window and on paper."""
