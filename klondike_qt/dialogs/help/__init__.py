"""The help dialog and its pages."""
