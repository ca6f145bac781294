"""Where the player's data lives."""

from pathlib import Path


def default_data_folder() -> Path:
    from platformdirs import user_data_path  # Not needed with --data-dir.

    return user_data_path("klondike-qt", appauthor=False)
