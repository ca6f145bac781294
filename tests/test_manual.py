"""The manual says what the game does. Run as a module, this prints the table of keys."""

import doctest
import re
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication, QKeySequence

from klondike_qt.languages import LANGUAGES
from klondike_qt.play.commands import COMMANDS, Menu
from klondike_qt.play.commands.keymap import key_label

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def path(menu):
    return f"{path(menu.parent)} / {menu.value}" if menu.parent else str(menu.value)


def key_tables():
    for menu in Menu:
        yield f"\n## {path(menu)}\n\n| Command | Keys | What it does |\n|---|---|---|"
        for command in (command for command in COMMANDS if command.menu is menu):
            names = [k if isinstance(k, str) else QKeySequence(k).toString() for k in command.keys]
            keys = ", ".join(key_label(name) for name in dict.fromkeys(filter(None, names)))
            yield f"| {command.name} | {keys} | {command.description} |"


@pytest.mark.skipif(sys.platform != "linux", reason="the page lists Linux's standard shortcuts")
def test_the_page_of_keys_is_the_command_table(qapp):
    assert "\n".join(key_tables()) in (ROOT / "docs/keys.md").read_text(encoding="utf-8")


def test_the_python_example_runs():
    failed, tried = doctest.testfile(
        str(ROOT / "docs/architecture.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, tried > 3) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_the_source_files_that_it_names_exist():
    folders = ("klondike_qt", "packaging", "tests")
    files = [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.py")]
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    named = set(re.findall(r"`([a-z_][a-z_/]*\.py)`", text))
    assert named
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_every_translation_has_its_terms():
    page = (ROOT / "docs/translating.md").read_text(encoding="utf-8")
    codes = re.findall(r"^\| [^|]+ \| `(\w+)` \|", page.partition("## Terms")[2], re.MULTILINE)
    assert {"en", *codes} == set(LANGUAGES)


if __name__ == "__main__":
    _application = QGuiApplication(["keys", "-platform", "offscreen"])
    print("\n".join(key_tables()))
