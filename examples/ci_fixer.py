"""Fix failing tests side by side, each in a worktree of its own, under one policy and one budget.

    python examples/ci_fixer.py tests/test_cart.py::test_total tests/test_dates.py --out fixes

Run it in a git repository with pytest. It leaves the checkout alone, and writes a patch for each fix and `report.md`.
It exits with 1 if a test is left failing.
"""

import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from opencorvus import Budget, Changes, LimitExceededError, OpenCorvus, Policy, TurnError
from opencorvus.worktrees import Worktree

# The agent may change the code, but not the tests that judge it.
POLICY = Policy(edit=["*.py", "!test_*.py", "!*_test.py", "!conftest.py"], commands=["git diff *"], hide=[".env*"])
ATTEMPTS = 2


@dataclass
class Fix:
    test: str
    outcome: str = "not fixed"
    attempts: int = 0
    cost: float = 0.0
    changes: Changes | None = None


def failure_of(test: str, worktree: Worktree[OpenCorvus]) -> str | None:
    """Return pytest's output if the test fails.

    This runs the agent's code, so give the job only the secrets that it needs.
    """
    command = [sys.executable, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider", test]
    env = os.environ | worktree.env  # This makes an editable install import the worktree's code.
    try:
        done = subprocess.run(
            command, cwd=worktree.path, env=env, capture_output=True, text=True, errors="replace", timeout=600
        )
    except subprocess.TimeoutExpired:
        return "The test did not end."
    return (done.stdout + done.stderr)[-4000:] if done.returncode else None


def fix(client: OpenCorvus, test: str, budget: Budget) -> Fix:
    job = Fix(test)
    with client.worktrees.create() as worktree:
        failure = failure_of(test, worktree)
        if failure is None:
            return Fix(test, "passes already")
        thread = worktree.client.threads.start(title=test, policy=POLICY, append_instructions="Change little.")
        while job.attempts < ATTEMPTS:
            job.attempts += 1
            try:
                result = thread.run(f"Make {test} pass. It last failed with:\n{failure}", budget=budget, timeout=900)
            except TurnError as error:
                job.cost += error.result.usage.cost
                job.outcome = "over budget" if isinstance(error, LimitExceededError) else error.code
                break
            job.cost += result.usage.cost
            failure = failure_of(test, worktree)
            if failure is None:
                job.outcome, job.changes = "fixed", thread.changes()
                break
            thread.rollback(result.id)
    return job


def write_results(fixes: list[Fix], budget: Budget, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    lines = ["# Fixes", "", "| Test | Outcome | Attempts | Cost | Patch |", "|---|---|---|---|---|"]
    for number, job in enumerate(fixes, 1):
        patch = ""
        if job.changes:
            name = f"{number}-{re.sub(r'[^A-Za-z0-9_]+', '-', job.test)[-80:]}.patch"
            (out / name).write_bytes(job.changes.patch)
            patch = f"[{job.changes}]({name})"
        lines.append(f"| `{job.test}` | {job.outcome} | {job.attempts} | ${job.cost:.4f} | {patch} |")
    lines += ["", f"Spent ${budget.used.usd:.4f} of ${budget.usd:.2f}.", ""]
    (out / "report.md").write_text("\n".join(lines), "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description="Fix failing tests in parallel worktrees.")
    parser.add_argument("tests", nargs="+", help="pytest's ids of the failing tests")
    parser.add_argument("--out", type=Path, default=Path("fixes"), help="where the patches and the report go")
    parser.add_argument("--usd", type=float, default=2.0, help="the budget for all of them")
    arguments = parser.parse_args()

    budget = Budget(usd=arguments.usd)
    with OpenCorvus.embedded(directory=".") as client, ThreadPoolExecutor(4) as pool:
        fixes = list(pool.map(lambda test: fix(client, test, budget), arguments.tests))
    write_results(fixes, budget, arguments.out)
    print((arguments.out / "report.md").read_text("utf-8"))
    return 0 if all(job.outcome in ("fixed", "passes already") for job in fixes) else 1


if __name__ == "__main__":
    sys.exit(main())
