"""A language needs only its catalogue. These tests bring their own."""

import subprocess
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QKeySequence

import icons
import linux_desktop
import package
import translated
from product import SUMMARY
from pruning import keeps
from qt_solitaire.i18n import tr
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.settings.settings_file import stored_language
from qt_solitaire.window import languages
from qt_solitaire.window.dialogs.settings.form import Form
from qt_solitaire.window.dialogs.settings.language_page import language_page
from qt_solitaire.window.widgets.buttons import Choices
from qt_solitaire.window.widgets.text import Note
from resources.generators.translations import Message, _fill, _run, _template

# NSIS has no file under the names of is_IS, zh_CN and zh_TW.
NAMES = {
    "fr": "Français",
    "is_IS": "Íslenska",
    "pt_BR": "Português (Brasil)",
    "zh_CN": "简体中文",
    "zh_TW": "繁體中文",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("resources")
    (folder / "translations").mkdir()
    for code, name in NAMES.items():
        texts = {
            languages._OWN_NAME: name,
            "Undo": code,
            "Klondike, draw 1": f"Klondike {code}",
            SUMMARY: f"<{name}>",
            translated._STILL_RUNNING: f'{name} "{{program}}" $',
        }
        catalogue = folder / f"translations/{code}.ts"
        _template({text: Message(None) for text in texts}).write(catalogue, encoding="utf-8")
        _fill(catalogue, texts)
    _run("lrelease", *folder.rglob("*.ts"))
    return folder


@pytest.fixture(autouse=True)
def only_these(folder, monkeypatch):
    monkeypatch.setattr(languages, "asset", folder.joinpath)


@pytest.mark.parametrize(
    ("system", "chosen", "spoken", "formats"),
    [
        ("pt_BR", "", "pt_BR", "pt_BR"),
        ("pt_PT", "", "pt_BR", "pt_PT"),
        ("pt_PT", "pt_br", "pt_BR", "pt_PT"),
        ("fr_CA", "", "fr", "fr_CA"),
        ("zh_TW", "", "zh_TW", "zh_TW"),
        ("en_GB", "pt-br", "pt_BR", "pt_BR"),
        ("en_GB", "pt", "pt_BR", "pt_BR"),
        ("fr_CA", "p", "fr", "fr_CA"),
        ("es_MX", "", "Undo", "es_MX"),
    ],
)
def test_the_nearest_catalogue_is_taken(speak, monkeypatch, system, chosen, spoken, formats):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    speak(chosen)
    assert (tr("Undo"), QLocale().name()) == (spoken, formats)


def test_it_is_offered_under_its_own_name_and_spoken_at_the_next_start(qtbot, speak, tmp_path):
    form = Form(Settings(), GAMES["golf"], None)
    page = language_page(form, lambda: None)
    qtbot.addWidget(page)
    options = {option.text(): option for option in page.findChild(Choices).options.values()}
    assert list(options) == ["Same as the system", "English", *NAMES.values()]
    assert any("by a language model" in note.text() for note in page.findChildren(Note))
    options["Português (Brasil)"].click()
    path = tmp_path / "settings.json"
    path.write_text(f'{{"language": "{form.settings.language}"}}')
    assert stored_language(path) == form.settings.language
    speak(stored_language(path))
    assert tr("Undo") == "pt_BR"
    assert QKeySequence("Space").toString(QKeySequence.SequenceFormat.NativeText) == "Espaço"


def test_the_bundle_keeps_the_texts_that_qt_has_for_it():
    names = ["qtbase_pt_BR", "qtbase_fr", "qtbase_fi", "qtbase_zh_CN", "qt_fr", "qtbase_zh_TW"]
    kept = [
        name for name in names if keeps(f"PySide6/{name}.qm", "DATA", "linux", ["pt_BR", "fr_CA", "zh_TW"])
    ]
    assert kept == ["qtbase_pt_BR", "qtbase_fr", "qtbase_zh_TW"]


def test_the_desktop_speaks_it(qapp, tmp_path):
    linux_desktop.install(tmp_path)
    entry = next(tmp_path.rglob("*.desktop")).read_text(encoding="utf-8").splitlines()
    assert {"Comment[pt_BR]=<Português (Brasil)>", "Name[fr]=Klondike fr"} <= set(entry)
    assert not [line for line in entry if line.startswith("Keywords[")]
    summaries = ElementTree.parse(next(tmp_path.rglob("*.metainfo.xml"))).findall("summary")
    assert [summary.text for summary in summaries] == [SUMMARY, *(f"<{name}>" for name in NAMES.values())]


def test_the_installer_speaks_it_if_nsis_does(qapp, tmp_path, monkeypatch):
    bundle, told = tmp_path / "bundle", []
    bundle.mkdir()
    (bundle / "program.exe").touch()
    icons.write_native(tmp_path)

    def run_verbosely(*command):
        words = ["-V4" if word == "-V2" else str(word) for word in command]
        told.extend(subprocess.check_output(words, encoding="utf-8", errors="replace").splitlines())

    for name, value in {"BUILD": tmp_path, "DIST": tmp_path, "run": run_verbosely}.items():
        monkeypatch.setattr(package, name, value)
    package.package_windows(bundle)
    # Windows' numbers for English, French and Brazilian Portuguese.
    assert [line.split()[2] for line in told if 'LangString: "STILL_RUNNING"' in line] == [
        "1033",
        "1036",
        "1046",
    ]
    assert list(tmp_path.glob("*-setup.exe"))
