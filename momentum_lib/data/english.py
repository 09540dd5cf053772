"""Real English that every Python has: its own language reference, as shown by `help()`."""

import re
from dataclasses import dataclass

import numpy as np

from .._checks import Ints

ALPHABETS = ("bytes", "used", "letters")
_PLAIN = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")


@dataclass(frozen=True, eq=False)
class Text:
    """Symbol i stands for the byte `alphabet[i]`."""

    symbols: Ints
    alphabet: bytes


def python_reference() -> str:
    """About half a million characters, in ASCII. It differs a little between versions of Python.

    Curly quotes and dashes are made plain, and other characters beyond ASCII are left out. They
    are rare, but would make the alphabet half as large again in some versions as in others.

    >>> python_reference()[:22]
    'The "assert" statement'
    """
    from pydoc_data.topics import topics

    text = "".join(topics[name] for name in sorted(topics))
    return text.translate(_PLAIN).encode("ascii", "ignore").decode()


def to_symbols(text: str, alphabet: str = "bytes") -> Text:
    """Number the symbols of a text from 0 up, for `markov`, in one of three alphabets.

    - "bytes": the text in UTF-8, over all 256 values of a byte.
    - "used": the same, over only the values that occur in it.
    - "letters": a to z in lower case, with one space for each run of anything else.

    >>> to_symbols("banana", "used")
    Text(symbols=array([1, 0, 2, 0, 2, 0]), alphabet=b'abn')
    >>> to_symbols("A, b", "letters").symbols
    array([1, 0, 2])
    """
    if not isinstance(text, str):
        raise ValueError(f"text must be a string, but it is of type {type(text).__name__}")
    if alphabet not in ALPHABETS:
        raise ValueError(f"alphabet must be one of {ALPHABETS}, but alphabet is {alphabet!r}")
    if alphabet == "letters":
        data, values = re.sub("[^a-z]+", " ", text.lower()).encode(), b" abcdefghijklmnopqrstuvwxyz"
    else:
        data = text.encode()
        values = bytes(sorted(set(data)) if alphabet == "used" else range(256))
    numbered = data.translate(bytes.maketrans(values, bytes(range(len(values)))))
    return Text(np.frombuffer(numbered, dtype=np.uint8).astype(np.int64), values)
