"""Installs the player's language and locale."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from qt_solitaire import i18n
from qt_solitaire.assets import asset

_SOURCE_LANGUAGE = "en"


def install_language(application: QCoreApplication, language: str) -> None:
    """Follows the system if `language` is empty or has no catalogue.

    Dates and numbers keep the system's formats, unless the player chose a language other than the system's.
    """
    system = QLocale.system()
    wanted = [name.replace("_", "-").partition("-")[0].lower() for name in (language, *system.uiLanguages())]
    chosen = next(filter(_is_offered, wanted), _SOURCE_LANGUAGE)
    overrides = chosen == wanted[0] and QLocale(chosen).language() != system.language()
    QLocale.setDefault(QLocale(chosen) if overrides else system)
    ours, qt = QTranslator(application), QTranslator(application)
    if chosen != _SOURCE_LANGUAGE:
        ours.load(str(asset(f"translations/{chosen}.qm")))
        # Qt's own texts: key names, file dialogs, standard buttons.
        if qt.load(f"qtbase_{chosen}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            application.installTranslator(qt)
    i18n.install(lambda text, n: ours.translate(i18n.CONTEXT, text, None, n), QLocale().toString)


def _is_offered(language: str) -> bool:
    return language == _SOURCE_LANGUAGE or (
        len(language) <= 3 and asset(f"translations/{language}.qm").exists()
    )
