"""What setuptools does beyond copying Python: data, catalogues and the compiled solver.

Paths are relative, because setuptools runs in the project's folder and insists on it.
"""

import shutil
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist
from setuptools.errors import PlatformError

from translations import linguist

_SOLVER = Path("klondike_qt/solver")


def extensions() -> list[Extension]:
    """An extension for each solver module that has a `.pxd`. Each may fail to compile."""
    declarations = sorted(_SOLVER.rglob("*.pxd"))
    return [
        Extension(
            ".".join(declaration.with_suffix("").parts),
            [declaration.with_suffix(".py").as_posix()],
            depends=[path.as_posix() for path in declarations],
            optional=True,
        )
        for declaration in declarations
        if declaration.with_suffix(".py").exists()
    ]


class BuildWithData(build_py):
    """Copies the art, the sounds and the compiled catalogues into the wheel."""

    def run(self) -> None:
        catalogues = linguist.compile_all(Path("i18n"))
        package = Path(self.build_lib, "klondike_qt")
        # What an earlier build left here would end up in the wheel.
        shutil.rmtree(package, ignore_errors=True)
        super().run()
        if not self.editable_mode:
            shutil.copytree("resources", package / "_data/resources")
            (package / "_data/i18n").mkdir()
            for catalogue in catalogues:
                shutil.copy(catalogue, package / "_data/i18n")


class BuildSolver(build_ext):
    """Compiles the solver with Cython. A module that cannot be compiled stays plain Python."""

    def run(self) -> None:
        if self.inplace:  # An outdated extension would hide the source beside it.
            for path in list(_SOLVER.rglob("*")):
                if "".join(path.suffixes) in EXTENSION_SUFFIXES:  # Leave other Pythons' files.
                    path.unlink()
        super().run()

    def build_extensions(self) -> None:
        if self.compiler.compiler_type == "msvc":
            try:
                self.compiler.initialize()
            except PlatformError:  # Most Windows users have no compiler: spare them Cython's part.
                return
        for extension in self.extensions:
            (translated,) = cythonize(  # type: ignore[no-untyped-call]
                [extension], build_dir=self.build_temp, language_level=3, quiet=True
            )
            extension.sources = translated.sources
            if self.compiler.compiler_type == "unix":
                extension.extra_compile_args.append("-g0")  # Debug symbols multiply the size.
        self.parallel = True
        super().build_extensions()


class SourcesWithCatalogues(sdist):
    """Compiles the catalogues first, so that the sdist holds them too."""

    def run(self) -> None:
        linguist.compile_all(Path("i18n"))
        super().run()


COMMANDS = {
    "build_py": BuildWithData,
    "build_ext": BuildSolver,
    "sdist": SourcesWithCatalogues,
}
