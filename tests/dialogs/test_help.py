import pytest

from klondike_qt.play import commands
from tests.dialogs.checks import rows


@pytest.fixture
def pages(player):
    """Each topic's title with what is spoken of its page, one Down arrow to a line."""

    def read():
        player.press("F1")
        dialog, found = player.dialog, {}
        for title in rows(dialog.topics):
            found[title] = rows(dialog.page)
            player.press("Down")
        player.press("Esc")
        return found

    return read


def test_each_step_speaks_whole_sentences(pages):
    for title, lines in pages().items():
        headings = [line for line in lines if not line.endswith((".", "”"))]
        assert all(len(heading.split()) <= 6 for heading in headings), title
        assert not any("{" in line for line in lines), title


def test_the_help_names_the_players_own_keys(player, pages):
    player.app.keymap.bind(commands.HINT, "F6")
    found = pages()
    assert found["Hints and review"][1].startswith("F6 asks the coach")
    assert any(line.startswith("Hint: F6, H") for line in found["Keys"])


def test_the_key_table_has_every_command_with_a_key(player, pages):
    named = {line.split(":")[0] for line in pages()["Keys"]}
    assert named >= {command.name for command in commands.COMMANDS if command.keys}


def test_a_picture_is_described_and_drawn_on_the_table(player):
    player.press("F1")
    page = player.dialog.page
    assert rows(page)[0].startswith("Picture: ")
    area = page.visualItemRect(page.item(0))
    picture = page.viewport().grab(area).toImage()
    felt = picture.pixelColor(area.width() - 20, area.height() // 2)
    assert felt.green() > 1.5 * felt.red()
