"""What a launch asks for. A second launch hands this to the first as JSON."""

from typing import NamedTuple

from qt_solitaire.records.record import Record, parse_record
from qt_solitaire.records.values import JsonObject, RecordError
from qt_solitaire.rules.deals import parse_deal_number
from qt_solitaire.rules.games import GAMES


class Request(NamedTuple):
    record: Record | None = None
    game: str | None = None
    deal: int | None = None
    fullscreen: bool = False

    def to_json(self) -> JsonObject:
        return self._asdict() | {"record": self.record and self.record.to_json()}


def parse_request(data: object) -> Request:
    """Raises RecordError."""
    if not isinstance(data, dict):
        raise RecordError("a request is a JSON object")
    record = parse_record(data["record"]) if data.get("record") else None
    if record:
        record.final_position()
    game = str(data.get("game"))
    deal = parse_deal_number(str(data.get("deal")))
    return Request(record, game if game in GAMES else None, deal, data.get("fullscreen") is True)
