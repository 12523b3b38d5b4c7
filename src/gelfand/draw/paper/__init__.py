"""Worksheets. A page is laid out once, and then written as a PDF or a PNG."""
