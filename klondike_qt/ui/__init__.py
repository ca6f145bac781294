"""The icons, tones, fonts and controls that the window and the dialogs share."""
