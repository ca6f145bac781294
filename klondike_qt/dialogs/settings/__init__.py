"""The settings dialog, with the editor for keys."""
