"""The colours, labels, controls and lists from which the dialogs are built."""
