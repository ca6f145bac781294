"""Sends sentences through one queue to a screen reader or to the game's own voice."""
