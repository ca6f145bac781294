"""Marks for tests that need outside programs: they skip without them, except in CI."""

import os
import sys

import pytest

from tests.rig import tools


def skip_without(find_missing):
    """A mark for tests that need what `find_missing()` looks for, which is only ever on Linux."""
    if sys.platform != "linux":
        return pytest.mark.skip(reason="needs Linux")
    absent = find_missing()
    # In CI the test runs regardless, and fails on the program that is missing.
    return pytest.mark.skipif(
        bool(absent) and os.environ.get("CI") != "true", reason=f"needs {', '.join(absent)}"
    )


def needs_tools(*programs):
    return skip_without(lambda: tools.missing(*programs))


needs_desktop = skip_without(tools.missing_for_desktop)
needs_orca = skip_without(tools.missing_for_orca)
needs_braille = skip_without(lambda: tools.missing_for_orca() + tools.missing_for_braille())
needs_real_voice = skip_without(
    lambda: tools.missing_for_desktop() + tools.missing_for_real_voice()
)
