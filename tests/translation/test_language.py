"""The game in other languages than English."""

import json
import re
import sqlite3
import subprocess
from contextlib import closing
from datetime import date

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from qt_solitaire.app.request import Request
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import card_code, card_name, parse_face, rank_sign
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import parse_move
from qt_solitaire.store.files import write_record
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.settings.settings_file import stored_language
from qt_solitaire.window import formatting, languages, new_games
from qt_solitaire.window.appearance import Appearance
from qt_solitaire.window.dialogs.statistics import cell_text
from resources.generators.translations import CATALOGUES, read
from tests.access.bus import screen_reader
from tests.desktop import desktop
from tests.samples import winning_record
from tests.soak import scaled
from tests.store.playing import export_csv, export_json
from tests.translation.clipping import clipped
from tests.translation.tour import tour
from tests.window.player import CTRL, Player


def test_texts_and_plurals(speak):
    speak("de")
    assert card_name(parse_face("7H")) == "Herz-Sieben"
    counted = [tr_n("{n} card", "{n} cards", n) for n in (0, 1, 1200)]
    assert counted == ["0 Karten", "1 Karte", "1.200 Karten"]
    assert tr("A text that has no translation") == "A text that has no translation"


@pytest.mark.parametrize(("language", "contracted"), [("fr", r"\b(de|à) "), ("es", r"\b(de|a) ")])
def test_no_card_follows_a_word_that_would_merge_with_its_article(language, contracted):
    named = [text for text in map(str, read(CATALOGUES / f"{language}.ts").values()) if "{card}" in text]
    assert len(named) > 30
    assert [text for text in named if re.search(contracted + "{(card|other|rank)}", text)] == []


def test_rank_letters_follow_the_language_and_so_does_the_card_cache(speak, tmp_path):
    letters, caches = {}, set()
    for language in ("en", *languages.translated()):
        speak(language)
        skin = Appearance(tmp_path / "cards").of(Settings())
        assert skin.deck.signs == tuple(map(rank_sign, range(1, 14))) and card_code(11) == "QC"
        letters[language] = "".join(filter(str.isalpha, skin.deck.signs))
        caches.add(skin.card_cache)
    assert [letters[code] for code in ("en", "de", "fr", "ru")] == ["AJQK", "ABDK", "AVDR", "ТВДК"]
    assert len(caches) == len(set(letters.values()))


def test_dates_and_numbers_follow_the_locale(speak):
    speak("de")
    assert formatting.number(-12345) == "−12.345"
    daily = new_games.numbered(GAMES["klondike-1"], 1)
    daily.daily = "2027-03-04"
    assert formatting.deal_name(daily) == "Tagespartie vom 04.03.27"
    assert cell_text.month_and_year(date(2027, 3, 4)) == "März 2027"


@pytest.mark.parametrize(
    ("system", "chosen", "undo", "number"),
    [
        ("de_CH", "", "Rückgängig", "de_CH"),
        ("de_CH", "de", "Rückgängig", "de_CH"),
        ("de_DE", "en", "Undo", "en_US"),
        ("de_DE", "xx", "Rückgängig", "de_DE"),
        ("en_GB", "de_AT", "Rückgängig", "de_DE"),
        ("es_MX", "", "Deshacer", "es_MX"),
        ("fr_CA", "", "Annuler", "fr_CA"),
        ("pt_PT", "", "Desfazer", "pt_PT"),
        ("kl_GL", "", "Undo", "kl_GL"),
        ("kl_GL", "x" * 300, "Undo", "kl_GL"),
    ],
)
def test_which_language_and_formats_are_chosen(speak, monkeypatch, system, chosen, undo, number):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    speak(chosen)
    assert (tr("Undo"), QLocale().name()) == (undo, number)


@pytest.mark.parametrize(
    ("content", "language"),
    [
        (b'{"language": "DE"}', "de"),
        (b'{"language": "de", "vol', ""),
        (b'{"language": "../x"}', ""),
        (b"\xff", ""),
    ],
)
def test_the_language_is_read_without_touching_the_file(tmp_path, content, language):
    path = tmp_path / "settings.json"
    assert stored_language(path) == stored_language(tmp_path) == ""
    path.write_bytes(content)
    assert stored_language(path) == language
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [content]


def test_keys_work_and_refusals_are_german(speak, tmp_path):
    speak("de")
    player = Player(tmp_path, Request(game="klondike-3", deal=1))
    player.by_keys(parse_move("t3>t1"))
    assert player.notices() == "In den Spalten wird absteigend im Wechsel von Rot und Schwarz angelegt"
    player.key("D")
    assert player.game.cursor == 1
    player.key("Z", CTRL)
    assert player.game.cursor == 0
    assert player.window.wiring.commands["new"].toolTip() == "Neu geben (Strg+N, F2)"
    player.quit()


def test_nothing_stored_depends_on_the_language(speak, tmp_path, monkeypatch):
    record = winning_record("klondike-3")
    monkeypatch.setattr("time.time_ns", lambda: 1_800_000_000 * 10**9)
    monkeypatch.setattr("qt_solitaire.play.clock.Clock.elapsed_ms", 1_234_567)

    def stored(language):
        speak(language)
        folder = tmp_path / language
        player = Player(folder, Request(record._replace(moves=record.moves[:-1])))
        uids = [player.game.uid]
        player.session.play(record.moves[-1])
        player.window.wiring.switcher.daily("klondike-3", date(2027, 3, 4))
        uids.append(player.game.uid)
        player.key("D")
        write_record(player.store.folders, folder / "record.json", player.game.record())
        export_csv(player.store, folder / "export.csv")
        export_json(player.store, folder / "export.json")
        player.quit()
        with closing(sqlite3.connect(folder / "games.sqlite")) as database:
            # Revisions rise with every save, and the clock saves now and then.
            database.executescript("DELETE FROM runs; DELETE FROM checkpoint; UPDATE games SET revision = 0")
            database.executescript("UPDATE attempts SET revision = 0")
            text = "\n".join(database.iterdump())
        text += "".join(
            path.read_text("utf-8") for path in sorted([*folder.glob("*.json"), *folder.glob("*.csv")])
        )
        assert "1234567" in text and "2027-03-04" in text
        return text.replace(uids[0], "first").replace(uids[1], "second")

    assert stored("de") == stored("en")


def test_the_real_process_tells_of_damage_in_the_chosen_language(tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "language": "de", "volume": "loud"}))
    with desktop() as screen, screen_reader(screen) as reader:
        reader.ask("switch_on")
        screen.play(tmp_path, "--game", "klondike-1", "--deal", 1)
        reader.hear("said", "Einige Einstellungen wurden nicht übernommen")
        screen.xdotool("key", "1")
        reader.hear("focused", "Karo-Sieben, Spalte 1")


@pytest.mark.slow
@pytest.mark.parametrize(("language", "points"), [("widest", 15), *scaled([], [("de", 10), ("de", 15)])])
def test_nothing_clips_at_800x600(language, points):
    assert tour(language, points, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) == ("", "", 0)


def test_clipping_is_found(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    window.resize(200, 100)
    QPushButton("Automatisch abräumen", window).setGeometry(0, 0, 40, 30)
    QLabel("Lange Zeilen brechen um", window, wordWrap=True).setGeometry(0, 30, 90, 16)
    QLabel("Punkte", window).setGeometry(180, 60, 90, 30)
    window.show()
    assert [fault.rpartition("' ")[2] for fault in clipped(window)] == [
        "is too narrow",
        "is too low",
        "sticks out",
    ]
