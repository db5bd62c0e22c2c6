"""Writes every drawing under resources/."""

from qt_solitaire.assets import asset
from qt_solitaire.table.art.deck import face_file, letters_file
from qt_solitaire.table.art.short_index import SHEET
from resources.generators.art.backs import DESIGNS
from resources.generators.art.faces import (
    classic,
    classic_corner,
    indices,
    large_corner,
    large_print,
    letters,
)
from resources.generators.art.icons import control_signs, icons
from resources.generators.art.medals import medals


def drawings() -> dict[str, str]:
    """The text of each file, by its name among the assets."""
    files = {f"icons/{name}.svg": text for name, text in icons().items()}
    files |= {f"backs/{name}.svg": draw() for name, draw in DESIGNS.items()}
    files |= {f"medals/{name}.svg": text for name, text in medals().items()}
    for ink in ("black", "white"):
        files |= {f"controls/{name}-{ink}.svg": text for name, text in control_signs(ink).items()}
    for deck, draw_face, corner in (
        ("classic", classic, classic_corner),
        ("large-print", large_print, large_corner),
    ):
        files[letters_file(deck)] = letters(corner)
        files |= {face_file(deck, face): draw_face(face // 13, face % 13 + 1) for face in range(52)}
    return files | {SHEET: indices()}


def main() -> None:
    for name, text in drawings().items():
        path = asset(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
