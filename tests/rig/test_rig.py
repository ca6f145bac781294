import sys
from pathlib import Path

import pytest

from tests.rig import Desktop, RigError, needs_desktop, needs_orca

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
