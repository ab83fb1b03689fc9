"""Random combinations of a run's features, in which every caller of a key must get the same, true outcome.

`COMBINATION_SEEDS=40` runs the first 40 seeds in place of the usual few.
"""

import json
import os
import random
from contextlib import ExitStack
from dataclasses import dataclass

import pytest

from opencorvus import Defer, Deny
from opencorvus.testing import call, fail, stall, usage
from tests.support.runs import eventually, shell

FEATURES = (
    *("second caller", "detach", "defer", "denial", "hooks", "tool", "steer", "compaction", "output", "fallback"),
    "until",
)
SEEDS = range(int(os.environ["COMBINATION_SEEDS"])) if "COMBINATION_SEEDS" in os.environ else (3, 4, 5, 7, 9)
PROMPT, STEERING, DENIED_COMMAND = "Count the stock.", "Add one more.", "touch denied.txt"
FEEDBACK = "Count once more."


@dataclass
class Count:
    n: int


class Job:
    """One keyed prompt with some features: what its model does, what its callers pass, and what really happened."""

    def __init__(self, features, chance):
        self.features, self.gate = features, stall()
        self.tool_runs, self.hooked, self.deferred = [], [], []
        self.was_steered = self.was_summarised = self.has_handed_in = False
        self.checks_run, self.had_feedback = 0, False
        self.outage = chance.choice([fail(403, "Not in your region"), fail(503, retry_after=0.1)])
        work = [[shell("echo x >> count.txt")]]
        work += [[call("look_up")]] * ("tool" in features) + [[shell(DENIED_COMMAND)]] * ("denial" in features)
        chance.shuffle(work)
        self.tool_names = [step[0].tool for step in work]
        if "compaction" in features:
            chance.choice(work).append(usage(199_000, 10))
        self.steps = [["Working.", *step] for step in work]  # OpenCorvus does not store spaces at the end of a text.
        self.steps[0].insert(0, self.gate)
        self.steps_left_at_outage = chance.randrange(len(work)) if "fallback" in features else -1

    def respond(self, request):
        has_steering = STEERING in json.dumps(request.messages)
        if "bash" not in request.tools:
            self.was_summarised = True
            return f"The user also said: {STEERING}" if has_steering else "A summary."
        if has_steering and not self.was_steered:
            self.was_steered, self.has_handed_in = True, False
        if FEEDBACK in json.dumps(request.messages) and not self.had_feedback:
            self.had_feedback, self.has_handed_in = True, False
        if request.model == "scripted/main" and len(self.steps) <= self.steps_left_at_outage:
            return self.outage
        if self.steps:
            return self.steps.pop(0)
        count = 1 + self.was_steered + self.had_feedback
        if not self.has_handed_in and any(name.endswith("StructuredOutput") for name in request.tools):
            self.has_handed_in = True
            return call("StructuredOutput", n=count)
        return f"It is {count}."

    def check(self, result):
        self.checks_run += 1
        return self.had_feedback or FEEDBACK

    def decide(self, request):
        if request.command == DENIED_COMMAND:
            return Deny("Not that one.")
        if "defer" in self.features and request.command:
            self.deferred.append(request.id)
            return Defer()
        return True

    def thread_options(self):
        def look_up() -> str:
            """Look up the stock."""
            self.tool_runs.append(1)
            return "One is in stock."

        options = {"on_approval": self.decide}
        if "tool" in self.features:
            options["tools"] = [look_up]
        if "hooks" in self.features:
            options["before_tool"] = lambda call: self.hooked.append(call.input.get("command"))
        return options

    def start(self, thread):
        options = {"output": Count} if "output" in self.features else {}
        if "fallback" in self.features:
            options["fallback_models"] = ["scripted/backup"]
        if "until" in self.features:
            options["until"] = self.check
        return thread.run_streamed(PROMPT, idempotency_key="job", **options)


def outcome(run):
    result = run.result(timeout=60)
    return {
        "id": result.id,
        "text": result.text,
        "output": result.output,
        "model": result.model,
        "steps": result.steps,
        "usage": result.usage,
        "calls": [(call.name, call.status) for call in result.tool_calls],
        "checks": [check.to_dict() for check in result.checks],
        "denied": [(denial.request.command, denial.reason) for denial in result.denied],
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_every_caller_of_a_key_gets_the_same_true_outcome(sandbox, model, project, seed):
    chance = random.Random(seed)
    features = [feature for feature in FEATURES if chance.random() < 0.5]
    print("Features:", features)
    job = Job(features, chance)
    model.respond(job.respond)
    with ExitStack() as stack:

        def threads():
            return stack.enter_context(sandbox.client(project)).threads

        def new_caller():
            return job.start(threads().resume(thread.id, **job.thread_options()))

        thread = threads().start(**job.thread_options())
        runs = {"first": job.start(thread)}
        job.gate.wait()
        if "second caller" in features:
            runs["second"] = new_caller()
        if "detach" in features:
            runs.pop(chance.choice(list(runs))).detach()
            runs["after a detach"] = new_caller()
        if "steer" in features:
            chance.choice(list(runs.values())).steer(STEERING)
        job.gate.release()
        if "defer" in features:
            eventually(lambda: job.deferred or all(run.done for run in runs.values()))
            threads().resume(thread.id).resolve(job.deferred[0], True)
        outcomes = {name: outcome(run) for name, run in runs.items()}
        model_calls = len(model.requests)
        outcomes["rerun"] = rerun = outcome(new_caller())
        assert [turn.prompt for turn in thread.turns()] == [PROMPT]

    assert outcomes == dict.fromkeys(outcomes, rerun)
    assert len(model.requests) == model_calls
    assert max(request.prompts.count(PROMPT) for request in model.requests) == 1

    assert [check["passed"] for check in rerun["checks"]] == [False, True] * ("until" in features)
    assert job.checks_run == len(rerun["checks"])
    count = 1 + ("steer" in features) + ("until" in features)
    if "output" in features:
        assert rerun["output"] == Count(count)
    else:
        assert rerun["text"].endswith(f"It is {count}.")
    assert rerun["text"].count("Working.") == len(job.tool_names)
    assert [name for name, _ in rerun["calls"] if name != "StructuredOutput"] == job.tool_names
    assert rerun["model"] == ("scripted/backup" if "fallback" in features else "scripted/main")
    assert rerun["denied"] == [(DENIED_COMMAND, "Not that one.")] * ("denial" in features)
    assert {path.name: path.read_text() for path in project.glob("*.txt")} == {"count.txt": "x\n"}
    assert len(job.tool_runs) == rerun["calls"].count(("look_up", "completed"))
    if "tool" in features and not ("detach" in features and job.tool_names[0] == "look_up"):
        assert len(job.tool_runs) == 1  # A step that began before a detach may call the tool that was withdrawn.
    assert ("echo x >> count.txt" in job.hooked, job.was_summarised) == ("hooks" in features, "compaction" in features)
