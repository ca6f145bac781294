"""The saved game, the records and the settings on disk. No Qt."""
