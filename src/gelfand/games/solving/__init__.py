"""The methods that go beyond the backward induction in `solver.py`."""
