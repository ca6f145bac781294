"""The daily deal's dialog and its calendar."""
