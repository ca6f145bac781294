"""All the tests for Windows, on Linux. `python packaging/run.py test --windows` runs this.

First the whole suite runs on Windows Python. Then the tests of this folder, which run on Linux,
play the game in Qt's real Windows plug-in. Any arguments go to the first part, which then runs
alone.
"""

import os
import subprocess
import sys

from project import ROOT
from tests.wine.desktop import missing, prepare_checkout, run_to_end

# The Linux suite may be running beside this one, in the same checkout.
_PYTEST = ["-m", "pytest", "-p", "no:cacheprovider"]


def main(arguments):
    if absent := missing():
        reason = f"The Windows tests need {', '.join(absent)}"
        if os.environ.get("CI") == "true":
            sys.exit(f"{reason}, and must not be skipped in CI.")
        print(f"{reason}: skipped.")
        return 0
    prepare_checkout()
    status = run_to_end([*_PYTEST, *arguments])
    if arguments:
        return status
    return subprocess.call([sys.executable, *_PYTEST, "tests/wine"], cwd=ROOT) or status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
