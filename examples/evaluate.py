"""Compare models on your own tasks. Each attempt runs in a confined worktree of its own, and all share one budget.

    python examples/evaluate.py tasks.toml --model anthropic/claude-sonnet-4-6 --model openai/gpt-5 --attempts 3

The file has one table for each task. An attempt passes if the task's `check` command succeeds afterwards.

    [rounding]
    prompt = "Totals are sometimes one cent too low. Fix that."
    check = "pytest -q tests/test_cart.py"
    edit = ["src/**"]

Run it on Linux with bubblewrap and the SDK's `cli` extra, in a git repository. It leaves your files alone, and writes
`report.md`, a transcript of each attempt, and the cheapest passing patch for each task.
"""

import argparse
import json
import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from urllib.parse import quote_plus

from rich.console import Console
from rich.progress import track

from opencorvus import Budget, CheckFailedError, OpenCorvus, Policy, TurnError


@dataclass
class Task:
    name: str
    prompt: str
    check: str
    edit: list[str]


@dataclass
class Attempt:
    task: Task
    model: str
    number: int
    outcome: str = "unfinished"  # It stays so if the budget, the time limit or the provider stops the attempt.
    cost: float = 0.0
    patch: bytes = b""


def run_attempt(client: OpenCorvus, attempt: Attempt, budget: Budget, out: Path) -> None:
    if budget.depleted:
        return
    task = attempt.task
    with client.worktrees.create() as worktree:
        policy = Policy(edit=task.edit, commands=[task.check])
        thread = worktree.client.threads.start(title=task.name, model=attempt.model, policy=policy)
        try:
            result = thread.run(task.prompt, until=task.check, max_attempts=1, budget=budget, timeout=900)
            attempt.outcome, attempt.patch = "passed", thread.changes().patch
        except CheckFailedError as error:
            attempt.outcome, result = "failed", error.result
        except TurnError as error:
            result = error.result
        attempt.cost = result.usage.cost
        name = quote_plus(f"{task.name}-{attempt.model}-{attempt.number}.json")
        (out / "transcripts" / name).write_text(json.dumps(thread.transcript().to_dict(), indent=2))


def report(attempts: list[Attempt], tasks: list[Task], models: list[str], out: Path) -> list[str]:
    """Write the cheapest passing patch for each task, and return the lines of the report."""
    lines = ["| Task | Model | Passed | Unfinished | Cost |", "|---|---|---|---|---|"]
    for task, model in product(tasks, models):
        group = [each for each in attempts if each.task is task and each.model == model]
        passed, failed = (sum(each.outcome == outcome for each in group) for outcome in ("passed", "failed"))
        rate = f"{passed} of {passed + failed} ({passed / (passed + failed):.0%})" if passed + failed else "-"
        cost = sum(each.cost for each in group)
        lines.append(f"| {task.name} | {model} | {rate} | {len(group) - passed - failed} | ${cost:.4f} |")
    lines.append("")
    for task in tasks:
        passing = [each for each in attempts if each.task is task and each.outcome == "passed"]
        if best := min(passing, key=lambda each: each.cost, default=None):
            patch = out / quote_plus(f"{task.name}.patch")
            patch.write_bytes(best.patch)
            lines.append(f"- {task.name}: `{patch.name}` is from {best.model}, and cost ${best.cost:.4f}.")
        else:
            lines.append(f"- {task.name}: No attempt passed.")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tasks", type=Path, help="the TOML file with the tasks")
    parser.add_argument("--model", action="append", required=True, help="a model, as provider/model; repeat for more")
    parser.add_argument("--attempts", type=int, default=3, help="how often each model tries each task")
    parser.add_argument("--usd", type=float, default=5.0, help="the budget for all attempts together, in dollars")
    parser.add_argument("--jobs", type=int, default=4, help="how many attempts run at the same time")
    parser.add_argument("--out", type=Path, default=Path("evaluation"), help="a new folder for the results")
    options = parser.parse_args()
    if options.out.exists():
        parser.error(f"{options.out} exists already. Name a new folder with --out, so that results are not mixed.")

    tasks = [Task(name, **table) for name, table in tomllib.loads(options.tasks.read_text("utf-8")).items()]
    # Every model tries every task once before any tries again, so that a small budget is shared fairly.
    rounds = product(range(1, options.attempts + 1), tasks, options.model)
    attempts = [Attempt(task, model, number) for number, task, model in rounds]
    budget = Budget(usd=options.usd)
    with OpenCorvus.embedded(directory=".", confine=True) as client, ThreadPoolExecutor(options.jobs) as pool:
        if unusable := set(options.model) - {model.id for model in client.models.list() if model.price}:
            parser.error(f"the server cannot use {', '.join(sorted(unusable))}, or does not know the price")
        (options.out / "transcripts").mkdir(parents=True)
        finished = pool.map(lambda attempt: run_attempt(client, attempt, budget, options.out), attempts)
        for _ in track(finished, "Attempts", total=len(attempts), console=Console(stderr=True)):
            pass
    lines = report(attempts, tasks, options.model, options.out)
    text = "\n".join([*lines, "", f"Spent ${budget.used.usd:.4f} of ${options.usd:.2f}.", ""])
    (options.out / "report.md").write_text(text, "utf-8")
    print(text)


if __name__ == "__main__":
    main()
