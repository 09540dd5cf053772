"""Stage two (thesis §4.1.2): several arrays of bits per outcome go in, and one comes out.

Infinite losses follow one rule. Whatever gave the outcome probability 0 loses all its weight.
If that would leave nothing, the outcome costs inf and the weights move as if all models had
agreed on it.
"""
