import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from klondike_qt.storage.faults import Fault, FaultKind
from klondike_qt.storage.folders import default_data_folder
from klondike_qt.storage.game_files import read_game_file, write_game_file
from klondike_qt.storage.preferences import PreferenceFile, peek
from tests.storage.samples import full_disk, kinds, saved_game, snapshot, unexpected

VALUES = {"draw": 1, "keys": {"draw": ["D"], "undo": ["Ü"]}, "speed": 150, "theme": "dark"}


@pytest.fixture
def path(tmp_path):
    file = PreferenceFile(tmp_path, unexpected)
    for item in VALUES.items():
        file.set(*item)
    return file.path


def test_a_game_file_is_replaced_whole_or_not_at_all(tmp_path):
    path, game = tmp_path / "a.klondike", saved_game().game
    write_game_file(path, game)
    with pytest.raises(OSError), full_disk():
        write_game_file(path, saved_game(seed=2).game)
    for wrong in (tmp_path, tmp_path / "missing" / "a.klondike"):
        with pytest.raises(OSError):
            write_game_file(wrong, game)
    assert read_game_file(path).position == game.position
    assert list(tmp_path.iterdir()) == [path]


def test_the_default_folder_is_the_games_own():
    assert default_data_folder().is_absolute()
    assert default_data_folder().name == "klondike-qt"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_survive_an_editor_and_unknown_keys_are_kept(path, encoding):
    document = json.loads(path.read_bytes()) | {"note": "mine"}
    path.write_text(json.dumps(document, indent=4, ensure_ascii=False), encoding, newline="\r\n")
    PreferenceFile(path.parent, unexpected).set("new", None)
    assert PreferenceFile(path.parent, unexpected).values == VALUES | {"new": None}
    assert json.loads(path.read_bytes())["note"] == "mine"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"150", b"fast"),
        (b"150", b"1\x0050"),
        (b'"dark"', b'"d\xffrk"'),
        (b'"version": 1', b'"version": "one"'),
        (b'"settings"', b'"sittings"'),
        (b"\n}", b""),
    ],
)
def test_damaged_settings_are_set_aside_and_the_defaults_used(path, faults, old, new):
    path.write_bytes(damaged := path.read_bytes().replace(old, new))
    assert (peek(path.parent), path.read_bytes()) == ({}, damaged)
    assert PreferenceFile(path.parent, faults.append).values == {}
    assert (kinds(faults), faults[0].path.read_bytes()) == (["DAMAGED"], damaged)
    assert PreferenceFile(path.parent, unexpected).values == {}


@given(st.binary() | st.text('{}[]":,1 \nversion').map(str.encode) | st.just(b'{"a":[' * 3000))
def test_any_bytes_leave_settings_that_work(tmp_path_factory, data):
    folder = tmp_path_factory.mktemp("settings")
    (folder / "settings.json").write_bytes(data)
    PreferenceFile(folder, lambda fault: None).set("draw", 1)
    assert PreferenceFile(folder, unexpected).values["draw"] == 1
    assert data in snapshot(folder).values()


def test_newer_settings_are_read_but_left_untouched(path, faults):
    path.write_bytes(path.read_bytes().replace(b'"version": 1', b'"version": 2'))
    before = snapshot(path.parent)
    file = PreferenceFile(path.parent, faults.append)
    file.set("draw", 3)
    assert file.values == VALUES | {"draw": 3}
    assert (snapshot(path.parent), faults) == (before, [Fault(FaultKind.NEWER, path)])


def test_newer_settings_of_another_shape_are_left_untouched(path, faults):
    path.write_text(text := '{"version": 2, "settings": [["draw", 1]]}')
    PreferenceFile(path.parent, faults.append).set("draw", 3)
    assert (path.read_text(), kinds(faults)) == (text, ["NEWER"])


def test_settings_on_a_full_disk_warn_once_and_catch_up(path, faults):
    file, before = PreferenceFile(path.parent, faults.append), snapshot(path.parent)
    with full_disk():
        file.set("a", 1)
        file.set("b", 2)
    assert (snapshot(path.parent), faults) == (before, [Fault(FaultKind.CANNOT_WRITE, path)])
    file.set("c", 3)
    assert PreferenceFile(path.parent, unexpected).values == VALUES | {"a": 1, "b": 2, "c": 3}


def test_settings_that_could_not_be_read_are_not_replaced(path, faults):
    away = path.rename(path.with_name("away"))
    path.mkdir()
    file = PreferenceFile(path.parent, faults.append)
    path.rmdir()
    away.rename(path)
    file.set("draw", 3)
    assert PreferenceFile(path.parent, unexpected).values == VALUES | {"draw": 3}
    assert kinds(faults) == ["CANNOT_WRITE"]
