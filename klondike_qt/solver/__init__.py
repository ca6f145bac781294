"""The search, the coach and the review. Nothing here imports Qt.

The window's process imports only `protocol`, `hints`, `outcomes`, `deals` and `fair`, which do not
load the search. Keep this file empty of imports.
"""
