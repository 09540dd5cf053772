"""How the benchmarks take a time and print a comparison."""

from collections.abc import Callable
from statistics import median
from time import perf_counter


def seconds(job: Callable[[], object]) -> float:
    before = perf_counter()
    job()
    return perf_counter() - before


def interleaved(*jobs: Callable[[], float], rounds: int = 5) -> list[float]:
    """The median of what each job returns, taking turns, after a round to warm up."""
    results = [[job() for job in jobs] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*results[1:], strict=True)]


def compare(job: str, ours: float, baseline: float, target: float | None, unit: str = "ms") -> None:
    ratio = baseline / ours
    verdict = f"target {target:g}×: {'met' if ratio >= target else 'MISSED'}" if target else ""
    print(f"{job:58}{ours:9.1f} v.{baseline:9.1f} {unit} {ratio:8.2f}×  {verdict}", flush=True)


def race(
    job: str, ours: Callable[[], object], baseline: Callable[[], object], target: float | None
) -> None:
    fast, slow = interleaved(lambda: seconds(ours), lambda: seconds(baseline))
    compare(job, 1000 * fast, 1000 * slow, target)
