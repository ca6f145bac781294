"""All the tests for Windows, on Linux. `python packaging/run.py test --windows` runs this.

The tests that depend on the system run on Windows Python. Meanwhile the tests of this folder,
which run on Linux, play the game in Qt's real Windows plug-in. Any arguments go to the first
part, which then runs alone: `tests` runs the whole suite.
"""

import os
import subprocess
import sys
import tempfile

from project import ROOT
from tests.wine.desktop import missing, prepare_checkout, run_to_end

# The Linux suite may be running beside this one, in the same checkout.
_PYTEST = ["-m", "pytest", "-p", "no:cacheprovider"]
# Those that meet files, processes, threads, devices or speech. Under Wine the rest would take
# another quarter of an hour.
_SYSTEM_TESTS = [
    "tests/app/test_data_commands.py", "tests/app/test_game_files.py", "tests/app/test_process.py",
    "tests/app/test_troubles.py", "tests/board/art", "tests/engine/formats", "tests/input",
    "tests/packaging", "tests/solver/test_worker.py", "tests/sound", "tests/speech/output",
    "tests/storage", "tests/test_cli.py", "tests/test_releases.py", "tests/ui", "tests/window",
]  # fmt: skip


def main(arguments):
    if absent := missing():
        reason = f"The Windows tests need {', '.join(absent)}"
        if os.environ.get("CI") == "true":
            sys.exit(f"{reason}, and must not be skipped in CI.")
        print(f"{reason}: skipped.")
        return 0
    prepare_checkout()
    if arguments:
        return run_to_end([*_PYTEST, *arguments])
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        command = [sys.executable, *_PYTEST, "tests/wine"]
        with subprocess.Popen(command, cwd=ROOT, stdout=log, stderr=log) as playing:
            status = run_to_end([*_PYTEST, *_SYSTEM_TESTS])
        log.seek(0)
        print(log.read())
    return status or playing.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
