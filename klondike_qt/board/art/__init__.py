"""Draws the card faces, the backs, the table and the icons."""
