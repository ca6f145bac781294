"""Answers to the Ask commands. None names an unseen card's place, unless the cards are open."""
