"""Decks and pictures from the player's own computer. The game ships none of them."""
