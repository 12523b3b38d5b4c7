"""This package draws and reads input. It knows no rules, and is told what to show."""
