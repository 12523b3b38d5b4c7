"""Worksheets. A page is laid out once, as shapes and words, and then written as a PDF or a PNG."""
