"""Timings, each beside its baseline in one run: `make bench`. docs/speed.md has the results."""
