"""The window's drawing, input and sound. They know no rules, and are told what to show."""
