"""The review of a game: its mistakes, the move that lost it, and why."""
