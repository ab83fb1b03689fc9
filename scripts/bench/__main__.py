"""Run every benchmark, or those named: `make bench ARGS=startup`."""

from __future__ import annotations

import importlib
import os
import pkgutil
import sys
import tempfile
import time
from pathlib import Path


def main(wanted: list[str]) -> None:
    found = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.name[0] != "_"]
    if unknown := set(wanted) - set(found):
        sys.exit(f"No benchmark named {', '.join(sorted(unknown))}. There are: {', '.join(found)}.")
    print(f"{'':<64}{'SDK':>14}{'baseline':>14}{'ratio':>8}{'at most':>9}")
    for name in wanted or found:
        start = time.perf_counter()
        for row in importlib.import_module(f"{__package__}.{name}").measure():
            ratio = row.value / row.baseline
            verdict = "" if row.limit is None else f"{row.limit:>9.2f}{'  MISSED' if ratio > row.limit else ''}"
            figures = "".join(f"{f'{figure:.4g} {row.unit}':>14}" for figure in (row.value, row.baseline))
            print(f"{row.name:<64}{figures}{ratio:>8.2f}{verdict}", flush=True)
        print(f"({name} took {time.perf_counter() - start:.0f} s)", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as state:  # The snapshots of throwaway projects stay out of the user's folder.
        os.environ["OPENCORVUS_SDK_STATE_DIR"] = state
        main(sys.argv[1:])
