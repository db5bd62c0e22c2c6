"""Each catalogue against the source and its compiled form. `make translations` mends most failures."""

import ast
import re
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator

from qt_solitaire.i18n import CONTEXT
from resources.generators.translations import CATALOGUES, PACKAGE, calls, extract, read, update

every_catalogue = pytest.mark.parametrize("catalogue", sorted(CATALOGUES.glob("*.ts")), ids=lambda p: p.stem)


@pytest.fixture(scope="module")
def messages():
    return extract()


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def forms(translation):
    return translation if isinstance(translation, list) else [translation]


def compiled(catalogue):
    translator = QTranslator()
    assert translator.load(str(catalogue.with_suffix(".qm")))
    return lambda source, n=-1: translator.translate(CONTEXT, source, None, n)


@every_catalogue
def test_it_is_current_and_complete(catalogue, messages):
    translations = read(catalogue)
    assert translations.keys() == messages.keys()
    assert [source for source, translation in translations.items() if not all(forms(translation))] == []


@every_catalogue
def test_fields_plurals_and_menu_keys_agree(catalogue, messages):
    translations = read(catalogue)
    for source in translations.keys() & messages.keys():
        plural = messages[source].plural
        assert isinstance(translations[source], list) == bool(plural), source
        assert fields(plural or source) == fields(source)
        for form in filter(None, forms(translations[source])):
            assert fields(form) == fields(source), source
            assert [sign in form for sign in "&…\n"] == [sign in source for sign in "&…\n"], source
    menu_keys = re.findall("&(.)", str(list(translations.values())).lower())
    assert len(menu_keys) == len(set(menu_keys))


@every_catalogue
def test_the_compiled_file_holds_the_same(catalogue):
    translate = compiled(catalogue)
    for source, translation in read(catalogue).items():
        counts = range(200) if isinstance(translation, list) else [-1]
        assert {translate(source, n) for n in counts} == set(forms(translation))


@every_catalogue
def test_it_is_marked_as_model_translated_as_the_settings_say(catalogue):
    assert "<!-- Model-translated." in catalogue.read_text(encoding="utf-8")


def test_every_text_that_is_translated_later_is_marked(messages):
    from qt_solitaire.exercises.ideas import IDEAS
    from qt_solitaire.play.guide.scripts import script_texts
    from qt_solitaire.rules import cards
    from qt_solitaire.rules.games import GAMES
    from qt_solitaire.rules.grades import GRADES
    from qt_solitaire.store.results.achievements import ACHIEVEMENTS
    from qt_solitaire.table.art import backs, decks, felt
    from qt_solitaire.window import actions
    from qt_solitaire.window.dialogs.library.plain_words import OF_ANY_GAME, PLAIN_WORDS
    from qt_solitaire.window.dialogs.library.scales import LEVELS
    from qt_solitaire.window.dialogs.settings import themes_page
    from qt_solitaire.window.dialogs.statistics import history

    names = (
        "self.name",
        "rules.name",
        "self._rules.name",
        "start.name",
        "form.rules.name",
        "games[0].name",
        "game.name",
        "outline.name",
    )
    variants = [rules.variant for rules in GAMES.every_scoring() if rules.variant]
    headings = [column.heading for column in history._COLUMNS]
    # What each argument of tr that is not a literal can hold. A new one must be added here.
    values = {
        "_RANK_NAMES[rank - 1]": cards._RANK_NAMES,
        "_SUIT_NAMES[SUIT[card]]": cards._SUIT_NAMES,
        **dict.fromkeys(names, tuple(rules.name for rules in GAMES.every_scoring())),
        **dict.fromkeys(
            ("game.family", "rules.family", "outline.family"),
            tuple(rules.family for rules in GAMES.every_scoring()),
        ),
        "rules.summary": [rules.summary for rules in GAMES.every_scoring()],
        **dict.fromkeys(
            ("note.say", "note.then"), tuple(text for game in GAMES for text in script_texts(game))
        ),
        "tip": [tip for rules in GAMES.every_scoring() for tip in rules.tips],
        "self.variant_title": [variant.title for variant in variants],
        "self.variant.title": [variant.title for variant in variants],
        "rules.variant.label": [variant.label for variant in variants],
        "option.label": [option.label for option in GAMES.options()],
        "label": [*decks.DECKS.values(), *backs.BACKS.values(), *GRADES.values()],
        "theme": [*themes_page.THEMES, themes_page._OWN],
        "table.label": [table.label for table in felt.TABLES.values()],
        "title": actions.MENUS,
        **dict.fromkeys(("command.text", "self.text"), tuple(c.text for c in actions.COMMANDS.values())),
        "command.short_text": [
            c.short_text for menu in actions.MENUS.values() for c in menu if c and c.short_text
        ],
        "achievement.name": [achievement.name for achievement in ACHIEVEMENTS],
        "achievement.task": [achievement.task for achievement in ACHIEVEMENTS],
        "group.value": [achievement.group.value for achievement in ACHIEVEMENTS],
        **dict.fromkeys(("level_word", "LEVELS[scale][measure.level]"), sum(LEVELS.values(), ())),
        "wording": [OF_ANY_GAME, *PLAIN_WORDS, *(text for rules in GAMES.values() for text in rules.texts)],
        "outline.summary": [rules.summary for rules in GAMES.values()],
        **dict.fromkeys(("name", "other_name"), tuple(n for r in GAMES.values() for n in r.other_names)),
        "GRADES[game.grade]": GRADES.values(),
        "GRADES[grade]": GRADES.values(),
        "_COLUMNS[section].heading": headings,
        "c.heading": headings,
        **dict.fromkeys(
            ("self.marked_title", "self.marked_lesson", "self.marked_reason"),
            tuple(text for _, *texts in IDEAS.values() for text in texts),
        ),
    }
    for module, _, (text, *_) in calls(PACKAGE):
        if not isinstance(text, ast.Constant):
            assert set(values[ast.unparse(text)]) <= messages.keys(), module


@pytest.mark.parametrize(
    "code", ['tr(f"Deal {n}")', 'tr("A" + b)', "mark(text)", 'tr_n("a", b, 2)', 'tr("a"); tr_n("a", "b", 2)']
)
def test_a_text_that_cannot_be_translated_is_refused(tmp_path, code):
    (tmp_path / "module.py").write_text(f"\n{code}")
    with pytest.raises(SystemExit, match=r"module\.py:2"):
        extract(tmp_path)


def test_an_update_keeps_adds_and_drops(tmp_path):
    source, catalogue = tmp_path / "module.py", tmp_path / "pl.ts"
    cards = ["{n} karta", "{n} karty", "{n} kart"]
    source.write_text('tr("Old"); tr_n("{n} card", "{n} cards", 2)')
    update(catalogue, extract(tmp_path), {"Old": "Stary", "{n} card": cards})
    source.write_text('mark("New <&>"); tr_n("{n} card", "{n} cards", 2)')
    update(catalogue, extract(tmp_path), {})
    assert read(catalogue) == {"New <&>": "", "{n} card": cards}
    assert [compiled(catalogue)("{n} card", n) for n in (1, 22, 5)] == cards
    for wrong, cause in (({"Old": "Stary"}, "not in the source"), ({"{n} card": "karta"}, "needs 3")):
        with pytest.raises(SystemExit, match=cause):
            update(catalogue, extract(tmp_path), wrong)
