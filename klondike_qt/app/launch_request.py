"""What a launch asks for, in a form that can be sent to a game that is already running."""

import json
from typing import Any, NamedTuple

from klondike_qt.engine import DealId

PROGRAM = "klondike-qt"


class LaunchRequest(NamedTuple):
    """The arguments of one launch, once they have been checked."""

    deal: DealId | None = None
    daily: bool = False
    file: str | None = None  # An absolute path.
    draw: int | None = None
    language: str | None = None
    rules: dict[str, Any] | None = None  # The options that the deal's name gives, for it alone.
    speak: bool = False
    puzzle: int | None = None

    def encode(self) -> bytes:
        return json.dumps(self._asdict()).encode("ascii") + b"\n"

    @staticmethod
    def decode(line: bytes) -> "LaunchRequest":
        """Fields that only a later version knows are left out."""
        fields = json.loads(line)
        return LaunchRequest(
            **{name: fields[name] for name in LaunchRequest._fields if name in fields}
        )
