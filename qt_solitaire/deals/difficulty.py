"""The name under which a game's figures are kept."""

from qt_solitaire.rules.description import Rules


def rules_id(rules: Rules) -> str:
    return f"{rules.game}-{rules.scoring}"
