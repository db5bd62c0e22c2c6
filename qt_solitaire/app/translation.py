"""Installs the player's language and locale."""

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from qt_solitaire import i18n
from qt_solitaire.window import languages


def install_language(application: QCoreApplication, language: str) -> None:
    """Follows the system if `language` is empty or has no catalogue.

    Dates and numbers keep the system's formats, unless the player chose a language other than the system's.
    """
    system = QLocale.system()
    spoken = languages.in_use = languages.spoken(language)
    overrides = language and languages.nearest(language) and QLocale(spoken).language() != system.language()
    QLocale.setDefault(QLocale(spoken) if overrides else system)
    ours = languages.catalogue(spoken, application)
    if spoken != languages.SOURCE:
        from PySide6.QtCore import QLibraryInfo

        qt = QTranslator(application)  # Qt's own texts: key names, file dialogs, standard buttons.
        if qt.load(f"qtbase_{spoken}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            application.installTranslator(qt)
    i18n.install(lambda text, n: ours.translate(i18n.CONTEXT, text, None, n), QLocale().toString)
