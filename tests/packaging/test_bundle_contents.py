import pytest

from frozen import contents
from frozen.contents import is_used, select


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
        "PySide6/Qt/translations/qtbase_fi.qm",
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
