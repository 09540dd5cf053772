"""Time and peak memory of every public function, at its usual size and at ten times that."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from inspect import isfunction
from typing import Any

import numpy as np

import momentum_lib as ml

from .timing import seconds

#: These take no input that can grow.
FIXED = {"integer_length", "psi_interval", "seattle_rain", "car_fuel", "python_reference"}


def arguments(n: int) -> dict[str, tuple[Any, ...]]:
    """Arguments of size n. Work that is Python per outcome, or many times n, gets a tenth."""
    rng = np.random.default_rng(n)
    y, u, losses = ml.sample_bernoulli(0.55, n, 0), rng.random(n), rng.exponential(size=(3, n))
    few, p, pair = y[: n // 10], u[: n // 10] / u[: n // 10].sum(), tuple(losses[:2])
    counts, x = rng.integers(1, 100, (n // 10, 2)), rng.normal(size=(n // 10, 10))
    leads = np.cumsum(rng.normal(size=(100, n // 100)), axis=1)
    table = ("rain;note\n" + "0,5;a\n0;b\n" * (n // 20)).encode()
    models = (ml.beta_bernoulli, partial(ml.fixed_bernoulli, theta=0.6))

    def forecaster(past: object) -> float:
        return 0.6

    return {
        "sample_bernoulli": (0.5, n, 0),
        "fixed_bernoulli": (y, 0.6),
        "beta_bernoulli": (y, 0.5, 0.5, rng.integers(0, 32, n)),
        "beta_density": (u,),
        "markov": (rng.integers(0, 100, n), 3, 100),
        **dict.fromkeys(["bayes_linear", "plug_in_linear", "recursive_least_squares"], (x, few)),
        **dict.fromkeys(["entropy", "huffman_code", "shannon_fano_lengths"], (p,)),
        **dict.fromkeys(["kraft_sum", "prefix_code"], (ml.shannon_fano_lengths(p),)),
        "divergence": (p, p[::-1]),
        "bernoulli_divergence": (u, 0.6),
        **dict.fromkeys(["log_loss", "arithmetic_encode"], (few, forecaster)),
        "arithmetic_decode": (ml.arithmetic_encode(few, forecaster), len(few), forecaster),
        **dict.fromkeys(["bayes_length", "best_fit_length", "nml_length"], (counts,)),
        "iid_length": (counts, [0.4, 0.6]),
        "multinomial_complexity": (100 * n, 100),
        **dict.fromkeys(["fisher_grid", "uniform_grid"], (n // 10,)),
        **dict.fromkeys(["two_part_length", "two_part_estimate"], (counts, ml.fisher_grid(16))),
        "normal_luckiness_nml": (u,),
        **dict.fromkeys(["bayes", "switch_distribution"], (losses,)),
        **dict.fromkeys(["ordered_switch_code", "ordered_switch_procedure"], (losses,)),
        **{f"switch_point_{name}": pair for name in ("code", "procedure", "posterior")},
        "fixed_share": (losses, 0.01),
        "mix_past_posteriors": (losses[:, : n // 10], 0.01),
        **dict.fromkeys(["lengths_over_orders", "order_insensitive_length"], (few, *models, 10)),
        "measure_momentum": (np.cumsum(pair[1] - pair[0]),),
        "expected_lead": (0.55, n, 32),
        **dict.fromkeys(["expected_switch_lead", "simulate_leads"], (0.55, n // 100)),
        "combine_leads": (leads,),
        "all_counts": (n,),
        "likely_counts": (0.55, n),
        "lead_probability": (0.55, n, 1),
        "behind_probability": (0.55, n),
        "momentum_probability": (0.599, n // 10, 1000 * n, 1),
        **dict.fromkeys(["read_table", "read_outcomes"], (table,)),
        "read_text": (b"caf\xe9 " * (n // 5),),
        "to_symbols": ("word " * (n // 5),),
    }


def cost(job: Callable[[], object]) -> tuple[float, float]:
    """The best of three times, in milliseconds, and the peak memory in megabytes."""
    taken = min(seconds(job) for _ in range(3))
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return 1000 * taken, peak / 1e6


def main() -> None:
    usual, tenfold = arguments(100_000), arguments(1_000_000)
    for name, function in (vars(ml) | vars(ml.data)).items():
        if isfunction(function) and name not in FIXED:
            (ms, mb), (more_ms, more_mb) = (
                cost(partial(function, *sized[name])) for sized in (usual, tenfold)
            )
            print(f"{name:26}{ms:8.2f} ms ×{more_ms / ms:5.1f}{mb:9.2f} MB ×{more_mb / mb:5.1f}")
