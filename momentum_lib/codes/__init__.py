"""Codes, their lengths, and what they cost on average (thesis §1.2)."""
