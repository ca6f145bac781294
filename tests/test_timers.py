import ast
from pathlib import Path

import klondike_qt


def test_no_qt_object_is_given_a_keyword_that_a_turkish_locale_cannot_capitalise():
    found = [
        f"{path.name}:{call.lineno}"
        for path in Path(klondike_qt.__file__).parent.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and ast.unparse(call.func).startswith(("Q", "super()"))
        if any((keyword.arg or "").startswith("i") for keyword in call.keywords)
    ]
    assert found == []
