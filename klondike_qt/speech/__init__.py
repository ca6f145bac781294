"""What the game says: `words` makes the sentences, and `output` speaks them."""
