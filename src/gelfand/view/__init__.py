"""Drawing and input. Nothing here knows the rules: it is told what to show."""
