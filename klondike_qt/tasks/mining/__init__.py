"""Finds puzzles in played games. The game itself never imports this."""
