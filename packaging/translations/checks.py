"""Find what would leave a player with an untranslated, broken or ungrammatical string."""

import ast
import re
import string
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from klondike_qt.grammar import SYNONYMS, Name
from translations import linguist
from translations.linguist import Key, Translation

# The placeholders that hold names with forms, by the context that gives those forms.
_HOLDERS = {
    "Card": {"card", "cards", "target", "other", "moved", "needed", "name", "a", "b", "c"},
    "Card kind": {"kind", "kinds"},
    "Number": {"n", "column", "source", "number", "total"},
    "Name": {"pile"},
}
_NAME_CONTEXTS = ("Card", "Card kind", "Card group", "Number")
_OPEN = "may have forms"  # In the comment of any other string that is read as a name.

_COUNT = re.compile(r"%L?n")
_MARKERS = {"translate", "Text", "text.translate", "text.Text"}


def source_problems(root: Path, extracted: set[Key]) -> Iterator[str]:
    """Compare each marked string, as Python reads it, with what lupdate made of it."""
    marked = set()
    for path in linguist.source_files(root):
        name = path.relative_to(root).as_posix()
        if name == "klondike_qt/text.py":  # This file defines the markers.
            continue
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in _MARKERS:
                key = _literal_key(node)
                where = f"{name}:{node.lineno}"
                if key is None:
                    yield f"{where}: needs three literal strings, and any count by position"
                    continue
                marked.add(key)
                if key not in extracted:
                    yield (
                        f"{where}: lupdate misses or misreads {key.source!r}; avoid "
                        "\\N escapes, extra brackets and calls inside f-strings"
                    )
                if _COUNT.search(key.source) and not key.plural:
                    yield f"{where}: {key.source!r} has %n but no count"
                if _placeholders(key.source) is None:
                    yield f"{where}: {key.source!r} has unbalanced braces"
    for key in sorted(extracted | marked):
        if not key.comment.strip():
            yield f"{key.context}: {key.source!r} has no translator comment"


def catalogue_problems(root: Path, language: str, extracted: set[Key]) -> Iterator[str]:
    path = linguist.catalogue_path(root, language)
    try:
        messages = linguist.read(path)
    except (OSError, ElementTree.ParseError) as error:
        yield f"{path.name}: unreadable: {error}"
        return
    wanted = {key for key in extracted if key.plural or language != linguist.SOURCE_LANGUAGE}
    forms = _named_forms(messages)
    for key in sorted(wanted | set(messages)):
        if key not in messages:
            problems = ["stale: not in the catalogue yet"]
        elif key not in wanted:
            problems = ["stale: no longer in the source"]
        else:
            problems = list(_message_problems(language, key, messages[key], forms))
        for problem in problems:
            yield f"{path.name}: {key.context}: {key.source!r}: {problem}"


def _literal_key(call: ast.Call) -> Key | None:
    strings = [
        argument.value
        for argument in call.args[:3]
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    ]
    if len(strings) < 3 or call.keywords:
        return None
    return Key(strings[0], strings[1], strings[2], plural=len(call.args) > 3)


def _named_forms(messages: dict[Key, Translation]) -> dict[str, set[str]]:
    """For each placeholder, the forms that the catalogue gives it. Every card must have them."""
    forms: dict[str, set[str]] = {}
    for context, placeholders in _HOLDERS.items():
        entries = [message.forms[0] for key, message in messages.items() if key.context == context]
        given = [set(Name.parse(one).forms) for entry in entries for one in entry.split(";")]
        combine = set.intersection if context.startswith("Card") else set.union
        forms |= dict.fromkeys(placeholders, combine(*given or [set()]) - {SYNONYMS})
    return forms


def _message_problems(
    language: str, key: Key, translation: Translation, named_forms: dict[str, set[str]]
) -> Iterator[str]:
    served = linguist.LANGUAGES[language].plural_forms if key.plural else ("",)
    filled = [form for form in translation.forms if form.strip()]
    if not translation.finished or not filled:
        yield "unfinished"
    elif not len(filled) == len(translation.forms) == len(served):
        yield f"needs {len(served)} plural forms"
    else:
        for form, numbers in zip(filled, served, strict=True):
            yield from _placeholder_problems(key.source, form, named_forms)
            counts = _COUNT.search(form) or "{n:" in form
            if counts and not key.plural:
                yield "invented placeholder %n"
            # Only a form that serves a single number can spell it out.
            if _COUNT.search(key.source) and not counts and "," in numbers:
                yield f"lost placeholder %n in the form for {numbers}…"
            if "|" in form and key.context not in _NAME_CONTEXTS and _OPEN not in key.comment:
                yield "cannot have named forms"


def _placeholder_problems(
    source: str, form: str, named_forms: dict[str, set[str]]
) -> Iterator[str]:
    given, used = _placeholders(source) or set(), _placeholders(form)
    if used is None:
        yield "unbalanced braces"
        return
    names = {name for name, _ in given}
    allowed = given | {
        (name, f":{suffix}") for name in names | {"n"} for suffix in named_forms.get(name, ())
    }
    for name in sorted(names - {name for name, _ in used}):
        yield f"lost placeholder {{{name}}}"
    for name, suffix in sorted(used - allowed):
        yield f"invented placeholder {{{name}{suffix}}}"


def _placeholders(text: str) -> set[tuple[str, str]] | None:
    """Each `str.format` field as its name and whatever follows that; None if unreadable."""
    try:
        return {
            (name, (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else ""))
            for _, name, spec, conversion in string.Formatter().parse(text)
            if name is not None
        }
    except ValueError:
        return None
