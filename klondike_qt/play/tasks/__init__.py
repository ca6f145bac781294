"""Puzzles and challenges as they are played: what is set, what comes next and what it earns."""
