"""The lines for a braille display, which come with short names.

A line's cards lie within 20 cells, and the whole of it within 40. docs/braille.md lists the forms.
"""
