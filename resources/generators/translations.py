"""Brings every catalogue up to date with the source and the game files, and compiles it.

Prints what is still untranslated as a JSON object. Filled in and given back, that goes into the catalogue:
python -m resources.generators.translations [LANGUAGE [FILE]]
"""

import argparse
import ast
import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from xml.etree import ElementTree

from qt_solitaire.i18n import CONTEXT
from qt_solitaire.play.guide.scripts import script_texts
from qt_solitaire.rules.games import GAMES

ROOT = Path(__file__).parents[2]
PACKAGE, CATALOGUES = ROOT / "qt_solitaire", ROOT / "resources" / "translations"

Translation = str | list[str]
"""A list holds a form for each plural that the language has."""


@dataclass
class Message:
    plural: str | None
    modules: list[str] = field(default_factory=list)


def calls(package: Path) -> Iterator[tuple[str, str, list[ast.expr]]]:
    """The module, function and arguments of each call of `tr`, `tr_n` and `mark`."""
    for path in sorted(package.rglob("*.py")):
        module = path.relative_to(package).as_posix()
        found = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(found, key=lambda call: (call.lineno, call.col_offset)):
            if isinstance(call.func, ast.Name) and call.func.id in ("tr", "tr_n", "mark"):
                yield module, call.func.id, call.args


def extract(*folders: Path) -> dict[str, Message]:
    """lupdate cannot do this itself: it knows nothing of a plural with two English forms."""
    messages: dict[str, Message] = {}
    for module, function, arguments in chain.from_iterable(
        map(calls, folders or (PACKAGE, ROOT / "packaging"))
    ):
        wanted = arguments[: 2 if function == "tr_n" else 1]
        texts = [str(argument.value) for argument in wanted if isinstance(argument, ast.Constant)]
        if len(texts) < len(wanted):
            if function == "tr" and isinstance(wanted[0], ast.Name | ast.Attribute | ast.Subscript):
                continue
            raise SystemExit(f"{module}:{wanted[0].lineno}: {function} needs a whole literal text")
        plural = texts[1] if function == "tr_n" else None
        message = messages.setdefault(texts[0], Message(plural))
        if message.plural != plural:
            raise SystemExit(f"{module}:{wanted[0].lineno}: {texts[0]!r} has another plural elsewhere")
        if module not in message.modules:
            message.modules.append(module)
    for rules in () if folders else GAMES.values():
        for text in (*rules.texts, *script_texts(rules.game)):
            messages.setdefault(text, Message(None)).modules.append(f"games/{rules.game}.toml")
    return messages


def read(catalogue: Path) -> dict[str, Translation]:
    """An unfinished translation reads as empty."""
    translations: dict[str, Translation] = {}
    for source, translation in _entries(ElementTree.parse(catalogue).getroot()):
        finished = "type" not in translation.attrib
        forms = [(form.text or "") if finished else "" for form in list(translation) or [translation]]
        translations[source] = forms if len(translation) else forms[0]
    return translations


def update(catalogue: Path, messages: dict[str, Message], given: dict[str, Translation]) -> None:
    # The comment that says who translated it, which lupdate would drop.
    credit = re.search(rb"<!--.*?-->\r?\n", catalogue.read_bytes(), re.DOTALL) if catalogue.exists() else None
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder) / "template.ts"
        _template(messages).write(template, encoding="utf-8")
        options = ["-no-obsolete", "-locations", "none", "-source-language", "en_GB"]
        draft = Path(folder) / catalogue.name
        if catalogue.exists():
            shutil.copy(catalogue, draft)
        merge = [*options, "-target-language", catalogue.stem, str(template), "-ts", str(draft)]
        _run("lupdate", *merge)
        if given:
            _fill(draft, given)
            # Once more, for Qt's own layout of the file.
            _run("lupdate", *merge)
        catalogue.write_bytes(draft.read_bytes().replace(b"<TS ", credit[0] + b"<TS " if credit else b"<TS "))
    _run("lrelease", "-nounfinished", catalogue)


def _entries(root: ElementTree.Element) -> Iterator[tuple[str, ElementTree.Element]]:
    for message in root.iter("message"):
        for translation in message.findall("translation"):
            yield message.findtext("source", ""), translation


def _template(messages: dict[str, Message]) -> ElementTree.ElementTree:
    root = ElementTree.Element("TS", version="2.1")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source, message in messages.items():
        entry = ElementTree.SubElement(context, "message", {"numerus": "yes"} if message.plural else {})
        ElementTree.SubElement(entry, "source").text = source
        plural = f"\nPlural: {message.plural}" if message.plural else ""
        ElementTree.SubElement(entry, "extracomment").text = ", ".join(message.modules) + plural
        ElementTree.SubElement(entry, "translation", type="unfinished")
    return ElementTree.ElementTree(root)


def _fill(catalogue: Path, given: dict[str, Translation]) -> None:
    tree = ElementTree.parse(catalogue)
    entries = dict(_entries(tree.getroot()))
    for source, translation in given.items():
        if source not in entries:
            raise SystemExit(f"{source!r} is not in the source")
        places = list(entries[source]) or [entries[source]]
        forms = translation if isinstance(translation, list) else [translation]
        if len(forms) != len(places) or not all(isinstance(form, str) for form in forms):
            raise SystemExit(f"{source!r} needs {len(places)} form(s) of text")
        if all(forms):
            entries[source].attrib.pop("type", None)
            for place, form in zip(places, forms, strict=True):
                place.text = form
    tree.write(catalogue, encoding="utf-8")


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run(
        [Path(sysconfig.get_path("scripts"), f"pyside6-{tool}"), "-silent", *arguments], check=True
    )


def _load(path: Path) -> dict[str, Translation]:
    try:
        given = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise SystemExit(f"{path}: {error}") from None
    if not isinstance(given, dict):
        raise SystemExit(f"{path}: not a JSON object")
    return given


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "language", nargs="?", help="only this one, such as de or pt_BR; a new one is started"
    )
    parser.add_argument("file", nargs="?", type=Path, help="a JSON object from English texts to translations")
    asked = parser.parse_args()
    messages = extract()
    for catalogue in [CATALOGUES / f"{asked.language}.ts"] if asked.language else CATALOGUES.glob("*.ts"):
        update(catalogue, messages, _load(asked.file) if asked.file else {})
        missing = {source: forms for source, forms in read(catalogue).items() if not (forms and all(forms))}
        print(f"{catalogue.name}: {len(messages)} texts, {len(missing)} untranslated", file=sys.stderr)
        if missing:
            print(json.dumps(missing, ensure_ascii=False, indent=2))


if __name__ == "__main__":
    main()
