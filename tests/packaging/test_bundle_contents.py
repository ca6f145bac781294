import re
from pathlib import Path

import pytest

from frozen import contents, notices
from frozen.contents import is_used, select
from project import ROOT, requirements


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6Network.so.6",
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        "PySide6/Qt/translations/qtbase_pt_BR.qm",
        "klondike_qt/_data/i18n/klondike_qt_de.qm",
        r"PySide6\Qt6Widgets.dll",
        r"PySide6\QtSvg.pyd",
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\plugins\styles\qmodernwindowsstyle.dll",
        r"PySide6\plugins\imageformats\qjpeg.dll",
        r"klondike_qt\_data\i18n\klondike_qt_de.qm",
        r"prism\_native\prism.dll",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "QtDBus",
        r"sdl2dll\dll\SDL2.dll",
        "sdl2dll/dll/SDL2.framework/Versions/A/SDL2",
    ],
)
def test_kept(name):
    assert is_used(name)


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6Quick.so.6",
        "PySide6/Qt/plugins/tls/libqopensslbackend.so",
        "PySide6/Qt/translations/qtbase_gd.qm",
        "PySide6/Qt/translations/qt_de.qm",
        r"PySide6\Qt6Qml.dll",
        r"PySide6\opengl32sw.dll",
        r"PySide6\plugins\imageformats\qpdf.dll",
        "PySide6/Qt/lib/QtQml.framework/Versions/A/Resources/Info.plist",
        "QtQml",
    ],
)
def test_left_out(name):
    assert not is_used(name)


def test_linux_keeps_linked_libraries_that_the_system_does_not_provide(monkeypatch):
    links = {
        "/from/game.so": ["libxcb-cursor.so.0", "libfontconfig.so.1"],
        "/from/libxcb-cursor.so.0": ["libxcb-image.so.0"],
        "/from/libfontconfig.so.1": ["libexpat.so.1"],
    }
    monkeypatch.setattr(contents, "needed_libraries", lambda path: links.get(path, []))
    entries = [("game.so", "/from/game.so", "EXTENSION")]
    for name in sorted({name for names in links.values() for name in names}):
        entries += [(f"lib/{name}", f"/from/{name}", "BINARY"), (name, f"lib/{name}", "SYMLINK")]
    assert {name for name, _, _ in select(entries, "linux")} == {
        "game.so",
        *("lib/libxcb-cursor.so.0", "libxcb-cursor.so.0"),
        *("lib/libxcb-image.so.0", "libxcb-image.so.0"),
    }
    links["/from/game.so"].append("libunheard.so.1")
    with pytest.raises(SystemExit, match="needs libunheard"):
        select(entries, "linux")


def test_linux_keeps_sdl_although_nothing_links_to_it(monkeypatch):
    monkeypatch.setattr(contents, "needed_libraries", lambda path: [])
    entries = [("sdl2dll/dll/libSDL2-2.0.so", "/from/libSDL2-2.0.so", "BINARY")]
    assert select(entries, "linux") == entries


def test_the_game_imports_nothing_that_the_bundle_leaves_out():
    source = "\n".join(path.read_text("utf-8") for path in ROOT.glob("klondike_qt/**/*.py"))
    imported = set(re.findall(r"^\s*(?:from|import) (\w+)", source, re.MULTILINE))
    assert {"sqlite3", "PySide6"} <= imported
    assert not imported & set(contents.EXCLUDED_MODULES)
    qt_modules = set(re.findall(r"PySide6\.(Qt\w+)", source))
    assert {name for name in qt_modules if not is_used(f"PySide6/{name}.abi3.so")} == set()


def test_no_data_lies_among_the_code_where_the_packages_would_miss_it():
    kinds = {path.suffix for path in ROOT.glob("klondike_qt/**/[!.]*") if path.is_file()}
    assert kinds <= {".py", ".pyc", ".pxd", ".typed", ".so", ".pyd"}


def test_every_dependency_has_its_notice(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "_INDIRECT", [])  # PyInstaller is installed only to build.
    files = {
        Path(name).relative_to(notices.FOLDER).as_posix(): Path(source).read_text("latin-1")
        for name, source, _ in notices.collect(tmp_path, [])
    }
    with_texts = {name.split("/")[0] for name in files}
    # Qt's wheel has no texts, and SDL's has too many: theirs are kept with the recipe.
    others = {"PySide6-Essentials", "pysdl2-dll"}
    assert {requirement.name for requirement in requirements()} - others <= with_texts
    assert {"LGPL-3.0.txt", "SDL.txt"} <= with_texts
    # A crate under other terms would need its text in resvg-crates.txt.
    terms = dict(re.findall(r"^(\S+) \S+: ([^;\n]+)", files["resvg-py/crates.txt"], re.MULTILINE))
    unusual = {crate for crate, licence in terms.items() if not re.search("MIT|Apache", licence)}
    assert "tiny-skia" in unusual
    assert unusual <= set(re.findall(r"[\w-]+", files["resvg-crates.txt"]))
