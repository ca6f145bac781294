"""The decks that KDE's games, Aisleriot and PySol have put on this computer."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QStandardPaths

from .limits import ArtFileError, read_limited
from .names import DRAWING_SUFFIXES, KDE_INDEX, PYSOL_INDEX

_PYSOL_FOLDERS = ("PySolFC", "PySolFC/cardsets", "games/PySolFC", "games/pysol", "games/pysol/data")
_PYSOL_FRENCH = "1"  # The type of the usual 52 cards. The oldest cardsets state no type.


class InstalledDeck(NamedTuple):
    name: str
    path: Path


class Cardset(NamedTuple):
    """What PySol's `config.txt` says of a folder."""

    name: str
    is_usual: bool
    back: str


def installed_decks() -> list[InstalledDeck]:
    """By name. They are listed without their pictures being read."""
    shared = QStandardPaths.StandardLocation.GenericDataLocation
    folders = list(map(Path, QStandardPaths.standardLocations(shared)))
    found: dict[str, dict[str, Path]] = {}
    for program, decks in (("KDE", _of_kde), ("Aisleriot", _of_aisleriot), ("PySol", _of_pysol)):
        for name, path in decks(folders):
            if os.access(path, os.R_OK):
                # The player's own folder comes first.
                found.setdefault(name, {}).setdefault(program, path)
    named = (
        InstalledDeck(f"{name} ({program})" if len(paths) > 1 else name, path)
        for name, paths in found.items()
        for program, path in paths.items()
    )
    return sorted(named, key=lambda deck: deck.name.casefold())


def name_of(path: Path) -> str:
    """What to call a deck or a picture."""
    if path.is_dir():
        return described.name if (described := cardset(path)) else path.name
    if path.parent.match("aisleriot/cards"):
        return path.stem.replace("_", " ").replace("-", " ").title()
    deck = kde_deck(path.parent / KDE_INDEX)
    return deck.name if deck and path in (deck.path, path.parent / KDE_INDEX) else path.stem


def kde_deck(index: Path) -> InstalledDeck | None:
    locale = QLocale().name()
    keys = (f"Name[{locale}]", f"Name[{locale.partition('_')[0]}]", "Name")
    wanted = ("[KDE Backdeck]", "SVG", *keys[:2], "Name=", "Name ")  # Most lines are translations.
    lines = (line.partition("=") for line in _lines(index) if line.startswith(wanted))
    entry = {key.strip(): value.strip() for key, _, value in lines}
    if "[KDE Backdeck]" not in entry or not entry.get("SVG"):
        return None
    path = index.parent / entry["SVG"]
    return InstalledDeck(next((entry[key] for key in keys if entry.get(key)), path.stem), path)


def cardset(folder: Path) -> Cardset | None:
    lines = _lines(folder / PYSOL_INDEX)
    if len(lines) < 5 or not lines[0].startswith("PySol"):
        return None
    kind = [field.strip() for field in lines[0].split(";")][3:4]
    name = lines[1].rpartition(";")[2].strip() or folder.name
    return Cardset(name, kind in ([], [_PYSOL_FRENCH]), lines[4].strip())


def _of_kde(shared: list[Path]) -> Iterator[InstalledDeck]:
    for folder in shared:
        yield from filter(None, map(kde_deck, sorted(folder.glob(f"carddecks/*/{KDE_INDEX}"))))


def _of_aisleriot(shared: list[Path]) -> Iterator[InstalledDeck]:
    for folder in shared:
        for path in sorted(folder.glob("aisleriot/cards/*")):
            if path.suffix in DRAWING_SUFFIXES:
                yield InstalledDeck(name_of(path), path)


def _of_pysol(shared: list[Path]) -> Iterator[InstalledDeck]:
    homes = [Path.home() / ".PySolFC/cardsets"]
    if roaming := os.environ.get("APPDATA"):
        homes.append(Path(roaming, "PySolFC/cardsets"))
    for home in (*homes, *(folder / name for folder in shared for name in _PYSOL_FOLDERS)):
        for folder in sorted(home.glob("cardset-*")):
            if (found := cardset(folder)) and found.is_usual:
                yield InstalledDeck(found.name, folder)


def _lines(file: Path) -> list[str]:
    try:
        return read_limited(file).decode("utf-8-sig", errors="replace").splitlines()
    except ArtFileError:
        return []
