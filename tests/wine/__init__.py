"""The Windows build under Wine, with a record of what it sends to UI Automation.

with WineDesktop(tmp_path) as desk:
    desk.start(["-m", "klondike_qt", "--deal", "1"])
    events = desk.do("Right")

Wine is not Windows: the record shows what the game sends, not what a screen reader says.
"""

import sys
from pathlib import Path

# pytest does this by itself; `python -m tests.wine` does not.
sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
