"""How often players that see no hidden card reach the shipped challenges, in fresh tries."""

import argparse
from datetime import date, timedelta
from random import Random

from qt_solitaire.exercises.challenges import TIERS, challenges_of, tier_name
from resources.generators.challenges.fitting import reached, start_of
from resources.generators.challenges.player import CAREFUL, CARELESS

PLAYERS = {"careless": CARELESS, "careful": CAREFUL, "no slips": 0}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=371)
    days = [challenges_of(date(2027, 1, 1) + timedelta(n)) for n in range(parser.parse_args().days)]
    chance = Random(0)
    for tier in TIERS:
        shares = []
        for name, slips in PLAYERS.items():
            wins = sum(
                bool(reached(start_of(game, deal, goal), [goal], slips, chance))
                for _, _, game, deal, goal in (day[tier] for day in days)
            )
            shares.append(f"{name} {wins / len(days):.0%}")
        print(f"{tier_name(tier)}: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    main()
