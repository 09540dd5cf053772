"""What comes out of an explorer: marks make a plot, and a canvas turns that into plotly's JSON."""
