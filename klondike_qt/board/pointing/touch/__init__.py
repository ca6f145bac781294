"""Fingers and pens on the board."""
