"""Words for the slips that people make most in JSON, for which the parser's own words are no help."""

import json
import re

from qt_solitaire.i18n import tr


def slip(error: json.JSONDecodeError) -> tuple[int, str]:
    """The index of the fault in the text, and its cause."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if before.endswith(",") and after.startswith(("]", "}")):
        return len(before) - 1, tr("JSON allows no comma after the last value")
    if re.match(r",\s*[]}]", after):  # From Python 3.13 on, the parser points at the comma.
        cause = tr("JSON allows no comma after the last value")
    elif after.startswith(("//", "/*", "#")):
        cause = tr("JSON allows no comments")
    elif after.startswith(tuple("'‘’“”„«»")):
        cause = tr("JSON needs straight double quotes")
    elif "\\escape" in error.msg or "\\uXXXX" in error.msg:
        cause = tr("JSON needs each backslash doubled")
    elif after.startswith("\0"):
        cause = tr("not text in UTF-8 or UTF-16")
    elif not after:
        return len(before), tr("the file is cut off")
    else:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return error.pos, cause
