"""From the reader's own file to zeros and ones. docs/your-data.md lists the forms.

    files ──▶ rows ──▶ header, table ──▶ values, forecasts, dates ──▶ order, series
    decode    split    name the columns  give the cells a meaning     keep the rows in step

`cells` says what one cell looks like on its own.
"""
