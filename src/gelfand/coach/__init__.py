"""Teaching: the solver's answers, turned into words. Nothing here needs pygame."""
