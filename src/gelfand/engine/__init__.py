"""What makes the rules and the solver fast, or subtle."""
