"""Random slaps, the ghosts that they send through the table, and the engine that judges them."""

from dataclasses import replace

from ratscrew_pi.engine.cards import parse_cards
from ratscrew_pi.engine.facts import Taken
from ratscrew_pi.engine.match import Match
from ratscrew_pi.events import Control, Press, in_order
from ratscrew_pi.games import PRESETS
from ratscrew_pi.hardware import SEATS
from tests.engine.script import setup_for
from tests.hal.board.waves import SHAPES, Wave

HARD, SOFT = 400, 40
"""ADC counts: 24 V and 2.4 V at the disc, 20 dB apart."""
CROSSTALK = 10 ** (-26 / 20)

TRIAL_US = 150_000
_TRIALS_BETWEEN_RESTS = 100


def slap(random, seat, at_us, peak, shape=None):
    """Of either polarity. It rings down by 40 dB in 27 to 115 ms, as recorded drum pads do."""
    return Wave(
        seat,
        at_us,
        peak * random.choice((-1, 1)),
        rise_us=random.randint(250, 1000),
        shape=shape or random.choice(list(SHAPES)),
        ring=random.uniform(0.3, 0.6),
        ring_hz=random.randint(200, 1000),
        decay_us=random.randint(6000, 25_000),
    )


def ghosts(random, wave, earliest_us=-500, share=CROSSTALK):
    """A copy on every other pad, either way up, starting within 0.5 ms of `wave`."""
    return [
        replace(
            wave,
            seat=seat,
            at_us=wave.at_us + random.randint(earliest_us, 500),
            peak=wave.peak * share * random.choice((-1, 1)),
        )
        for seat in SEATS
        if seat != wave.seat
    ]


def trials(bench, count):
    """The start of each trial. Now and then the table rests, or its pads would be muted."""
    for trial in range(count):
        if trial % _TRIALS_BETWEEN_RESTS == 0:
            bench.run(400_000)
        yield bench.now_us() + 2000


def pile_taken(presses, shown_us):
    """What the engine makes of these slaps, at a Jack that was shown at `shown_us`."""
    hands = {seat: parse_cards("JS 2S") for seat in SEATS}
    match = Match(setup_for(PRESETS["slapjack"], hands, race_window_us=10_000))
    for press in sorted([Press(shown_us, Control.FLIP, 1), *presses], key=in_order):
        match.play(press)
    match.stop(shown_us + TRIAL_US)
    (taken,) = (fact for fact in match.take_facts() if isinstance(fact, Taken))
    return taken
