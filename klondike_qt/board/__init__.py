"""The table as it is drawn, clicked, dragged and shown to screen readers."""
