"""The settings file. It holds JSON values by name and knows nothing of what they mean."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from .atomic import unused_name, write_atomically
from .faults import Fault, FaultHandler, FaultKind

VERSION = 1
_NAME = "settings.json"
_ENTRY = re.compile(r'"([^"\\\n]+)"\s*:\s*')
_AFTER_VALUE = re.compile(r"[ \t]*[,}\r\n]")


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
            data = self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            self._read_done = True
            return
        self._document, sound = _parse(data)
        for key, value in usable(self._document["settings"]).items():
            self.values.setdefault(key, value)
        version = self._document.get("version")
        if isinstance(version, int) and version > VERSION:
            self._newer = self._read_done = True
            self._on_fault(Fault(FaultKind.NEWER, self.path))
        elif sound:
            self._read_done = True
        else:
            kept = self.path.rename(unused_name(self.path, "damaged"))
            self._read_done = True
            try:
                self._write()
            finally:
                self._on_fault(Fault(FaultKind.DAMAGED, kept))

    def _write(self) -> None:
        if self._newer:
            return
        # One setting a line, so that damage to a line costs that setting alone.
        head = {"version": VERSION} | self._document | {"version": VERSION}
        lines = [f"  {_entry(key, head[key])}," for key in head if key != "settings"]
        settings = ",\n".join(f"    {_entry(*item)}" for item in sorted(self.values.items()))
        text = "\n".join(["{", *lines, '  "settings": {', settings, "  }", "}", ""])
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, text.encode())

    def _warn(self) -> None:
        if not self._failing:
            self._failing = True
            self._on_fault(Fault(FaultKind.CANNOT_WRITE, self.path))


def peek(folder: Path) -> dict[str, object]:
    """The stored values, read without changing anything. For a folder that is in use."""
    with suppress(OSError):
        return usable(_parse((folder / _NAME).read_bytes())[0]["settings"])
    return {}


def usable(values: Mapping[str, object]) -> dict[str, object]:
    """Leave out what Python's JSON reader accepts and Qt does not: NaN, and half a character."""
    kept = {}
    for key, value in values.items():
        with suppress(ValueError, RecursionError):
            json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
            kept[key] = value
    return kept


def _entry(key: str, value: object) -> str:
    return f"{json.dumps(key)}: {json.dumps(value)}"


def _parse(data: bytes) -> tuple[dict[str, Any], bool]:
    """The document, or what is left of it, and whether it was sound."""
    with suppress(ValueError, RecursionError):
        match json.loads(data):
            case {"version": int(version), "settings": dict()} as document if version > 0:
                return dict(document), True
    settings = _salvage(data.decode(json.detect_encoding(data), "replace"))
    return {"version": settings.pop("version", VERSION), "settings": settings}, False


def _salvage(text: str) -> dict[str, object]:
    found: dict[str, object] = {}
    decoder, at = json.JSONDecoder(), 0
    while entry := _ENTRY.search(text, at):
        key, at = entry[1], entry.end()
        if key == "settings":
            continue
        try:
            value, end = decoder.raw_decode(text, at)
        except (ValueError, RecursionError):
            if text.startswith(("{", "["), at):  # The names inside it are not settings.
                at = (text + "\n").index("\n", at)
            continue
        # A value needs its ending: in a file that is cut short, 15 may be what is left of 150.
        if _AFTER_VALUE.match(text, end) and "\ufffd" not in text[entry.start() : end]:
            found.setdefault(key, value)
        at = end
    return found
