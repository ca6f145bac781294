import sys
from pathlib import Path

import pytest

from tests.rig import Desktop, RigError, needs_braille, needs_desktop, needs_orca, needs_real_voice

SAMPLE = [sys.executable, Path(__file__).with_name("sample_window.py")]


@needs_orca
def test_each_step_gets_its_own_speech(tmp_path):
    with Desktop(tmp_path) as desk:
        assert "Apple" in " ".join(desk.start(SAMPLE))
        for name in ["Pear", "Apple"] * 3:
            assert [said.split()[0] for said in desk.do("Tab")] == [name]


@needs_desktop
def test_actions_and_own_voice_work_without_orca(tmp_path):
    with Desktop(tmp_path, orca=False) as desk:
        assert desk.start(SAMPLE) == []
        desk.do("do:Apple")
        desk.do("click:Apple")
        assert [node.name for node in desk.tree() if "button" in node.role] == ["Apple!!", "Pear"]
        desk.do("click:Pear")
        assert desk.expect("Tag") == ["Guten Tag"]
        assert any("German" in command for command in desk.speech_commands)
        for step in ("do:Plum", "NoSuchKey", "jump:1"):
            with pytest.raises(RigError):
                desk.do(step)
        with pytest.raises(RigError, match="broken"):
            desk.start([sys.executable, "-c", "raise SystemExit('broken')"])


@needs_braille
def test_the_braille_display_shows_the_focus_pans_and_routes(tmp_path):
    with Desktop(tmp_path, braille=10) as desk:
        desk.start(SAMPLE)
        desk.do("Tab")
        assert desk.cells.startswith("Pear ")
        desk.do("Tab")
        assert desk.cells.startswith("Apple ")
        assert desk.shown[-1].cells == desk.cells
        assert not any("Pear" in state.cells for state in desk.shown)
        first = desk.cells
        desk.do("read")
        assert desk.cells.endswith("on")  # The end of "button".
        for _ in range(2):
            desk.do("pan:left")
        assert desk.cells == first
        desk.do("route:2")
        assert desk.find("Apple").name == "Apple!"


@needs_real_voice
def test_the_real_voice_is_recorded_and_heard(tmp_path):
    with Desktop(tmp_path, orca=False, real_voice=True) as desk:
        desk.start(SAMPLE)
        assert desk.wait_for_silence() == []
        desk.do("click:Pear")
        assert desk.expect("Tag") == ["Guten Tag"]
        desk.wait_for_sound()
        sounds = desk.wait_for_silence()
        assert 0 < sounds[0].start < sounds[-1].end
        desk.do("Tab")
        assert desk.wait_for_silence() == []
