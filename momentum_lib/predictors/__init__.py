"""Stage one (thesis §4.1.2): a model turns outcomes into bits per outcome, −log₂ p(xₜ | past).

Any array of that kind can enter stage two, so a predictor of your own needs no base class.
"""
