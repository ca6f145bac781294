"""Runs the per-language tests for each catalogue that has changed, and records those that pass.

    python -m tests.catalogue_tour [CODE ...]

Codes add languages that have not changed. Until a catalogue is recorded, every run of the tests
includes it.
"""

import argparse
import hashlib
import json
import re
import sys
from functools import cache
from pathlib import Path

import pytest

from klondike_qt.languages import LANGUAGES
from klondike_qt.paths import CATALOGUES

RECORD = Path(__file__).with_name("data") / "toured_catalogues.json"
_TRANSLATION = re.compile(r"<(?:translation|numerusform)[^>]*>\s*([^<\s][^<]*)")


def digest(catalogue):
    """Of the translations alone, so that a new string counts only once it is translated."""
    texts = _TRANSLATION.findall(catalogue.read_text("utf-8")) if catalogue.exists() else []
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16] if texts else None


@cache
def _digests():
    return {code: digest(CATALOGUES / f"klondike_qt_{code}.ts") for code in LANGUAGES}


def _recorded():
    return json.loads(RECORD.read_text("utf-8"))


def _record(digests):
    RECORD.write_text(json.dumps(digests, indent=2, sort_keys=True) + "\n", "utf-8")


def _changed():
    recorded = _recorded()
    return [code for code, now in _digests().items() if now != recorded.get(code)]


def for_languages(*always):
    """Runs a test with `language` set to each of these, and to each whose catalogue has changed."""
    marked = pytest.mark.per_language
    codes = dict.fromkeys([*always, *_changed()])
    return pytest.mark.parametrize("language", [pytest.param(c, marks=marked) for c in codes])


class _Tour:
    """A plug-in that keeps the tests of some languages, and notes which languages fail."""

    def __init__(self, codes):
        self.codes, self.failed, self._languages = codes, set(), {}

    @pytest.hookimpl(trylast=True)  # After `-m` has left only the per-language tests.
    def pytest_collection_modifyitems(self, items):
        self._languages = {item.nodeid: item.callspec.params["language"] for item in items}
        items[:] = [item for item in items if self._languages[item.nodeid] in self.codes]

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self.failed.add(self._languages[report.nodeid])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("codes", nargs="*", metavar="CODE")
    codes = parser.parse_args().codes
    if unknown := set(codes) - set(LANGUAGES):
        parser.error(f"unknown language: {', '.join(sorted(unknown))}")
    _record({code: old for code, old in _recorded().items() if code not in codes})
    if not (tour := _Tour(_changed())).codes:
        print("No catalogue has changed since its last tour.")
        return 0
    status = pytest.main(["-q", "-m", "per_language", str(Path(__file__).parent)], [tour])
    if status in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        passed = [code for code in tour.codes if code not in tour.failed]
        _record(_recorded() | {code: _digests()[code] for code in passed})
        print(f"Recorded: {' '.join(passed)}\nFailed: {' '.join(sorted(tour.failed))}")
    return status


if __name__ == "__main__":
    sys.exit(main())
