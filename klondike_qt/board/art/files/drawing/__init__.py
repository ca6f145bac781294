"""Decodes and draws other people's files. Only the converter's process imports this."""
