"""Turns events and positions into sentences in the player's language."""
