"""The explorer for a text of the reader's own: two Markov chains of different order."""

import numpy as np

from ...data.english import Text, to_symbols
from ...data.reading.files import read_text
from ...predictors.markov import markov
from ..controls.basic import Choice, Control, Slider
from .base import DataExplorer, Entry, Progress, Settings
from .reports import text_preview
from .source import Source, SourceControl

ALPHABETS = {
    "the bytes that occur": "used",
    "all 256 bytes": "bytes",
    "a to z and space": "letters",
}
ORDER = Slider("order", range(7), 1)


class TextExplorer(DataExplorer[Text]):
    """It opens on `example`."""

    live = 200_000

    def __init__(self, example: Source) -> None:
        reading: dict[str, Control] = {
            "source": SourceControl(example, "or paste a text"),
            "alphabet": Choice("alphabet", ALPHABETS),
        }
        orders = {
            "simple": ORDER.named("simple model's order"),
            "rich": ORDER.named("rich model's order").at(2),
        }
        super().__init__(reading, orders)

    def read(self, settings: Settings) -> tuple[Text, int]:
        source, alphabet = settings["source"], settings["alphabet"]
        words = self.remembered("words", source, lambda: read_text(source.file))
        text = self.remembered("symbols", (source, alphabet), lambda: to_symbols(words, alphabet))
        self.preview.value = text_preview(source.name, words, len(text.symbols), len(text.alphabet))
        if not words:
            raise ValueError("the text is empty")
        letters = [c for c in words[:20_000] if c.isalpha()] if alphabet == "letters" else []
        if sum(not c.isascii() for c in letters) > len(letters) / 4:
            raise ValueError("many of the letters are not among a to z. Choose another alphabet")
        if settings["simple"] >= settings["rich"]:
            raise ValueError("the rich model needs a higher order than the simple model")
        return text, len(text.symbols)

    def enter(self, data: Text, settings: Settings, progress: Progress) -> Entry:
        symbols, low, high = data.symbols, settings["simple"], settings["rich"]
        if settings["shuffle"]:
            symbols = np.random.default_rng(settings["seed"]).permutation(symbols)
        simple = markov(symbols, low, len(data.alphabet))
        progress(0.5)
        return Entry(
            (f"order {low}", f"order {high}"), simple, markov(symbols, high, len(data.alphabet))
        )
