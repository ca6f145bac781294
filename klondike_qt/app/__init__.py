"""Starts the game and puts its parts together. This file imports nothing, so Qt loads late."""
