"""The form in which the library compares texts."""

import unicodedata


def folded(text: str) -> str:
    """Without case, accents and punctuation: "bakers" finds Baker's Game."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("-", " "))
    return " ".join("".join(letter for letter in letters if letter.isalnum() or letter.isspace()).split())
