"""Example data from installed packages, and the reader's own files."""

from .cars import Cars, car_fuel
from .english import Text, python_reference, to_symbols
from .files import read_text
from .rain import Rain, seattle_rain
from .series import Series, read_outcomes
from .table import Table, read_table
