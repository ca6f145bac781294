"""Gather the licence notices of the third-party software in a bundle."""

import json
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from frozen.contents import Entry
from project import requirements

FOLDER = "third-party-notices"
_TEXTS = Path(__file__).resolve().parent / "licences"
# These come with the game's own dependencies, and each program contains PyInstaller's boot loader.
_INDIRECT = ["shiboken6", "cffi", "pycparser", "pyinstaller"]
_SDL = "pysdl2-dll"  # The bundle has only SDL itself of it, and so none of its other licences.


def collect(work: Path, bundled: list[Entry]) -> list[Entry]:
    """The files to add to a bundle; the index among them is written to `work`."""
    files = {path.name: path for path in _TEXTS.iterdir()}
    files["Python/LICENSE.txt"] = _python_licence()
    index = [f"Python {platform.python_version()}: PSF-2.0"]
    for name in [*(requirement.name for requirement in requirements()), *_INDIRECT]:
        package = metadata.distribution(name)
        if name == _SDL:
            index.append(f"SDL {package.version}: Zlib")
            continue
        licence = package.metadata.get_all("License-Expression") or ["see its folder"]
        index.append(f"{name} {package.version}: {licence[0]}")
        for file in package.files or []:
            top, *rest = file.parts
            if top.endswith(".dist-info") and rest[0].upper().startswith(("LICEN", "COPYING")):
                files["/".join([name, *rest])] = Path(str(file.locate()))
    files["resvg-py/crates.txt"] = work / "crates.txt"
    files["resvg-py/crates.txt"].write_text("".join(_crates()), encoding="utf-8")
    for name, source, kind in sorted(bundled):
        if kind == "BINARY" and (notice := _debian_copyright(source)):
            index.append(f"{name}: see its folder")
            files[f"{name}/copyright"] = notice
    for name, terms, texts in _conda_packages(bundled):
        index.append(f"{name}: {terms}")
        files |= {f"{name.split()[0]}/{text.name}": text for text in texts}
    introduction = files["README.txt"].read_text(encoding="utf-8")
    files["README.txt"] = work / "README.txt"
    files["README.txt"].write_text("\n".join([introduction, *index, ""]), encoding="utf-8")
    return [(str(Path(FOLDER, name)), str(path), "DATA") for name, path in files.items()]


def _crates() -> Iterator[str]:
    """A line for each Rust library inside resvg, from the bill of materials in its wheel."""
    bill = metadata.distribution("resvg-py").read_text("sboms/resvg_py.cyclonedx.json")
    if bill is None:
        sys.exit("The wheel of resvg-py no longer lists its crates.")
    for crate in json.loads(bill)["components"]:
        if crate["scope"] == "required":
            licence = " AND ".join(entry["expression"] for entry in crate["licenses"])
            links = crate.get("externalReferences", [])
            sources = [link["url"] for link in links if link["type"] == "vcs"]
            facts = "; ".join(filter(None, [licence, crate.get("author"), *sources]))
            yield f"{crate['name']} {crate['version']}: {facts}\n"


def _conda_packages(bundled: list[Entry]) -> Iterator[tuple[str, str, list[Path]]]:
    """Name, licence and texts of each library that a Python from conda-forge has brought."""
    sources = {Path(source) for _, source, _ in bundled}
    for record in sorted(Path(sys.base_prefix).glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        files = {Path(sys.base_prefix, name) for name in package["files"]}
        if package["name"] != "python" and files & sources:
            unpacked = Path(package["extracted_package_dir"])
            if not unpacked.exists():
                sys.exit(f"The licence of {package['name']} was in {unpacked}, which has gone.")
            found = (unpacked / "info/licenses").rglob("*")
            texts = [p for p in found if p.is_file() and p.suffix.lower() not in (".rtf", ".docx")]
            yield f"{package['name']} {package['version']}", package["license"], texts


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    sys.exit("This Python has no LICENSE.txt to put in the bundle.")


def _debian_copyright(library: str) -> Path | None:
    if not (library.startswith(("/lib", "/usr/lib")) and shutil.which("dpkg-query")):
        return None
    # The package may know the file under /lib or under /usr/lib.
    query = ["dpkg-query", "--search", "*" + library.removeprefix("/usr")]
    owner = subprocess.run(query, capture_output=True, text=True, check=False).stdout
    notice = Path("/usr/share/doc", owner.partition(":")[0], "copyright")
    return notice if owner and notice.exists() else None
