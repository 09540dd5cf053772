"""How large the momentum phenomenon is: on one sequence, in expectation, and by simulation.

The *lead* is always L_rich − L_simple, cumulative: positive while the simple model is ahead.
Element i of a curve belongs to sample size n = i + 1.
"""
