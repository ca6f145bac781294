"""Answers to the Ask commands. None names an unseen card's place, unless the cards are open."""

from .game import deal_number, draw, progress

__all__ = ["deal_number", "draw", "progress"]
