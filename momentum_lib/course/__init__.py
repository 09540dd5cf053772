"""The chapters as files: where they ship, the reader's copy, and how Jupyter saves it."""
