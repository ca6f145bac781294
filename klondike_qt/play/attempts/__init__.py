"""Starting, resuming and ending attempts: the dealer, the guided game and the result."""
