"""The panels that lie on the table at the big moments. None of them takes or traps the focus."""
