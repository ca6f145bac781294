"""A scripted player that knows only what it has heard."""
