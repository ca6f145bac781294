"""Klondike solitaire by mouse, keyboard, switch or screen reader."""

__version__ = "1.0.0"
