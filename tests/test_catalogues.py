"""The catalogues are complete and sound, and each check on them can fail."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from klondike_qt.languages import LANGUAGES
from translations import linguist
from translations.checks import catalogue_problems, source_problems
from translations.linguist import Key

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="module")
def extracted():
    return linguist.extract(ROOT)


def test_every_string_reaches_the_translator_with_a_comment(extracted):
    assert extracted
    assert list(source_problems(ROOT, extracted)) == []


@pytest.mark.parametrize("language", linguist.LANGUAGES)
def test_catalogue_is_current_and_sound(language, extracted):
    """A string that waits for its translation shows in English. `--check` lists those too."""
    problems = list(catalogue_problems(ROOT, language, extracted))
    if language != linguist.SOURCE_LANGUAGE:
        problems = [problem for problem in problems if not problem.endswith(": unfinished")]
    assert not problems, "\n".join([*problems[:20], "See: python packaging/translate.py -h"])


def write_source(root, code):
    (root / "klondike_qt").mkdir(exist_ok=True)
    (root / "klondike_qt/sample.py").write_text(code + "\n", encoding="utf-8")


def translate_all(root, language, forms):
    """Finish a catalogue as a translator would, giving every message these forms."""
    path = linguist.catalogue_path(root, language)
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        translation = message.find("translation")
        translation.clear()
        if message.get("numerus"):
            for form in forms:
                ElementTree.SubElement(translation, "numerusform").text = form
        else:
            translation.text = forms[0]
    tree.write(path, encoding="utf-8")


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ('translate("C", "Deal", "verb")', None),
        ('Text("C", "One " "sentence", "joined")', None),
        ('translate("C", "%n card(s)", "count", len(cards))', None),
        ("painter.translate(x, y)", None),
        ('translate("C", "Deal", "")', "no translator comment"),
        ('self.tr("Deal")', "no translator comment"),
        ('translate("C", "Deal")', "three literal strings"),
        ('translate("C", name, "verb")', "three literal strings"),
        ('Text(CONTEXT, "Deal", "verb")', "three literal strings"),
        ('Text("C", f"Deal {n}", "noun")', "three literal strings"),
        ('translate("C", "%n card(s)", "count", n=2)', "count by position"),
        ('Text("C", "%n card(s)", "count")', "no count"),
        ('Text("C", "{card", "move")', "unbalanced"),
        (r'Text("C", "\N{BULLET}", "help")', "lupdate misses"),
        ("""f"{translate('C', 'Deal', 'verb')}" """, "lupdate misses"),
    ],
)
def test_source_check(tmp_path, code, problem):
    write_source(tmp_path, code)
    found = list(source_problems(tmp_path, linguist.extract(tmp_path)))
    assert problem in " ".join(found) if problem else found == []


@pytest.mark.parametrize(
    ("language", "source", "forms", "problem"),
    [
        ("de", "{card} on {target}", ["{card} auf {target}"], None),
        ("de", "%n card(s)", ["eine Karte", "%n Karten"], None),
        ("ar", "%n card(s)", ["لا شيء", "ورقة", "ورقتان", "%n أوراق", "%n ورقة", "%n ورقة"], None),
        ("de", "Deal", [""], "unfinished"),
        ("de", "{card} on {target}", ["{card} darauf"], "lost placeholder {target}"),
        ("de", "{card}", ["{card} {pile}"], "invented placeholder {pile}"),
        ("de", "{pile}", ["{pile:object}"], "invented placeholder {pile:object}"),
        ("de", "{card}", ["{card:dative}"], "invented placeholder {card:dative}"),
        ("de", "{card}", ["{card"], "unbalanced"),
        ("de", "Cards", ["%n Karten"], "invented placeholder %n"),
        ("de", "%n card(s)", ["%n Karte", "Karten"], "lost placeholder %n"),
        ("ru", "%n card(s)", ["одна карта", "%n карты", "%n карт"], "form for 1, 21"),
        ("ja", "%n card(s)", ["一枚"], "lost placeholder %n"),
        ("pl", "%n card(s)", ["%n karta", "%n karty"], "needs 3 plural forms"),
        ("pl", "%n card(s)", ["%n karta", "", "%n kart"], "needs 3 plural forms"),
        ("de", "Deal", ["Spiel | dative: dem Spiel"], "cannot have named forms"),
        ("fr", "%n card(s)", ["{n:feminine} carte", "%n cartes"], "invented placeholder {n:fem"),
    ],
)
def test_translation_check(tmp_path, language, source, forms, problem):
    key = Key("C", source, "comment", plural="%n" in source)
    path = linguist.catalogue_path(tmp_path, language)
    path.parent.mkdir()
    path.write_text(
        f"<TS><context><name>C</name><message {'numerus=' + repr('yes') if key.plural else ''}>"
        f"<source>{source.replace('&', '&amp;')}</source><comment>comment</comment>"
        "<translation/></message></context></TS>"
    )
    translate_all(tmp_path, language, forms)
    found = list(catalogue_problems(tmp_path, language, {key}))
    assert problem in " ".join(found) if problem else found == []


@pytest.mark.parametrize(("second", "sound"), [("Zwei | dative: der Zwei", True), ("Zwei", False)])
def test_a_sentence_may_ask_only_for_a_form_that_every_card_has(tmp_path, second, sound):
    code = 'Text("Card", "1", "c"), Text("Card", "2", "c"), Text("M", "{card}", "c")'
    write_source(tmp_path, code)
    linguist.refresh(tmp_path)
    path = linguist.catalogue_path(tmp_path, "de")
    tree = ElementTree.parse(path)
    texts = ["Ass | dative: dem Ass", second, "{card:dative}"]
    for translation, text in zip(tree.iter("translation"), texts, strict=True):
        translation.clear()
        translation.text = text
    tree.write(path, encoding="utf-8")
    assert sound != any(catalogue_problems(tmp_path, "de", linguist.extract(tmp_path)))


def test_a_catalogue_through_its_life(tmp_path):
    def problems(language="de"):
        found = catalogue_problems(tmp_path, language, linguist.extract(tmp_path))
        return " ".join(found)

    write_source(tmp_path, 'Text("C", "Deal", "verb")')
    assert "unreadable" in problems()
    linguist.refresh(tmp_path)
    assert "unfinished" in problems()
    assert problems("en") == ""
    translate_all(tmp_path, "de", ["Geben"])
    linguist.refresh(tmp_path)
    assert problems() == ""

    # Linguist's own mark counts even where there is a text.
    path = linguist.catalogue_path(tmp_path, "de")
    path.write_bytes(path.read_bytes().replace(b"<translation", b'<translation type="unfinished"'))
    assert "unfinished" in problems()

    write_source(tmp_path, 'translate("C", "%n card(s)", "count", n)')
    assert "'Deal': stale" in problems()
    assert "'%n card(s)': stale" in problems("en")
    linguist.refresh(tmp_path)
    assert "stale" not in problems() + problems("en")


def test_the_plural_table_agrees_with_qt(tmp_path, qapp):
    plural_forms = {code: language.plural_forms for code, language in LANGUAGES.items()}
    write_source(tmp_path, 'translate("C", "%n card(s)", "count", n)')
    linguist.refresh(tmp_path)
    for language, forms in plural_forms.items():
        path = linguist.catalogue_path(tmp_path, language)
        assert [len(message.forms) for message in linguist.read(path).values()] == [len(forms)]
        translate_all(tmp_path, language, forms)
    linguist.compile_all(tmp_path / "i18n")
    for language, forms in plural_forms.items():
        translator = QTranslator()
        assert translator.load(str(linguist.catalogue_path(tmp_path, language).with_suffix(".qm")))
        for form in forms:
            for number in map(int, form.split(",")):
                assert translator.translate("C", "%n card(s)", "count", number) == form
