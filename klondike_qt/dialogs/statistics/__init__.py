"""The statistics dialog: figures, a chart and the history of past games."""
