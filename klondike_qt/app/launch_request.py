"""What a launch asks for. No Qt, and plain enough to hand to a game that is already running."""

import json
from typing import NamedTuple


class LaunchRequest(NamedTuple):
    deal: int | None = None
    daily: bool = False
    file: str | None = None  # An absolute path.
    draw: int | None = None
    language: str | None = None

    def encode(self) -> bytes:
        return json.dumps(self._asdict()).encode("ascii") + b"\n"

    @staticmethod
    def decode(line: bytes) -> "LaunchRequest":
        """Fields that only a later version knows are left out."""
        fields = json.loads(line)
        return LaunchRequest(
            **{name: fields[name] for name in LaunchRequest._fields if name in fields}
        )
