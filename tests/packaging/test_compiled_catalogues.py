"""What compiling adds to a catalogue: access keys, and answers to Qt's own questions."""

from xml.sax.saxutils import escape

import pytest
from PySide6.QtCore import QLibraryInfo, QTranslator
from PySide6.QtWidgets import QDialogButtonBox

from klondike_qt.play.commands.keymap import key_label
from klondike_qt.text import translate
from translations import linguist, qt_texts


@pytest.fixture
def install(qapp, tmp_path):
    translator = QTranslator()

    def compile_and_install(*rows):
        contexts = {}
        for context, source, text in rows:
            contexts[context] = contexts.get(context, "") + (
                f"<message><source>{escape(source)}</source><comment>Why</comment>"
                f"<translation>{escape(text)}</translation></message>"
            )
        body = "".join(f"<context><name>{n}</name>{m}</context>" for n, m in contexts.items())
        (tmp_path / "a.ts").write_text(f'<TS version="2.1" language="nb">{body}</TS>', "utf-8")
        assert translator.load(str(*linguist.compile_all(tmp_path)))
        qapp.installTranslator(translator)

    yield compile_and_install
    qapp.removeTranslator(translator)


def test_labels_get_access_keys_that_are_unique_in_their_context(install):
    rows = [
        ("A", "&Play", "Spill", "&Spill"),
        ("A", "&Reset", "&Slett", "S&lett"),
        ("A", "&Export…", "書き出す(&X)…", "書き出す(&E)…"),
        ("A", "This && that&nbsp;", "Ditt && datt", "Ditt && datt"),
        ("B", "&Save", "Spar", "&Spar"),
    ]
    install(*(row[:3] for row in rows))
    assert [translate(*row[:2], "Why") for row in rows] == [row[3] for row in rows]


def test_qt_takes_its_buttons_and_key_names_from_our_catalogue(install):
    install(("QPlatformTheme", "Cancel", "Avbryt"), ("QShortcut", "Left", "Venstre"))
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert (box.buttons()[0].text(), translate("QShortcut", "Left", "")) == ("Avbryt", "Venstre")
    assert key_label("Left") in ("Venstre", "←")  # A Mac has signs for its keys.


def test_the_words_that_we_translate_for_qt_are_words_that_qt_asks_for(qapp):
    german = QTranslator()
    assert german.load("qtbase_de", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    groups = (group for name, group in vars(qt_texts).items() if name.isupper())
    texts = [text for group in groups for text in group]
    assert texts
    assert [text for text in texts if not german.translate(text.context, text.source)] == []
