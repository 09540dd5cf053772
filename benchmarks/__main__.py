"""python -m benchmarks [library] [scaling] [controls] [browser]; with no name, all of them."""

import sys
from importlib import import_module

if __name__ == "__main__":
    for part in sys.argv[1:] or ["library", "scaling", "controls", "browser"]:
        print(f"\n== {part}", flush=True)
        import_module(f"benchmarks.{part}").main()
