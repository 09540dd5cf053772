"""A contest on the reader's data, in plain words."""

import numpy as np

from ..._checks import Floats
from ...analysis.chance import Yardsticks
from ...analysis.contest import Contest
from ...analysis.size import TIE, finite_part, measure_momentum
from ..leads import lead_sentence

#: A size stands out if at most this share of all sequences, the real one included, reach it.
RARE = 0.05


def verdict(
    contest: Contest, against: Yardsticks | None = None, failure: str = "", shuffled: bool = False
) -> str:
    """`failure` says which model paid infinitely many bits, if one did.

    >>> from ...analysis.contest import run_contest
    >>> verdict(run_contest([2, 2], [1, 1]))[:47]
    'No momentum here. The simple model never leads,'
    """
    opening = f"Cut short. {failure}" if failure else _headline(contest.lead, against)
    lead = finite_part(contest.lead)
    who = "Until then, the simple model" if failure else "The simple model"
    story = lead_sentence(lead, who) if len(lead) else ""
    size = measure_momentum(contest.lead).size
    held = "" if against is None else _held_against(size, against)
    if against is not None and not shuffled and _stands_out(size, against.shuffled):
        held += " So the order of the rows matters."
    return " ".join(filter(None, ["(Shuffled.)" * shuffled, opening, story, held, _gain(contest)]))


def _headline(lead: Floats, against: Yardsticks | None) -> str:
    found = measure_momentum(lead)
    if found.status == "no lead":
        return "No momentum here."
    if found.status == "not caught up yet":
        return "Not caught up yet."
    by_chance = against is not None and not _stands_out(found.size, against.chance)
    if lead[-1] > (TIE if by_chance else found.size):
        return "Not caught up yet, or not for good."
    return "No momentum here that chance would not explain." if by_chance else "Momentum."


def _held_against(size: float, against: Yardsticks) -> str:
    chance, shuffled = against
    if size == 0:
        return (
            f"So the size is 0, where chance gives {chance.mean():,.1f} bits on average and "
            f"shuffling {shuffled.mean():,.1f}."
        )
    return (
        f"Chance reaches that size on {_reach(size, chance)} of {len(chance)} tries. Shuffling "
        f"does on {_reach(size, shuffled)}, and gives {shuffled.mean():,.1f} bits on average."
    )


def _gain(contest: Contest) -> str:
    gain = contest.saved("Switch-Point procedure")[-1]
    if not np.isfinite(gain):
        return "Bayes pays infinitely many bits, so there is no gain to measure."
    change = "gains" if gain >= 0 else "loses"
    return f"The Switch-Point procedure {change} {abs(gain):,.2f} bits against Bayes."


def _reach(size: float, sizes: Floats) -> int:
    return int(np.sum(sizes >= size - TIE))


def _stands_out(size: float, sizes: Floats) -> bool:
    return (_reach(size, sizes) + 1) / (len(sizes) + 1) <= RARE
