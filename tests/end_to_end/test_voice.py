"""The own voice, through the real Speech Dispatcher and eSpeak NG."""

import re
import sys

from klondike_qt.play import settings
from tests.rig import needs_real_voice

pytestmark = needs_real_voice

ON = {settings.OUTPUT.key: "voice"}
QUEUE_AND_CANCEL = """
import time
from klondike_qt.speech.output.backends.speech_dispatcher import SpeechDispatcher

service = SpeechDispatcher()
for _ in range(3):
    service.speak("This sentence is one of very many. " * 10, "", interrupt=False)
time.sleep(1)
service.cancel()
"""


def sent(desk, word):
    return [command for command in desk.speech_commands if word in command]


def sounding(desk):
    """For how many seconds there is sound, from the last step until silence."""
    return sum(end - max(0, start) for start, end in desk.wait_for_silence())


def test_it_speaks_only_when_asked_and_in_the_systems_voice(desktop):
    with desktop(orca=False, real_voice=True) as desk:
        desk.start_game("--deal", 3)
        desk.do("space")
        assert (desk.wait_for_silence(), desk.speech_commands) == ([], [])
        desk.do("F8")
        desk.wait_for_sound()
        assert sent(desk, "SYNTHESIS_VOICE") == []  # It is neither set nor, slowly, listed.
        assert sent(desk, "OUTPUT_MODULE") == []


def test_cancelling_ends_queued_utterances_too(desktop):
    with desktop(orca=False, real_voice=True) as desk:
        desk.run(sys.executable, "-c", QUEUE_AND_CANCEL)
        assert 0 < sounding(desk) < 10  # Each utterance takes over 15 s.


def test_ctrl_silences_the_game_and_no_other_program(desktop):
    with desktop(orca=False, real_voice=True) as desk:
        desk.start_game("--deal", 3, stored=ON)
        desk.do("b")
        desk.expect("Stock: 24 cards")
        desk.wait_for_sound()
        desk.run("spd-say", "--priority", "message", "Another program says all of this. " * 2)
        desk.do("Control_L")
        assert 2 < sounding(desk) < 12  # The other program takes 4 s, and the board over 20.


def test_japanese_is_sent_as_kana_and_chinese_to_the_voice_that_reads_it(desktop):
    with desktop(orca=False, real_voice=True) as desk:
        desk.start_game("--deal", 3, "--lang", "ja", stored=ON)
        for step, word in [("o", "クミフダ"), ("ctrl+comma", "セッテイ")]:
            desk.do(step)
            assert not re.search("[一-鿿]", "".join(desk.expect(word)))
        desk.start_game("--lang", "zh_CN")
        desk.do("o")
        desk.expect("[一-鿿]")
        name = sent(desk, "SYNTHESIS_VOICE ")[-1].partition("SYNTHESIS_VOICE ")[2]
        assert "Pinyin" in name
        assert name in desk.run("spd-say", "--list-synthesis-voices")


def test_the_settings_list_the_voices_and_keep_the_choice_for_its_language(desktop):
    with desktop(orca=False, real_voice=True) as desk:
        desk.start_game("--deal", 3, stored=ON | {settings.VOICE_PITCH.key: 75})
        desk.do("ctrl+comma")
        assert sent(desk, "PITCH")[-1] == "SET SELF PITCH 50"
        desk.processes.wait_for("program", "the voices", lambda: sent(desk, "LIST"))
        while "Own voice, Automatic" not in desk.hear("Tab"):
            assert len(desk.transcript) < 30
        desk.do("Down")
        desk.expect(r"English \(.*\) \(espeak-ng\)")
        (chosen,) = sent(desk, "SYNTHESIS_VOICE ")
        for language, word, expected in [("en", "foundations", [chosen]), ("de", "leer", [])]:
            desk.speech_commands.clear()
            desk.start_game("--lang", language)
            desk.do("o")
            desk.expect(word)
            assert sent(desk, "SYNTHESIS_VOICE") == expected
        assert "LANGUAGE de" in sent(desk, "LANGUAGE")[-1]


def test_a_voice_that_an_earlier_release_stored_is_kept(desktop):
    with desktop(orca=False, real_voice=True) as desk:
        desk.start_game(stored=ON | {settings.VOICE.key: "English (Scotland) (espeak-ng)"})
        desk.do("o")
        desk.expect("foundations")
        assert sent(desk, "SYNTHESIS_VOICE ") == ["SET SELF SYNTHESIS_VOICE English (Scotland)"]


def test_a_service_that_restarts_is_found_again(desktop):
    with desktop(orca=False, real_voice=True) as desk:
        desk.start_game("--deal", 3, stored=ON)
        desk.wait_for_sound()
        desk.restart_speech_service()
        desk.wait_for_silence()
        desk.do("o")
        assert "No speech service" not in " ".join(desk.expect("foundations"))
        desk.wait_for_sound()
