"""The release's number."""

VERSION = "2.1.0"
