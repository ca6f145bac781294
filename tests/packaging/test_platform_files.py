"""What each platform is told about the game. Windows and macOS as far as any machine can."""

import ast
import plistlib
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import icons
import macos.package
import project
import windows.package
from linux import desktop_files
from tests.rig import needs_tools
from translations import desktop_texts, linguist
from translations.localised import Localised
from windows import installer

OWNER = project.Publisher("https://example.org/", "", "MIT", "CC0-1.0")


@pytest.fixture
def in_portuguese(tmp_path):
    text = desktop_texts.FILE_TYPE
    (tmp_path / "i18n").mkdir()
    (tmp_path / "i18n/klondike_qt_pt_BR.ts").write_text(
        f"<TS><context><name>{text.context}</name><message><source>{text.source}</source>"
        f"<comment>{text.comment}</comment><translation>Jogo</translation></message></context></TS>"
    )
    return Localised(tmp_path)


def appstream_complaints(share):
    (path,) = share.glob("metainfo/*.xml")
    command = ["appstreamcli", "validate", "--no-net", "--no-color", path]
    report = subprocess.run(command, capture_output=True, text=True, check=False)
    complaints = set(re.findall(r"^[EW]: \S+ (\S+)", report.stdout, re.MULTILINE))
    assert bool(complaints) == bool(report.returncode), report.stdout + report.stderr
    return complaints


@needs_tools("desktop-file-validate", "appstreamcli")
def test_the_validators_want_nothing_but_the_owners_details(tmp_path):
    localised = Localised(project.ROOT)
    desktop_files.write_all(tmp_path, localised, OWNER)
    entry = tmp_path / "applications/klondike-qt.desktop"
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    assert appstream_complaints(tmp_path) == set()

    desktop_files.write_all(tmp_path, localised, project.Publisher())
    complaints = appstream_complaints(tmp_path)
    assert {"metadata-license-missing"} <= complaints
    assert complaints <= {"metadata-license-missing", "url-homepage-missing"}


def test_translations_reach_the_file_type(tmp_path, in_portuguese):
    desktop_files.write_all(tmp_path, in_portuguese, OWNER)
    mime = (tmp_path / "mime/packages/klondike-qt.xml").read_text(encoding="utf-8")
    assert '<comment xml:lang="pt">Jogo</comment>' in mime
    assert 'pattern="*.klondike"' in mime


@pytest.mark.parametrize(("name", "size"), [("a.ico", 256), ("a.icns", 1024)])
def test_icons_are_readable_and_drawn(tmp_path, name, size):
    with Image.open(icons.write(tmp_path / name)) as image:
        assert image.size == (size, size)
        assert len(image.info["sizes"]) >= 6
        assert image.convert("RGBA").getpixel((size // 2, size // 2))[3] == 255


@needs_tools("makensis")
@pytest.mark.parametrize("processor", ["x86", "amd64"])
def test_the_installer_compiles_in_every_language(tmp_path, in_portuguese, processor):
    (tmp_path / "bundle").mkdir()
    (tmp_path / "bundle/klondike-qt.exe").touch()
    target = tmp_path / "game-setup.exe"
    installer.build(tmp_path / "bundle", tmp_path, target, in_portuguese, processor)
    assert target.read_bytes().startswith(b"MZ")
    script = (tmp_path / "installer.nsi").read_text(encoding="utf-8")
    assert 'FileType ${LANG_PORTUGUESEBR} "Jogo"' in script
    offered = re.findall(r"MUI_LANGUAGE (\w+)", script)
    assert (offered[0], len(set(offered))) == ("English", len(linguist.LANGUAGES))


def test_the_windows_resources_are_well_formed(tmp_path):
    options = windows.package.executable_options(tmp_path)
    assert ElementTree.parse(options["manifest"]).findtext(".//{*}dpiAwareness") == "PerMonitorV2"
    version = ast.unparse(ast.parse(Path(options["version"]).read_text(), mode="eval"))
    assert f"filevers=({project.VERSION.replace('.', ', ')}, 0)" in version


def test_the_application_opens_the_file_type_that_it_declares():
    info = plistlib.loads(plistlib.dumps(macos.package.info_plist()))
    (declared,), (opened,) = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert re.fullmatch(r"[A-Za-z0-9.-]+", declared["UTTypeIdentifier"])
