"""Where the files that ship with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# The build copies `resources` and `i18n` into the package; a checkout keeps them at its top.
_SHIPPED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

IMPORT_ROOT = _PACKAGE.parent
RESOURCES = _SHIPPED / "resources"
CATALOGUES = _SHIPPED / "i18n"
