"""Goals, and the puzzles that set them. No Qt."""
