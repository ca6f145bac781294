"""A private, headless Linux desktop that records speech, with or without the real Orca.

with Desktop(tmp_path) as desk:
    desk.start([sys.executable, "-m", "klondike_qt", "--deal", "1"])
    said = desk.do("Right")
"""

from tests.rig.accessibility import Node
from tests.rig.desktop import Desktop
from tests.rig.marks import needs_braille, needs_desktop, needs_orca, needs_real_voice, needs_tools
from tests.rig.processes import RigError
from tests.rig.speech import CUT

__all__ = [
    "CUT",
    "Desktop",
    "Node",
    "RigError",
    "needs_braille",
    "needs_desktop",
    "needs_orca",
    "needs_real_voice",
    "needs_tools",
]
