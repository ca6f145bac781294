"""Games and deals as text: our own notation and files, and those of other programs."""
