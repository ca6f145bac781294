"""Access keys for the items of a menu, in any language."""

from collections.abc import Sequence
from string import ascii_uppercase

_FIRST_GREEK = "\u0370"  # Below it, letters outside ASCII are accented and need two key presses.
_FIRST_IDEOGRAPH = "\u2e80"  # From here on, characters are typed through an input method.


def with_mnemonics(labels: Sequence[str]) -> list[str]:
    """Give each label its own access key: a digit or an initial if one is free.

    A label with no character to spare gets a letter in brackets, as is usual in Chinese.
    """
    places = [_places(label) for label in labels]
    owners: dict[str, int] = {}

    def assign(item: int, tried: set[str]) -> bool:
        """If all its keys are taken, it takes one from a label that can have another."""
        for key in sorted(places[item], key=owners.__contains__):
            if key not in tried:
                tried.add(key)
                if key not in owners or assign(owners[key], tried):
                    owners[key] = item
                    return True
        return False

    for item in range(len(labels)):
        assign(item, set())
    marks = {item: places[item][key] for key, item in owners.items()}
    spare = (key for key in ascii_uppercase if key.casefold() not in owners)
    marked = []
    for item, label in enumerate(labels):
        if item in marks:
            marked.append(f"{label[: marks[item]]}&{label[marks[item] :]}")
        else:
            name = label.rstrip("…")
            marked.append(f"{name}(&{next(spare)}){label[len(name) :]}")
    return marked


def _places(label: str) -> dict[str, int]:
    """The keys that the label could have, the best first, each with its place in the label."""
    ranked = sorted(
        (not character.isdigit(), label[index - 1 : index].isalpha(), index)
        for index, character in enumerate(label)
        if character.isalnum() and character < _FIRST_IDEOGRAPH
        if character.isascii() or character.casefold() >= _FIRST_GREEK
    )
    places: dict[str, int] = {}
    for *_, index in ranked:
        places.setdefault(label[index].casefold(), index)
    return places
