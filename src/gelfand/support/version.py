"""This is the number of the release."""

VERSION = "1.3.0"
