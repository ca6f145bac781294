"""Marks for tests that need outside programs: they skip without them, except in CI."""

import os
import sys

import pytest

from tests.rig import tools


def _skip_without(absent):
    if sys.platform != "linux":
        return pytest.mark.skip(reason="needs Linux")
    # In CI the test runs regardless, and fails on the program that is missing.
    return pytest.mark.skipif(
        bool(absent) and os.environ.get("CI") != "true", reason=f"needs {', '.join(absent)}"
    )


def needs_tools(*programs):
    return _skip_without(tools.missing(*programs))


needs_desktop = _skip_without(tools.missing_for_desktop())
needs_orca = _skip_without(tools.missing_for_orca())
