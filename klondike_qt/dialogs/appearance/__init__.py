"""The galleries of decks, card backs and tables, which stand in Settings."""
