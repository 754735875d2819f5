"""QEMU is killed, so the guest loses whatever it had not synced."""

import re
import time
from contextlib import closing
from random import Random

from ratscrew_pi.store.memory import Memory
from ratscrew_pi.store.settings import Settings

from .owner import ATTRACT, DATA

CUTS = 10
GAME_S = 5


def test_it_boots_and_no_result_that_was_shown_is_lost(cabinet, tmp_path):
    with closing(Memory(tmp_path)) as memory:
        memory.save_settings(Settings("slapjack", {"time_limit_s": GAME_S}))
    cabinet.switch_on()
    cabinet.put_saved_data(tmp_path / "ratscrew.db")
    cabinet.run("systemctl start ratscrew")

    lots, shown, games = Random(0), 0, []
    for cut in range(CUTS):
        if re.match(ATTRACT, cabinet.see(f"{ATTRACT}|carry on")[0], re.IGNORECASE):
            cabinet.slap(1)
        else:
            cabinet.choose("carry on")
        if cut % 4 == 1:
            cabinet.see("your turn|to play .* sobek|anubis.*0:0")
            time.sleep(lots.uniform(0, GAME_S / 2))
        else:
            cabinet.see("winner|most cards")
            shown += 1
        cabinet.cut_power()

        cabinet.switch_on()
        finished_before = [game for game in games if game["finished"]]
        games = cabinet.stats()["games"]
        finished = [game for game in games if game["finished"]]
        assert finished[: len(finished_before)] == finished_before
        assert len(finished) >= shown, f"cut {cut + 1} lost a result"
        shown = len(finished)

    cabinet.see(f"{ATTRACT}|carry on")
    print(f"\n{CUTS} power cuts, {shown} results, {len(games)} games")
    assert "damaged" not in cabinet.run(f"ls {DATA}")
