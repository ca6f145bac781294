"""A Linux bundle as a tarball and a .deb. Both hold the same `bin`, `lib` and `share`."""

import platform
import re
import shutil
import subprocess
import textwrap
from pathlib import Path

import project
from frozen import notices
from frozen.contents import comes_from_system, elf_header, needed_libraries
from linux import desktop_files
from linux.system_packages import LIBRARIES
from project import CLI_COMMAND, COMMAND, VERSION
from translations import desktop_texts as texts
from translations.localised import Localised


def build(bundle: Path, work: Path, dist: Path) -> list[Path]:
    _strip(bundle)
    root = work / "linux"
    shutil.rmtree(root, ignore_errors=True)
    _lay_out(bundle, root / "usr")
    packages = [_tarball(root, dist)]
    if shutil.which("dpkg-deb"):
        packages.append(_deb(root, dist))
    else:
        print("No .deb, because dpkg-deb is not installed.")
    return packages


def _libraries(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*.so*") if path.is_file() and not path.is_symlink()]


def _strip(bundle: Path) -> None:
    # Only these are stripped, because strip can corrupt a library that a wheel's builder patched.
    own = re.compile(r"/(libpython|lib-dynload/|klondike_qt/|_miniaudio)")
    names = [p for p in _libraries(bundle) if own.search(f"/{p.relative_to(bundle)}")]
    subprocess.run(["strip", "--strip-unneeded", *names], check=True)


def _lay_out(bundle: Path, prefix: Path) -> None:
    shutil.copytree(bundle, prefix / "lib" / COMMAND, symlinks=True)
    (prefix / "bin").mkdir()
    for name in (COMMAND, CLI_COMMAND):
        (prefix / "bin" / name).symlink_to(f"../lib/{COMMAND}/{name}")
    share = prefix / "share"
    desktop_files.write_all(share, Localised(project.ROOT), project.publisher())
    documents = share / "doc" / COMMAND
    documents.mkdir(parents=True)
    (documents / notices.FOLDER).symlink_to(f"../../../lib/{COMMAND}/_internal/{notices.FOLDER}")
    # Every user must be able to read the files, whatever the builder's umask is.
    for path in (prefix.parent, *prefix.parent.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.name in (COMMAND, CLI_COMMAND) else 0o644)


def _tarball(root: Path, dist: Path) -> Path:
    name = f"{COMMAND}-{VERSION}-linux-{platform.machine()}"
    target = dist / f"{name}.tar.xz"
    options = ["--owner=0", "--group=0", "--sort=name", f"--transform=s/^usr/{name}/"]
    subprocess.run(["tar", "-cf", target, "-I", "xz -T0", *options, "-C", root, "usr"], check=True)
    return target


def _dependencies(root: Path) -> list[str]:
    libraries = _libraries(root)
    needed = {name for path in libraries for name in needed_libraries(path)}
    packages = {LIBRARIES[name][0] for name in needed if comes_from_system(name)}
    headers = "".join(map(elf_header, libraries))
    glibc = max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers)))
    return [f"libc6 (>= 2.{glibc})", *sorted(packages)]


def _deb(root: Path, dist: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    publisher = project.publisher()
    paragraphs = [
        textwrap.fill(paragraph.source, 78, initial_indent=" ", subsequent_indent=" ")
        for paragraph in texts.DESCRIPTION
    ]
    fields = {
        "Package": COMMAND,
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": publisher.maintainer or texts.NAME,
        "Homepage": publisher.homepage,
        "Section": "games",
        "Priority": "optional",
        "Installed-Size": sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
        "Depends": ", ".join(_dependencies(root)),
        "Recommends": "libspeechd2, speech-dispatcher",
        "Suggests": "orca",
        "Description": texts.SUMMARY.source + "\n" + "\n .\n".join(paragraphs),
    }
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN").chmod(0o755)
    control = "".join(f"{name}: {value}\n" for name, value in fields.items() if value)
    (root / "DEBIAN/control").write_text(control, encoding="utf-8")
    target = dist / f"{COMMAND}_{VERSION}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, target], check=True)
    return target
