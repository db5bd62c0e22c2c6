"""What a launch asks for. A second launch hands this to the first as JSON."""

from datetime import date
from typing import NamedTuple

from qt_solitaire.play.days import parse_day
from qt_solitaire.records.record import Record, own_rules, parse_record
from qt_solitaire.records.values import JsonObject, RecordError
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.deals import parse_deal_number
from qt_solitaire.rules.description import Rules

TOKEN = "XDG_ACTIVATION_TOKEN"


class Request(NamedTuple):
    record: Record | None = None
    game: str | None = None
    deal: int | None = None
    fullscreen: bool = False
    daily: date | None = None
    file: str | None = None
    """A file for the window to open as its Open dialog does, with the same questions and error messages."""
    library: bool = False
    rules: Rules | None = None
    """In place of `game`, a game from a file. It joins the library."""
    activation_token: str | None = None
    """Wayland raises a window only with the token that the desktop gave to the launch."""

    def to_json(self) -> JsonObject:
        record, daily = self.record and self.record.to_json(), self.daily and self.daily.isoformat()
        return self._asdict() | {
            "record": record,
            "daily": daily,
            "rules": self.rules and self.rules.own_keys,
        }


def parse_request(catalogue: Catalogue, data: object) -> Request:
    """Raises RecordError."""
    if not isinstance(data, dict):
        raise RecordError("a request is a JSON object")
    record = parse_record(data["record"], catalogue) if data.get("record") else None
    if record:
        record.final_position()
    game = str(data.get("game"))
    deal = parse_deal_number(str(data.get("deal")))
    daily = parse_day(str(data.get("daily")))
    return Request(
        record,
        game if game in catalogue else None,
        deal,
        data.get("fullscreen") is True,
        daily,
        _text(data.get("file")),
        data.get("library") is True,
        own_rules(data["rules"], catalogue) if data.get("rules") else None,
        _text(data.get("activation_token")),
    )


def _text(value: object) -> str | None:
    return value if isinstance(value, str) and "\0" not in value else None
