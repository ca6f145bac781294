"""Extracting, checking and compiling the translations. packaging/translate.py is the command."""
