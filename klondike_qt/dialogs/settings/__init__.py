"""The settings dialog, with the editors for keys, switches and buttons."""
