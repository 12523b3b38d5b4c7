"""The five ideas: rules that tell a ★ from a × at any size, with no table."""
