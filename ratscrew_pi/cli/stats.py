"""List the saved games and the hall of fame."""

import argparse
import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from ratscrew_pi.cabinet.fame import boards
from ratscrew_pi.cli import options
from ratscrew_pi.display.wording import listed, minutes, plural
from ratscrew_pi.store.memory import reading
from ratscrew_pi.store.snapshot import Fame

RECENT_GAMES = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print every game, as JSON")
    options.add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    with reading(args.data_dir) as database:
        games, fame = database.games(), database.fame()
    if args.json:
        honours = {
            "fastest_slaps": [{"name": name, "us": us} for name, us in fame.fastest_slaps_us],
            "closest_finishes": [{"name": name, "us": us} for name, us in fame.closest_finishes_us],
            "wins": [{"name": name, "games": wins} for name, wins in fame.wins],
        }
        print(json.dumps({"games": games, **honours}))
    elif games:
        print("\n".join(map(options.printable, _report(games, fame))))
    else:
        print(f"No games are saved in {args.data_dir} yet.")
    return 0


def _report(games: list[dict[str, Any]], fame: Fame) -> Iterator[str]:
    more = f"; the last {RECENT_GAMES} (--json lists all)" if len(games) > RECENT_GAMES else ""
    yield f"{plural(len(games), 'game')} saved{more}"
    for game in games[-RECENT_GAMES:]:
        started = datetime.fromisoformat(game["started"]).astimezone()
        winners = listed([player["name"] for player in game["players"] if player["won"]])
        outcome = f"won by {winners}" if winners else "unfinished"
        length = minutes(int(game["seconds"]))
        yield f"{game['id']:>6}  {started:%Y-%m-%d %H:%M} {length:>6}  {game['title']}, {outcome}"
    for title, honours in boards(fame):
        yield from ("", title, *(f"{each.figure:>10}  {each.name}" for each in honours))
