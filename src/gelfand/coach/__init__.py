"""This package teaches: it turns the solver's answers into words. It needs no pygame."""
