"""One colour and one dash for each model, in the whole course.

All colours but violet and olive are Okabe and Ito's, which readers with colour blindness can
tell apart. The dashes do the same job for those two, and on a washed-out projector.
"""

from dataclasses import dataclass

BLUE, VERMILION, GREEN = "#0072b2", "#d55e00", "#009e73"
PINK, AMBER, SKY, GREY = "#cc79a7", "#e69f00", "#56b4e9", "#858585"
VIOLET, OLIVE = "#8a6fd6", "#999933"


@dataclass(frozen=True)
class Style:
    name: str
    colour: str
    dash: str = "solid"
    width: float = 2.5

    def tint(self, opacity: float) -> str:
        red, green, blue = bytes.fromhex(self.colour[1:])
        return f"rgba({red},{green},{blue},{opacity})"


SIMPLE = Style("simple model", BLUE, "14px,5px")
RICH = Style("rich model", VERMILION)
BAYES = Style("Bayes", PINK, "3px,3px", width=3)
SWITCH_CODE = Style("Switch-Point code", GREEN, "8px,4px")
PROCEDURE = Style("Switch-Point procedure", AMBER, "11px,3px,3px,3px")
SWITCH_DISTRIBUTION = Style("switch distribution", SKY, "24px,3px,7px,3px")
FIXED_SHARE = Style("fixed share", VIOLET, "18px,4px")
PAST_POSTERIORS = Style("mixing past posteriors", OLIVE, "6px,2px")

#: An approximation, a bound or the truth: whatever a curve is held against.
GUIDE = Style("", GREY, "5px,5px", width=2)
#: The same, where dashes would pass for a model's.
LEVEL = Style("", GREY)
#: A quantity that belongs to no model, or the reader's own choice.
PLAIN = Style("", SKY)
#: Several unnamed things side by side, such as Markov orders.
SERIES = tuple(
    Style("", style.colour, style.dash)
    for style in (SIMPLE, RICH, SWITCH_CODE, BAYES, PROCEDURE, Style("", SKY, "2px,6px"), GUIDE)
)
