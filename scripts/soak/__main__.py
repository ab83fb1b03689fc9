"""Run a soak test, and exit with 1 if it finds a problem.

Use `make soak ARGS="faults --runs 400 --seed 1"` or `make soak ARGS="crowd --runs 2000"`.
"""

from __future__ import annotations

import argparse
import asyncio
import sys

from opencorvus.testing import Sandbox

from .crowd import crowd
from .faults import faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["faults", "crowd"], nargs="?", default="faults")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="the seed for the random faults")
    parser.add_argument("--kind", choices=["opencode", "opencorvus"], default="opencode")
    options = parser.parse_args()
    with Sandbox(kind=options.kind) as sandbox:
        work = crowd(sandbox, options.runs) if options.check == "crowd" else faults(sandbox, options.runs, options.seed)
        problems = asyncio.run(work)
    sys.exit("\n".join(problems[:20]) or None)


if __name__ == "__main__":
    main()
