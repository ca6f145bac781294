"""The Windows installer and the portable zip."""
