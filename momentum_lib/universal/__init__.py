"""Codes for a whole sequence at once, which need not predict outcome by outcome (§1.2.7)."""
