"""What a player can choose, with the defaults."""

from dataclasses import dataclass, field

from qt_solitaire.rules.games import STANDARD


@dataclass(frozen=True)
class Settings:
    deck: str = "classic"
    """One of ours, or the path of an SVG deck."""
    four_colour: bool = False
    back: str = "royal"
    """One of ours, "deck" for the deck's own, or the path of a picture."""
    table: str = "green"
    """A felt, or #rrggbb."""
    left_handed: bool = False
    animation: str = "normal"
    """off, slow, normal or fast."""
    show_score: bool = True
    show_clock: bool = True
    language: str = ""
    """A code such as "de"; empty follows the system."""

    volume: int = 70
    muted: bool = False

    draw_mode: int = 1
    scoring: str = STANDARD
    vegas_balance: bool = False
    send_safe_cards: bool = False
    pick_then_place: bool = False

    fair_hints_only: bool = False
    live_verdict: bool = False
    grades: dict[str, str] = field(default_factory=dict)
    """Game id to easy, medium or hard; a game that is absent gets any deal."""

    window: tuple[int, int, int, int] | None = None
    """x, y, width and height when neither maximised nor full screen."""
    maximised: bool = False
    fullscreen: bool = False
    help_offered: bool = False
