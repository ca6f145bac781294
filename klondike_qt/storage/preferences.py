"""The settings file. It holds JSON values by name and knows nothing of what they mean."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from .atomic import unused_name, write_atomically
from .faults import Fault, FaultHandler, FaultKind

VERSION = 1
_NAME = "settings.json"


class PreferenceFile:
    """Never raises for a bad disk or file; `values` then lasts until the program ends."""

    def __init__(self, folder: Path, on_fault: FaultHandler) -> None:
        self.path = folder / _NAME
        self.values: dict[str, object] = {}
        self._on_fault = on_fault
        self._document: dict[str, Any] = {}
        self._read_done = False  # A file that could not be read must not be replaced.
        self._newer = False
        self._failing = False  # The player has been warned, and no write has succeeded since.
        try:
            self._read()
        except OSError:
            self._warn()

    def set(self, key: str, value: object) -> None:
        """Write at once, along with anything that an earlier failure left unwritten."""
        json.dumps(value)  # A value that is not JSON fails here, before it can spoil later saves.
        self.values[key] = value
        self._save()

    @property
    def is_saved(self) -> bool:
        return not (self._failing or self._newer)

    def catch_up(self) -> None:
        """Try again, if the last write failed."""
        if self._failing:
            self._save()

    def _save(self) -> None:
        try:
            if not self._read_done:
                self._read()
            self._write()
        except OSError:
            self._warn()
        else:
            self._failing = False

    def _read(self) -> None:
        try:
            document = _parse(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            document = {}
        except ValueError:
            document = {}
            kept = self.path.rename(unused_name(self.path, "damaged"))
            self._on_fault(Fault(FaultKind.DAMAGED, kept))
        self._document, self._read_done = document, True
        self.values = usable(document.get("settings", {})) | self.values
        if document.get("version", VERSION) > VERSION:
            self._newer = True
            self._on_fault(Fault(FaultKind.NEWER, self.path))

    def _write(self) -> None:
        if not self._newer:
            settings = dict(sorted(self.values.items()))
            text = json.dumps(self._document | {"version": VERSION, "settings": settings}, indent=2)
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, f"{text}\n".encode())

    def _warn(self) -> None:
        if not self._failing:
            self._failing = True
            self._on_fault(Fault(FaultKind.CANNOT_WRITE, self.path))


def peek(folder: Path) -> dict[str, object]:
    """The stored values, read without changing anything. For a folder that is in use."""
    with suppress(OSError, ValueError):
        return usable(_parse((folder / _NAME).read_bytes())["settings"])
    return {}


def usable(values: Mapping[str, object]) -> dict[str, object]:
    """Leave out what Python's JSON reader accepts and Qt does not: NaN, and half a character."""
    kept = {}
    for key, value in values.items():
        with suppress(ValueError, RecursionError):
            json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
            kept[key] = value
    return kept


def _parse(data: bytes) -> dict[str, Any]:
    """Raises `ValueError` if the file is damaged."""
    with suppress(RecursionError):
        match document := json.loads(data):
            case {"version": int(version), "settings": dict()} if version > 0:
                return dict(document)
            case {"version": int(version)} if version > VERSION:  # Its shape may have changed.
                return {"version": version, "settings": {}}
    raise ValueError("not a settings file")
