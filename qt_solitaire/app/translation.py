"""Installs the player's language and locale."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from qt_solitaire import i18n
from qt_solitaire.window import languages


def install_language(application: QCoreApplication, language: str) -> None:
    """Follows the system if `language` is empty or has no catalogue.

    Dates and numbers keep the system's formats, unless the player chose a language other than the system's.
    """
    system = QLocale.system()
    chosen = languages.nearest(language)
    spoken = chosen or next(filter(None, map(languages.nearest, system.uiLanguages())), languages.SOURCE)
    overrides = chosen and QLocale(spoken).language() != system.language()
    QLocale.setDefault(QLocale(spoken) if overrides else system)
    ours, qt = languages.catalogue(spoken, application), QTranslator(application)
    # Qt's own texts: key names, file dialogs, standard buttons.
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if spoken != languages.SOURCE and qt.load(f"qtbase_{spoken}", folder):
        application.installTranslator(qt)
    i18n.install(lambda text, n: ours.translate(i18n.CONTEXT, text, None, n), QLocale().toString)
