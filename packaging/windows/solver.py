"""Compile the solver for Windows, on Linux, with Cython and mingw-w64."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from os import cpu_count
from pathlib import Path

from project import ROOT, compiled_sources
from windows import wine

_VERSION = wine.PYTHON_VERSION.replace(".", "")
_SUFFIX = f".cp{_VERSION}-win_amd64.pyd"
# Python's headers learn that Windows is 64-bit only from Microsoft's compiler.
_OPTIONS = ["-O2", "-fwrapv", "-DMS_WIN64", "-DNDEBUG", "-static-libgcc"]


def _compile(source: Path) -> Path:
    python, name = wine.plain_python(), source.relative_to(ROOT)

    def build(folder: Path) -> None:
        c_file = folder / f"{source.stem}.c"
        cython = [sys.executable, "-m", "cython", "-3", str(name), "-o", str(c_file)]
        subprocess.run(cython, cwd=ROOT, check=True)
        headers, library = f"-I{python / 'include'}", python / f"python{_VERSION}.dll"
        wine.compile_library(folder / "module.pyd", *_OPTIONS, headers, c_file, library)
        c_file.unlink()

    declarations = [path.with_suffix(".pxd").read_bytes() for path in compiled_sources()]
    recipe = [str(name), _SUFFIX, metadata.version("Cython"), *_OPTIONS]
    inputs: list[str | bytes] = [*recipe, source.read_bytes(), *declarations]
    return wine.cached(f"solver-{source.stem}", inputs, build) / "module.pyd"


def _extensions() -> list[Path]:
    return list(ROOT.glob(f"klondike_qt/solver/**/*{_SUFFIX}"))


def remove_if_outdated() -> None:
    """Fall back on the plain modules, because an outdated extension would hide its source."""
    sources, extensions = compiled_sources(), _extensions()
    inputs = [*sources, *(source.with_suffix(".pxd") for source in sources)]
    changed = max(path.stat().st_mtime for path in inputs)
    if len(extensions) != len(sources) or any(p.stat().st_mtime < changed for p in extensions):
        for extension in extensions:
            extension.unlink()


def compile_in_place() -> None:
    """Put a Windows extension beside each solver module that has a `.pxd`, and no others."""
    sources = compiled_sources()
    with ThreadPoolExecutor(cpu_count()) as pool:
        modules = list(pool.map(_compile, sources))
    wanted = {s.with_suffix(_SUFFIX): module for s, module in zip(sources, modules, strict=True)}
    for present in _extensions():
        if present not in wanted or present.read_bytes() != wanted[present].read_bytes():
            present.unlink()
    for target, module in wanted.items():
        if not target.exists():
            shutil.copy(module, target)
        target.touch()
