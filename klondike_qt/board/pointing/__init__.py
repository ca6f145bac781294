"""The mouse, a finger and a pen on the table."""
