"""What each trait of a plan is worth. `tests/benchmarks/coach_weights.py` fits the table."""

from collections.abc import Mapping
from functools import cache

from klondike_qt.engine import Options
from klondike_qt.paths import RESOURCES

WEIGHTS_FILE = RESOURCES / "coach.tsv"
UNIT = 20_000  # A plan rated this much higher was e times as likely to be tried in the fitting.
_DEALT_FACE_DOWN = 21


@cache
def weight_table() -> dict[str, dict[str, tuple[int, int]]]:
    """By rules and trait: the weight at the deal, and with one face-down card left."""
    lines = WEIGHTS_FILE.read_text(encoding="ascii").splitlines()
    (_, *names), *rows = (line.split("\t") for line in lines if not line.startswith("#"))
    table: dict[str, dict[str, tuple[int, int]]] = {name: {} for name in names}
    for trait, *cells in rows:
        for name, cell in zip(names, cells, strict=True):
            early, late = map(int, cell.split())
            table[name][trait] = early, late
    return table


def shares(face_down: int) -> tuple[int, int]:
    """How much the early and the late weights count with so many cards face down."""
    return face_down - 1, _DEALT_FACE_DOWN - face_down


def weights_for(options: Options, face_down: int) -> dict[str, int]:
    early_share, late_share = shares(face_down)
    column = weight_table()[f"{options.draw}/{options.passes or 'unlimited'}"]
    return {name: early * early_share + late * late_share for name, (early, late) in column.items()}


def rating(traits: Mapping[str, int], weights: Mapping[str, int]) -> int:
    return sum(weights[name] * count for name, count in traits.items() if count)
