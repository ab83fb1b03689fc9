"""Fix failing tests side by side, each in a confined worktree of its own, under one budget.

    python examples/ci_fixer.py tests/test_cart.py::test_total tests/test_dates.py --out fixes

Run it on Linux with bubblewrap, in a git repository that uses pytest. It leaves your files alone, and writes a patch
for each fix, and `report.md`. It exits with 1 if a test still fails.
"""

import argparse
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from opencorvus import Budget, OpenCorvus, Policy, TurnError

# The agent may change the code, but not the tests that judge it.
POLICY = Policy(edit=["*.py", "!test_*.py", "!*_test.py", "!conftest.py", "!tests/"])


def fix(client: OpenCorvus, test: str, budget: Budget, patch: Path) -> tuple[bool, str]:
    """Try to fix one test. Return whether it passes now, and its row of the report."""
    check = shlex.join([sys.executable, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider", test])
    with client.worktrees.create() as worktree:
        before = worktree.client.commands.run(check, timeout=600)
        if before.exit_code == 0:
            return True, f"| `{test}` | passes already | 0 | $0.0000 |"
        thread = worktree.client.threads.start(title=test, policy=POLICY)
        prompt = f"Make {test} pass, and change as little as you can. It fails with:\n{before.output[-4000:]}"
        try:
            result = thread.run(prompt, until=check, max_attempts=2, budget=budget, timeout=900)
        except TurnError as error:
            result, passes, outcome = error.result, False, f"not fixed ({error.code})"
        else:
            patch.write_bytes(thread.changes().patch)
            passes, outcome = True, f"fixed by {patch.name}"
    return passes, f"| `{test}` | {outcome} | {len(result.checks)} | ${result.usage.cost:.4f} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Fix failing tests in parallel worktrees.")
    parser.add_argument("tests", nargs="+", help="pytest's ids of the failing tests")
    parser.add_argument("--out", type=Path, default=Path("fixes"), help="the folder for the patches and the report")
    parser.add_argument("--usd", type=float, default=2.0, help="the budget for all fixes together, in dollars")
    options = parser.parse_args()

    options.out.mkdir(parents=True, exist_ok=True)
    budget = Budget(usd=options.usd)
    with OpenCorvus.embedded(directory=".", confine=True) as client, ThreadPoolExecutor(4) as pool:
        patches = (options.out / f"{number}.patch" for number in range(1, len(options.tests) + 1))
        fixes = list(pool.map(lambda test, patch: fix(client, test, budget, patch), options.tests, patches))
    rows = ["| Test | Outcome | Attempts | Cost |", "|---|---|---|---|", *(row for _, row in fixes)]
    report = "\n".join([*rows, "", f"Spent ${budget.used.usd:.4f} of ${options.usd:.2f}.", ""])
    (options.out / "report.md").write_text(report, "utf-8")
    print(report)
    sys.exit(0 if all(passes for passes, _ in fixes) else 1)
