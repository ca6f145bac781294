"""The libraries that a Mac bundle is made from, read on any platform. pip fetches 130 MB."""

import subprocess
import sys
import zipfile

import pytest

import macos.package
from frozen import contents
from macos import binaries
from project import ROOT, requirements

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    return tmp_path_factory.mktemp("wheels")  # Both processors share the largest ones.


@pytest.fixture(scope="module", params=["arm64", "x86_64"])
def processor(request):
    return request.param


@pytest.fixture(scope="module")
def kept(processor, wheels, tmp_path_factory):
    """The binaries that the game loads, and those of their libraries that the bundle keeps."""
    wanted = map(str, requirements(sys_platform="darwin"))
    # The workflow builds with this Python on this macOS.
    target = ["--python-version=3.13", f"--platform=macosx_15_0_{processor}", "--only-binary=:all:"]
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "download", f"--dest={wheels}", *target, *wanted], check=True)

    folder = tmp_path_factory.mktemp(processor)
    for wheel in (*wheels.glob(f"*_{processor}.whl"), *wheels.glob("*_universal2.whl")):
        with zipfile.ZipFile(wheel) as archive:
            names = (name for name in archive.namelist() if "/qml/" not in name)
            archive.extractall(folder, filter(contents.is_used, names))
    available = {binary.name: binary for binary in binaries.read_all(folder)}
    loaded = (*folder.rglob("*.so"), *folder.glob("PySide6/Qt/plugins/*/*.dylib"))
    pending, found = {"SDL2", *(path.name for path in loaded)}, {}
    while pending:
        binary = available[pending.pop()]
        found[binary.name] = binary
        pending |= binary.libraries & available.keys() - found.keys()
    return found


def test_the_application_asks_for_the_macos_that_its_libraries_need(kept):
    needed = max(binary.oldest_macos for binary in kept.values() if not binary.is_binding)
    stated = macos.package.info_plist()["LSMinimumSystemVersion"]
    assert stated == "{}.{}".format(*needed)
    for page in ("README.md", "docs/building.md"):
        assert f"macOS {stated} or later" in (ROOT / page).read_text(encoding="utf-8")


def test_what_is_kept_links_to_nothing_that_is_dropped(kept, processor):
    assert {"libqcocoa.dylib", "QtDBus", "libprism.dylib", "SDL2"} <= kept.keys()
    assert binaries.faults(kept.values()) == []
    assert all(processor in binary.processors for binary in kept.values())


def test_a_dropped_library_and_a_newer_one_are_both_named(kept):
    changed = kept | {"SDL2": kept["SDL2"]._replace(oldest_macos=(15, 0))}
    del changed["QtDBus"]
    assert {
        "SDL2 needs macOS 15.0",
        "QtGui needs QtDBus, which is not in the bundle",
    } <= set(binaries.faults(changed.values()))
