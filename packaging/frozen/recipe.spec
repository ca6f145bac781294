# PyInstaller's recipe. packaging/bundle.py runs it.

import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

import icons
import macos.package
import windows.package
from frozen import contents, notices
from klondike_qt.input.gamepad.sdl import library_path
from project import CLI_COMMAND, COMMAND, REVERSE_DNS_ID, ROOT
from translations import linguist
from translations.desktop_texts import NAME

work = Path(workpath)

# Dialogs and other modules are imported on first use, so name them all.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(ROOT.glob("klondike_qt/**/*.py"))
]
# prism finds its native part at run time, where no analysis can follow.
prism_binaries = [
    (str(file.locate()), str(file.parent))
    for file in metadata.files("prismatoid")
    if file.suffix in (".so", ".dll", ".pyd", ".dylib")
]
# The game loads SDL by its path. It needs none of the package's code or other libraries.
sdl = library_path() if find_spec("sdl2dll") else None
sdl_folder = sdl and Path(*sdl.parent.parts[sdl.parts.index("sdl2dll") :])
sdl_binaries = [(str(sdl), str(sdl_folder))] if sdl else []
catalogues = linguist.compile_all(ROOT / "i18n")

analysis = Analysis(
    [str(ROOT / "packaging/frozen/entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*modules, "prism", "miniaudio", "_cffi_backend"],
    excludes=contents.EXCLUDED_MODULES,
    binaries=prism_binaries + sdl_binaries,
    datas=[
        (str(ROOT / "resources"), "klondike_qt/_data/resources"),
        *((str(catalogue), "klondike_qt/_data/i18n") for catalogue in catalogues),
    ],
)
files = contents.select(analysis.binaries + analysis.datas, sys.platform)
files += notices.collect(work, files)

options = windows.package.executable_options(work) if sys.platform == "win32" else {}
archive = PYZ(analysis.pure)
scripts = contents.select_scripts(analysis.scripts, sys.platform)
programs = [
    EXE(archive, scripts, exclude_binaries=True, name=name, console=console, **options)
    for name, console in ((CLI_COMMAND, True), (COMMAND, False))
]
folder = COLLECT(*programs, files, name=COMMAND)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(icons.write(work / f"{COMMAND}.icns")),
        bundle_identifier=REVERSE_DNS_ID,
        info_plist=macos.package.info_plist(),
    )
