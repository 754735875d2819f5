"""The chart's counts: for each kind of pad, a row for each gap."""

import json

from ratscrew_pi.bench.outcomes import GAPS_US, at_gap
from ratscrew_pi.bench.pads import MODELS

OUTCOMES = ("right", "dead_heats", "wrong")
_FIELDS = ("gap_us", "races", *OUTCOMES)


def modelled():
    return {kind: [at_gap(kind, gap_us) for gap_us in GAPS_US] for kind in MODELS}


def from_the_rig(output):
    """The rows in the last line that `make race-hits` prints."""
    try:
        summary = json.loads(output.strip().rpartition("\n")[2])
        rows = [{field: int(row[field]) for field in _FIELDS} for row in summary["by_gap"]]
    except (ValueError, LookupError, TypeError):
        raise ValueError("its last line is not the JSON that `make race-hits` ends with") from None
    if not rows:
        raise ValueError("it has no races")
    for row in rows:
        gap_us, judged = row["gap_us"], sum(row[outcome] for outcome in OUTCOMES)
        if gap_us not in GAPS_US:
            raise ValueError(f"the chart has no column for {gap_us} µs; add it to GAPS_US")
        # A missed hit must not vanish from a chart that has no colour for it.
        if not 0 < judged == row["races"]:
            raise ValueError(f"{judged} of its {row['races']} races at {gap_us} µs were judged")
    return rows


def dumps(counts):
    """A line for each row, so that a change reads well in a diff."""
    kinds = (
        f'  "{kind}": [\n' + ",\n".join(f"    {json.dumps(row)}" for row in rows) + "\n  ]"
        for kind, rows in counts.items()
    )
    return "{\n" + ",\n".join(kinds) + "\n}\n"
