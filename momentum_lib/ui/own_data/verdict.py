"""A contest on the reader's data, in plain words."""

import numpy as np

from ..._checks import Floats
from ...analysis.chance import Yardsticks
from ...analysis.contest import Contest
from ...analysis.size import TIE, finite_part, measure_momentum
from ..figures.leads import lead_sentence

#: A size stands out if at most this share of all sequences, the real one included, reach it.
RARE = 0.05
FEW_OUTCOMES = 100


def verdict(
    contest: Contest, against: Yardsticks | None = None, failure: str = "", shuffled: bool = False
) -> str:
    """`failure` says which model paid infinitely many bits, if one did.

    >>> from ...analysis.contest import run_contest
    >>> verdict(run_contest([2, 2], [1, 1]))[:47]
    'No momentum here. But n = 2 is too few to tell.'
    """
    opening = f"Cut short. {failure}" if failure else _headline(contest.lead, against)
    lead = finite_part(contest.lead)
    who = "Until then, the simple model" if failure else "The simple model"
    story = lead_sentence(lead, who) if len(lead) else ""
    size = measure_momentum(contest.lead).size
    held = "" if against is None else _held_against(size, against)
    if against and opening == "Momentum." and not shuffled and _stands_out(size, against.shuffled):
        held += " So the order of the rows matters."
    n = len(contest.lead)
    few = f"But n = {n} is too few to tell." * (n < FEW_OUTCOMES and not failure)
    gain = _gain(contest, "Over all rows, the" if failure else "The")
    parts = "(Shuffled.)" * shuffled, opening, few, story, _fall(lead), held, gain
    return " ".join(filter(None, parts))


def _headline(lead: Floats, against: Yardsticks | None) -> str:
    found = measure_momentum(lead)
    if found.status == "no lead":
        return "No momentum here."
    if found.status == "not caught up yet":
        return "Not caught up yet."
    if lead[-1] > TIE:
        return "Not caught up yet, or not for good."
    if against is not None and not _stands_out(found.size, against.chance):
        return "No momentum here that chance would not explain."
    return "Momentum."


def _fall(lead: Floats) -> str:
    """A lead that has not been caught may be well into region B."""
    top = lead.max(initial=0)
    if not top or lead[-1] <= TIE or top - lead[-1] < max(1, top / 10):
        return ""
    if top == measure_momentum(lead).size:
        return ""
    return f"Its lead has fallen from {top:,.2f} bits at n = {lead.argmax() + 1:,}."


def _held_against(size: float, against: Yardsticks) -> str:
    chance, shuffled = against
    if size == 0:
        return (
            f"So the size is 0, where chance gives {chance.mean():,.1f} bits on average and "
            f"shuffling {shuffled.mean():,.1f}."
        )
    return (
        f"Chance reaches that size in {_reach(size, chance)} of {len(chance)} tries, and shuffling "
        f"in {_reach(size, shuffled)} of {len(shuffled)}. The shuffles average "
        f"{shuffled.mean():,.1f} bits."
    )


def _gain(contest: Contest, the: str) -> str:
    gain = contest.saved("Switch-Point procedure")[-1]
    if not np.isfinite(gain):
        return "Bayes pays infinitely many bits, so there is no gain to measure."
    change = "gains" if gain >= 0 else "loses"
    return f"{the} Switch-Point procedure {change} {abs(gain):,.2f} bits against Bayes."


def _reach(size: float, sizes: Floats) -> int:
    return int(np.sum(sizes >= size - TIE))


def _stands_out(size: float, sizes: Floats) -> bool:
    return (_reach(size, sizes) + 1) / (len(sizes) + 1) <= RARE
