"""Installs the player's language and locale."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from qt_solitaire import i18n
from qt_solitaire.assets import asset


def install_language(application: QCoreApplication, language: str) -> None:
    """An empty language follows the system. Another keeps the system's formats if it is the same one."""
    system = QLocale.system()
    if language and QLocale(language).language() != system.language():
        QLocale.setDefault(QLocale(language))
    names = [language] if language else [name.partition("-")[0] for name in system.uiLanguages()]
    chosen = next((n for n in names if n == "en" or asset(f"translations/{n}.qm").exists()), "en")
    ours, qt = QTranslator(application), QTranslator(application)
    if chosen != "en" and ours.load(str(asset(f"translations/{chosen}.qm"))):
        application.installTranslator(ours)
        if qt.load(f"qtbase_{chosen}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            application.installTranslator(qt)
    i18n.install(lambda text, n: ours.translate("", text, None, n), QLocale().toString)
