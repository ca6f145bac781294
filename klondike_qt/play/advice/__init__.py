"""What the solver does for the player: hints, verdicts, the review and the viewer."""
