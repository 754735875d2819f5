"""The seats round the cabinet: who can play, and how a game is set up for them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from ratscrew_pi.cabinet.session import Session, computer_at
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.engine.match import Match
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.engine.setup import Hands, Setup, fresh_deal
from ratscrew_pi.games import plugin_for
from ratscrew_pi.games.names import title_of
from ratscrew_pi.hal.inputs import Inputs
from ratscrew_pi.hardware import SEATS
from ratscrew_pi.store.settings import Settings


@dataclass(frozen=True)
class Seating:
    inputs: Inputs
    names: Mapping[int, str]
    presets: Mapping[str, Rules]

    @property
    def pads(self) -> dict[int, Player]:
        """The seats that a person can take."""
        return {
            seat: Player(
                seat,
                self.names.get(seat) or f"Player {seat}",
                has_flip_button=pad.has_flip_button,
                slap_key=pad.slap_key,
                flip_key=pad.flip_key,
            )
            for seat, pad in self.inputs.pads.items()
        }

    @property
    def keyboard(self) -> bool:
        return any(pad.slap_key for pad in self.inputs.pads.values())

    @property
    def flip_buttons(self) -> bool:
        return any(pad.has_flip_button for pad in self.inputs.pads.values())

    def seat_or_first(self, seat: int) -> int:
        """For a press that may have come from no seat."""
        return seat if seat in self.inputs.pads else min(self.inputs.pads)

    def line_up(self, people: Collection[int], computers: int) -> tuple[Player, ...]:
        """Computers sit opposite people first, and make the game up to two."""
        vacant = [seat for seat in SEATS if seat not in people]
        vacant.sort(key=lambda seat: (seat + 1) % len(SEATS) + 1 not in people)
        players = [self.pads[seat] for seat in people] + [
            computer_at(seat) for seat in vacant[: max(computers, 2 - len(people))]
        ]
        return tuple(sorted(players, key=lambda player: player.seat))

    def deal(
        self, line_up: tuple[Player, ...], settings: Settings, seed: int, last_leader: int = 0
    ) -> Session:
        rules = settings.rules(self.presets)
        players = tuple(
            player if player.computer or rules.calm else with_handicap(player, settings)
            for player in line_up
        )
        seats = [player.seat for player in players]
        leader = next((seat for seat in seats if seat > last_leader), seats[0])
        hands = fresh_deal(rules, seats, leader, seed)
        setup = replace(
            self.setup(players, rules, hands, seed), leader=leader, speed=settings.speed
        )
        return Session(Match(setup), players, title_of(settings.preset_in(self.presets)))

    def setup(self, players: tuple[Player, ...], rules: Rules, hands: Hands, seed: int) -> Setup:
        """For a live game on this cabinet's pads."""
        return Setup(
            plugin_for(rules).game,
            rules,
            hands,
            players[0].seat,
            seed,
            auto_flip=frozenset(p.seat for p in players if not (p.has_flip_button or p.computer)),
            computers=frozenset(p.seat for p in players if p.computer),
            handicap_us={player.seat: player.handicap_ms * 1000 for player in players},
            live=True,
            race_window_us=self.inputs.race_window_us,
        )

    def reseat(self, players: tuple[Player, ...]) -> tuple[Player, ...] | None:
        """A saved game's players with today's keys, or None if their pads are gone."""
        seated = []
        for player in players:
            pad = player if player.computer else self.pads.get(player.seat)
            if pad is None or player.has_flip_button > pad.has_flip_button:
                return None
            seated.append(replace(player, slap_key=pad.slap_key, flip_key=pad.flip_key))
        return tuple(seated)


def with_handicap(player: Player, settings: Settings) -> Player:
    return replace(player, handicap_ms=settings.handicap_ms[player.seat - 1])
