"""The keyboard, the numeric keypad and switches, turned into the controller's commands."""
