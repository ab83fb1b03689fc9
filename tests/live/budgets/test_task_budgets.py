"""Budgets on tasks. The scripted model's step is 100 tokens in and 20 out, at $1 and $2 a million."""

import pytest

from opencorvus import Budget, LimitExceededError, UnsupportedError
from opencorvus.testing import call, stall, usage
from tests.support.tasks import complete, reach, release, slim

PATIENCE = 250
STEP = call("read_context")


@pytest.fixture(autouse=True)
def _small_recordings(tape):
    tape.edit = slim


def test_a_task_that_crosses_its_budget_is_cancelled(tape):
    tape.model.script([STEP, usage(700, 50)], [STEP, usage(400, 50)])
    tape.model.respond(stall())
    budget = Budget(usd=0.001)
    with tape.client() as client:
        task = client.tasks.start("Tidy up", budget=budget)
        with pytest.raises(LimitExceededError, match="budget is used up") as stopped:
            task.wait(timeout=PATIENCE)
        result = stopped.value.result
        assert (result.status, task.refresh().status) == ("cancelled", "cancelled")
        assert (result.usage.total_tokens, budget.used, budget.status) == (1200, (0.0013, 1200), "depleted")
        with pytest.raises(LimitExceededError):
            list(task.events())
        assert task.cancel() == result

        for more in (task.retry, lambda: client.tasks.start("Another", budget=budget)):
            with pytest.raises(LimitExceededError, match="not started"):
                more()

        tape.model.reset()
        tape.model.script(STEP, complete())
        fresh = Budget(tokens=150)
        assert task.retry(budget=fresh).wait(timeout=PATIENCE).usage.total_tokens == 120
        assert (fresh.used.tokens, fresh.status, budget.used.tokens) == (120, "warning", 1200)


def test_reattaching_charges_each_step_once(tape):
    tape.model.script(STEP, [pause := stall(), STEP], complete())
    project, budget, late = tape.project(), Budget(tokens=10_000), Budget(tokens=10_000)
    with tape.client(project) as client:
        task = client.tasks.start("Tidy up", budget=budget)
        next(e for e in task.events(timeout=PATIENCE) if e.payload.get("part", {}).get("type") == "step-finish")
        reach(tape, pause)
    release(tape, pause)
    with tape.client(project) as client:
        result = client.tasks.get(task.id, budget=budget).wait(timeout=PATIENCE)
    with tape.client(project) as client:
        client.tasks.get(task.id, budget=late).wait(timeout=PATIENCE)
    assert budget.used.tokens == late.used.tokens == result.usage.total_tokens == 240


def test_spending_elsewhere_stops_a_task(tape):
    tape.model.script(pause := stall())
    budget = Budget(tokens=100)
    with tape.client() as client:
        with pytest.raises(UnsupportedError, match="no price for scripted/unpriced"):
            client.tasks.start("Tidy up", model="scripted/unpriced", budget=Budget(usd=1))
        task = client.tasks.start("Tidy up", model="scripted/unpriced", budget=budget)
        reach(tape, pause)
        budget.charge(tokens=100)
        with pytest.raises(LimitExceededError):
            task.wait(timeout=PATIENCE)
