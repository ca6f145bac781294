"""The Puzzles dialog."""
