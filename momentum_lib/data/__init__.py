"""Example data from installed packages, and the reader's own files."""

from .rain import Rain, seattle_rain
