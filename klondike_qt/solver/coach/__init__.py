"""The coach: hints that use only the cards the player has seen."""

from .advice import coach_hint, follow_coach

__all__ = ["coach_hint", "follow_coach"]
