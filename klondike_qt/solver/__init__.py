"""Search and hints, with no Qt.

The window's process imports only `protocol`, `hints`, `fair` and `deals`, which load the search on
first use or never. Keep this file empty of imports.
"""
