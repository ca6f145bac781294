"""The main window: menus, toolbar, message and status lines, keys and switches."""
