"""Example data from installed packages, and the reader's own files."""

from .cars import Cars, car_fuel
from .english import Text, python_reference, to_symbols
from .rain import Rain, seattle_rain
from .reading.files import read_text
from .reading.series import Series, read_outcomes
from .reading.table import Table, read_table
