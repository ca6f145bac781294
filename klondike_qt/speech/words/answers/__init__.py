"""Answers to the Ask commands. None names an unseen card's place, unless the cards are open."""

from .game import draw, progress

__all__ = ["draw", "progress"]
