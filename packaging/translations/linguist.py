"""Qt Linguist catalogues: extract, read and compile them. As a script: compile a folder."""

import importlib.util
import re
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from xml.etree import ElementTree

if TYPE_CHECKING:
    from klondike_qt.languages import Language

# By their paths, because the build and the first set-up run before the game can be imported.
_GAME = Path(__file__).resolve().parents[2] / "klondike_qt"
LANGUAGES: "dict[str, Language]" = runpy.run_path(str(_GAME / "languages.py"))["LANGUAGES"]
_with_mnemonics = runpy.run_path(str(_GAME / "window/mnemonics.py"))["with_mnemonics"]
SOURCE_LANGUAGE = "en"  # Its catalogue holds only the plural forms.
_QT_CONTEXT = re.compile(r"Q[A-Z]\w+|MAC_APPLICATION_MENU")
_MNEMONIC = re.compile(r"\(&\w\)|(?<!&)&(?!\w+;)(?=\w)")


class Key(NamedTuple):
    """What identifies a string, in the source and in every catalogue."""

    context: str
    source: str
    comment: str
    plural: bool = False


class Translation(NamedTuple):
    """A string in one language. It has several forms only if it is a plural."""

    forms: list[str]
    finished: bool


def catalogue_path(root: Path, language: str) -> Path:
    return root / "i18n" / f"klondike_qt_{language}.ts"


def source_files(root: Path) -> list[Path]:
    """The files whose strings are translated."""
    return sorted(
        [*root.glob("klondike_qt/**/*.py"), *root.glob("packaging/translations/*_texts.py")]
    )


def read(catalogue: Path) -> dict[Key, Translation]:
    messages = {}
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            key = Key(
                context.findtext("name", ""),
                message.findtext("source", ""),
                message.findtext("comment", ""),
                plural=message.get("numerus") == "yes",
            )
            forms = message.findall("translation/numerusform" if key.plural else "translation")
            finished = message.find("translation[@type]") is None
            messages[key] = Translation([form.text or "" for form in forms], finished)
    return messages


def extract(root: Path) -> set[Key]:
    """The strings that lupdate finds in the source today."""
    with tempfile.TemporaryDirectory() as scratch:
        catalogue = Path(scratch, "found.ts")
        _update(root, [catalogue])
        return set(read(catalogue))


def refresh(root: Path) -> None:
    """Add new strings to every catalogue and drop those that are gone."""
    (root / "i18n").mkdir(exist_ok=True)
    others = [language for language in LANGUAGES if language != SOURCE_LANGUAGE]
    _update(root, [catalogue_path(root, language) for language in others])
    _update(root, [catalogue_path(root, SOURCE_LANGUAGE)], "-pluralonly")


def uncompiled(folder: Path) -> list[Path]:
    """The `.ts` files whose `.qm` is missing or not newer."""
    return [
        catalogue
        for catalogue in folder.glob("*.ts")
        if not (compiled := catalogue.with_suffix(".qm")).exists()
        or compiled.stat().st_mtime <= catalogue.stat().st_mtime
    ]


def compile_all(folder: Path) -> list[Path]:
    """Bring the `.qm` beside each `.ts` up to date, and return them."""
    for catalogue in uncompiled(folder):
        tree = ElementTree.parse(catalogue)
        for context in tree.iter("context"):
            _add_access_keys(context)
            _answer_for_qt(context)
        with tempfile.TemporaryDirectory() as scratch:
            tree.write(prepared := Path(scratch, catalogue.name), encoding="utf-8")
            _run("lrelease", prepared, "-qm", catalogue.with_suffix(".qm"))
    return [catalogue.with_suffix(".qm") for catalogue in sorted(folder.glob("*.ts"))]


def _add_access_keys(context: ElementTree.Element) -> None:
    """Where the English has an access key, the translation gets one that is its own here."""
    if context.findtext("name") == "QGnomeTheme":  # These buttons stand beside every dialog's own.
        return
    labels = {
        translation: source
        for message in context.iter("message")
        if _MNEMONIC.search(source := message.findtext("source", ""))
        for translation in message.findall("translation")
        if translation.text and not message.get("numerus")
    }
    plain = [_MNEMONIC.sub("", translation.text or "") for translation in labels]
    marked = _with_mnemonics(plain, list(labels.values()))
    for translation, text in zip(labels, marked, strict=True):
        translation.text = text


def _answer_for_qt(context: ElementTree.Element) -> None:
    """Qt asks for its own words without a comment, and would not find them with ours."""
    if _QT_CONTEXT.fullmatch(context.findtext("name", "")):
        for comment in context.iter("comment"):
            comment.clear()


def _update(root: Path, catalogues: list[Path], *options: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        listing = Path(scratch, "sources")  # Windows limits the length of a command
        names = [path.resolve().as_posix() for path in source_files(root)]
        listing.write_text("\n".join(names), encoding="utf-8")
        _run(
            "lupdate",
            *("-tr-function-alias", "translate+=Text", "-source-language", SOURCE_LANGUAGE),
            *("-locations", "none", "-no-obsolete", *options),
            *(f"@{listing}", "-ts", *map(str, catalogues)),
        )


def _run(tool: str, *arguments: str | Path) -> None:
    # The programs themselves: their pyside6-* launchers need not be on the PATH.
    spec = importlib.util.find_spec("PySide6")
    if spec is None or spec.origin is None:
        sys.exit(f"{tool} comes with PySide6, which is missing. Run: python packaging/run.py setup")
    program = Path(spec.origin).with_name(tool)
    # A file and not a pipe: under Wine, a desktop process would inherit the pipe and hold it open.
    with tempfile.TemporaryFile() as log:
        if subprocess.call([program, "-silent", *arguments], stdout=log, stderr=log):
            log.seek(0)
            sys.exit(f"{tool} failed: {log.read().decode(errors='replace').strip()}")


if __name__ == "__main__":
    compile_all(Path(sys.argv[1]))
