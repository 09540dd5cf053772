"""From the reader's own file to zeros and ones. docs/your-data.md lists the forms.

    files ──▶ rows ──▶ header, table ──▶ values, dates ──▶ series
    decode    split    name the columns  give meaning      keep in step

`cells` says what one cell looks like on its own.
"""
