"""What the commands do that need the window, a dialog or a file."""
