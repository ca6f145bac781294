"""The build hook, on a miniature project that has the real recipes."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from tests.rig import needs_tools

ROOT = Path(__file__).resolve().parents[2]
RECIPES = [
    *("pyproject.toml", "setup.py", "MANIFEST.in", "README.md"),
    *("packaging/build_hook.py", "packaging/translations/linguist.py"),
    "packaging/translations/__init__.py",
    *("klondike_qt/__init__.py", "klondike_qt/languages.py", "klondike_qt/py.typed"),
    "klondike_qt/window/mnemonics.py",
]
SOURCES = {
    "klondike_qt/solver/__init__.py": "",
    "klondike_qt/solver/fast.py": "def twice(n):\n    return 2 * n\n",
    "klondike_qt/solver/fast.pxd": "cpdef int twice(int n)\n",
    "klondike_qt/solver/plain.py": "",
    "resources/cards/back.svg": "<svg/>",
    "i18n/klondike_qt_de.ts": '<TS version="2.1" language="de_DE"/>',
}


@pytest.fixture
def project(tmp_path):
    root = tmp_path / "project"
    for name in (*RECIPES, *SOURCES):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        if name in SOURCES:
            (root / name).write_text(SOURCES[name])
        else:
            shutil.copy(ROOT / name, root / name)
    return root


def build(root, kind, **env):
    """Call the backend as pip does; return the file that it makes."""
    call = f"from setuptools import build_meta; build_meta.build_{kind}('{kind}')"
    done = subprocess.run(
        [sys.executable, "-c", call],
        cwd=root,
        env={**os.environ, "CFLAGS": "-O0", **env},
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    (made,) = (root / kind).iterdir()
    return made


def package_files(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name.removeprefix("klondike_qt/") for name in archive.namelist()}


@needs_tools("gcc")
def test_a_wheel_from_the_sdist_has_data_catalogues_and_the_compiled_solver(project, tmp_path):
    sdist = build(project, "sdist")
    with tarfile.open(sdist) as archive:
        assert any(name.endswith("i18n/klondike_qt_de.qm") for name in archive.getnames())
    subprocess.run(["tar", "-xf", sdist, "-C", tmp_path], check=True)
    files = package_files(build(next(tmp_path.glob("klondike_qt-*")), "wheel"))
    assert {"_data/resources/cards/back.svg", "_data/i18n/klondike_qt_de.qm", "py.typed"} <= files
    assert [name.split(".")[0] for name in files if name.endswith(".so")] == ["solver/fast"]
    assert not [name for name in files if name.endswith((".c", ".ts"))]


@needs_tools("false")
def test_without_a_compiler_the_wheel_has_the_plain_solver(project):
    files = package_files(build(project, "wheel", CC="false"))
    assert {name for name in files if "fast" in name} == {"solver/fast.py"}


@needs_tools("gcc")
def test_an_editable_install_compiles_in_place_and_leaves_nothing_outdated(project):
    outdated = project / "klondike_qt/solver/plain.so"
    outdated.touch()
    shutil.rmtree(build(project, "editable").parent)
    assert (project / "i18n/klondike_qt_de.qm").exists()
    assert [path.name[:5] for path in outdated.parent.glob("*.so")] == ["fast."]
    assert not (project / "klondike_qt/_data").exists()
    build(project, "editable", CC="false")
    assert not list(outdated.parent.glob("*.so"))
