"""Access keys for the labels of a menu or a dialog, in any language.

The build reads this file too, so it imports neither Qt nor the game.
"""

import re
import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase, digits

# One press each: a to z, digits, Greek and Cyrillic, Hebrew, Arabic, and the commoner Thai letters.
_ON_A_KEY = re.compile("[a-z0-9α-ωа-яєіא-תا-غف-يپچکگیกขคงจชดตถทนบปผฝพฟภมยรลวสหอ]")
# Devanagari, Chinese, Japanese and Korean are mostly typed through an input method.
_COMPOSED = re.compile("[\u0900-\u097f\u2e80-\ud7af]")
_PLACEHOLDER = re.compile(r"\{.*?\}|%\w")


def with_mnemonics(labels: Sequence[str], english: Sequence[str] = ()) -> list[str]:
    """Give each label its own access key: a digit or an initial if one is free.

    A label with no character to spare gets a letter in brackets, as is usual in Chinese. That is
    the key of its label in `english`, where `&` marks it.
    """
    usual = [label.partition("&")[2][:1].casefold() for label in english] or [""] * len(labels)
    places = [_places(label, key) for label, key in zip(labels, usual, strict=True)]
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
    keys = {item: key for key, item in owners.items()}
    marked = []
    for item, label in enumerate(labels):
        if item not in keys:
            spare = (key.casefold() for key in (usual[item], *ascii_uppercase, *digits))
            keys[item] = next(key for key in spare if key and key not in keys.values())
        if (place := places[item].get(keys[item])) is not None:
            marked.append(f"{label[:place]}&{label[place:]}")
        else:
            name = label.rstrip("…:： \u00a0")
            marked.append(f"{name}(&{keys[item].upper()}){label[len(name) :]}")
    return marked


def _places(label: str, usual: str) -> dict[str, int | None]:
    """The keys that the label could have, the best first, each with its place in the label."""
    label = _PLACEHOLDER.sub(lambda found: " " * len(found[0]), label)
    if _COMPOSED.search(label):
        in_place = usual.isdigit() and usual in label
        return {usual: label.index(usual) if in_place else None} if usual else {}
    ranked = sorted(
        # A Latin letter among others would need a change of the keyboard's layout.
        (not letter.isdigit(), letter.isascii(), label[index - 1 : index].isalpha(), index)
        for index, letter in enumerate(label)
        if _ON_A_KEY.fullmatch(letter.lower()) and not _has_a_mark(label[index : index + 2])
    )
    places: dict[str, int | None] = {}
    for *_, index in ranked:
        places.setdefault(label[index].casefold(), index)
    return places


def _has_a_mark(letter_and_next: str) -> bool:
    """An underline would run into a vowel sign, or part it from its letter."""
    return unicodedata.category(letter_and_next[-1]) == "Mn"
