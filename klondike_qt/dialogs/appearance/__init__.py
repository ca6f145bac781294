"""The gallery of decks, card backs and tables."""
