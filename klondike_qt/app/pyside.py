"""Loading PySide6 without the work that it does for its developers' tools, for a quicker start."""

import builtins
import sys
from typing import Any

# PySide6 holds these modules as source, and compiles them at every start. They only make help
# texts, type stubs and the message for a call with wrong arguments. `mapping` must not join
# them: PySide6 reads that module's dictionary directly, and aborts if it is empty.
_SELDOM_USED = {
    f"shibokensupport/signature/{name}.py"
    for name in ("errorhandler", "layout", "parser", "lib/enum_sig", "lib/pyi_generator")
}


def load_pyside() -> None:
    """If a later PySide6 loads its modules in another way, this only stops saving time."""
    plain_import, plain_compile = builtins.__import__, builtins.compile
    put_off: dict[str, Any] = {}

    def compile_if_needed(source: Any, filename: Any, *arguments: Any, **options: Any) -> Any:
        if filename in _SELDOM_USED:
            put_off[filename], source = source, ""
        return plain_compile(source, filename, *arguments, **options)

    builtins.compile = compile_if_needed
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.compile = plain_compile
    for filename, source in put_off.items():
        _run_on_first_use(filename, source)
    # Its import hook reads the source of every module imported later, looking for `__feature__`.
    builtins.__import__ = plain_import


def _run_on_first_use(filename: str, source: bytes) -> None:
    module = sys.modules[filename.removesuffix(".py").replace("/", ".")]
    names = vars(module)

    def missing(name: str) -> Any:
        if name.startswith("__"):  # Tools that walk all modules ask for such names.
            raise AttributeError(name)
        del names["__getattr__"]
        exec(compile(source, filename, "exec"), names)
        return getattr(module, name)

    names["__getattr__"] = missing
