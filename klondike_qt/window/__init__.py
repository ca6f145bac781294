"""The main window, with its menus, toolbar, message line and status line."""
