"""The game as a Wayland client, under Weston and the real Orca."""

from pathlib import Path

from klondike_qt.engine import format_moves
from tests.rig import needs_orca, needs_tools


@needs_orca
@needs_tools("weston")
def test_moves_and_a_dialog_are_heard(desktop):
    with desktop(wayland=True) as desk:
        desk.start_game("--deal", 3)
        for step, pattern in [
            ("2", "(?i)ace of hearts"),
            ("p", "(?i)3 of diamonds"),
            ("Return", "(?i)3 of diamonds"),
            ("5", "(?i)4 of clubs"),
            ("space", "(?i)9 of diamonds"),
            # The last step: Weston 10 gives no window the keyboard after any Qt dialog closes.
            ("n", "counts as a loss"),
        ]:
            desk.do(step)
            desk.expect(pattern)
        assert format_moves(desk.saved_game().moves()) == "AH-F 3D-5 D"
        assert "libqwayland" in Path(f"/proc/{desk.program.pid}/maps").read_text()
