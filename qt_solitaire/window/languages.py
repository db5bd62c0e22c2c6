"""The languages on offer: English, and one for each compiled catalogue."""

from PySide6.QtCore import QLocale, QObject, QTranslator

from qt_solitaire.assets import asset
from qt_solitaire.i18n import CONTEXT, mark

SOURCE = "en"
# Each catalogue names its own language, because Qt's names are clumsy: "español de España".
_OWN_NAME = mark("(the name of this catalogue’s language, in that language)")

in_use = SOURCE
"""The language that is installed."""


def translated() -> list[str]:
    """The codes of the translated languages, such as de and pt_BR."""
    return sorted(path.stem for path in asset("translations").glob("*.qm"))


def catalogue(code: str, parent: QObject | None = None) -> QTranslator:
    translator = QTranslator(parent)
    if code != SOURCE:
        translator.load(str(asset(f"translations/{code}.qm")))
    return translator


def own_name(code: str) -> str:
    return "English" if code == SOURCE else catalogue(code).translate(CONTEXT, _OWN_NAME) or code


def nearest(wanted: str) -> str | None:
    """The closest language on offer: same region, else no region, else any. So pt_PT gets pt_BR."""
    language, *rest = wanted.lower().replace("-", "_").split("_")
    offered = {code.lower(): code for code in (SOURCE, *translated())}
    regional = [f"{language}_{part}" for part in rest]
    others = [code for code in offered if code.startswith(f"{language}_")]
    return next((offered[code] for code in (*regional, language, *others) if code in offered), None)


def spoken(setting: str) -> str:
    """The language for this setting: the system's if it is empty or has no catalogue."""
    return next(filter(None, map(nearest, (setting, *QLocale.system().uiLanguages()))), SOURCE)
