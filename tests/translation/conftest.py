import pytest
from PySide6.QtCore import QLocale, QTranslator

from qt_solitaire import i18n
from qt_solitaire.app.translation import install_language
from qt_solitaire.window import languages


@pytest.fixture
def speak(qapp):
    """Installs a language until the next call, or the end of the test."""
    usual = QLocale()

    def forget():
        i18n.install()
        languages.in_use = languages.SOURCE
        QLocale.setDefault(usual)
        for translator in qapp.findChildren(QTranslator):
            qapp.removeTranslator(translator)

    def install(language):
        forget()
        install_language(qapp, language)

    yield install
    forget()
