"""Decks and pictures from the player's own computer. The game ships none of them.

Another process, `worker.py`, draws each into the cache once. The window only scales what is there.
"""
