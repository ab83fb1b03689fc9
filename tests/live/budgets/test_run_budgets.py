"""Budgets on runs, and the model catalogue, on both servers."""

import asyncio

import pytest

from opencorvus import Budget, LimitExceededError, NotFoundError, UnsupportedError
from opencorvus.runs import Price
from opencorvus.testing import Sandbox, ScriptedModel, call, stall, usage
from tests.support.runs import is_running

READ = call("read", filePath="README.md")


def test_runs_share_a_budget_until_it_is_depleted(client, model):
    budget, thread = Budget(usd=0.001, tokens=10_000), client.threads.start()
    model.script(["One.", usage(700, 50)], ["Two.", usage(60, 20)], ["Three.", usage(300, 0)])
    for expected in ("warning", "critical", "depleted"):
        assert thread.run("Go", budget=budget).text  # a whole answer is kept, even if it crosses the limit
        assert budget.status == expected
    assert (budget.used, budget.remaining) == ((0.0012, 1130), (0, 8870))
    with pytest.raises(LimitExceededError, match=r"\$0\.0012 of \$0\.001.*not started"):
        client.threads.start().run("Go", budget=budget)
    assert len(model.requests) == 3


def test_a_run_that_crosses_its_budget_is_aborted(sandbox, project, model, http):
    model.script([READ, usage(100, 0)], [READ, usage(100, 0)])
    model.respond(stall())
    budget = Budget(tokens=150)

    async def main():
        async with sandbox.async_client(project) as client:
            thread = await client.threads.start()
            with pytest.raises(LimitExceededError, match="budget is used up") as stopped:
                await thread.run("Go", budget=budget, timeout=200)
            assert not is_running(http, thread)
            return stopped.value.result

    assert asyncio.run(main()).usage.total_tokens == budget.used.tokens == 200


def test_spending_elsewhere_stops_a_run(client, model):
    model.script(pause := stall())
    budget = Budget(tokens=100)
    with client.threads.start().run_streamed("Go", budget=budget) as run:
        pause.wait(200)
        budget.charge(tokens=100)
        with pytest.raises(LimitExceededError):
            run.result(timeout=200)


def test_a_model_with_no_price_takes_only_a_limit_in_tokens(client, model):
    model.respond("Hello.")
    thread = client.threads.start(model="scripted/unpriced")
    with pytest.raises(UnsupportedError, match=r"no price for scripted/unpriced.*Budget\(tokens=\)"):
        thread.run("Go", budget=Budget(usd=1))
    assert model.requests == []
    thread.run("Go", budget=(budget := Budget(tokens=1000)))
    assert budget.used == (0, 120)


def test_a_modes_own_unpriced_model_is_not_free(kind, model):
    mode = {"opencode": "build", "opencorvus": "coding"}[kind]
    model.respond("Hello.")
    config = {"agent": {mode: {"model": "scripted/unpriced"}}}
    with Sandbox(model, kind=kind, config=config) as sandbox, sandbox.client(sandbox.server.directory) as client:
        thread = client.threads.start()
        with pytest.raises(LimitExceededError, match="no price for scripted/unpriced"):
            thread.run("Go", budget=Budget(usd=1))


def test_models_are_listed_and_looked_up(sandbox, client, project):
    listed = client.models.list()
    assert [(each.id, each.price) for each in listed] == [
        ("scripted/backup", Price(1, 2)),
        ("scripted/main", Price(1, 2)),
        ("scripted/unpriced", None),
    ]
    main = client.models.get()
    assert main == client.models.get("scripted/main") == listed[1]
    assert (main.provider, main.context_limit, main.output_limit) == ("scripted", 200_000, 8_000)
    assert {"low", "high"} <= set(main.variants)
    with pytest.raises(NotFoundError, match="did you mean scripted/backup"):
        client.models.get("backup")
    with pytest.raises(NotFoundError, match="did you mean scripted/backup"):
        client.threads.start().run("Go", model="scripted/backups", budget=Budget(usd=1))
    with pytest.raises(UnsupportedError, match="no price"):
        client.models.estimate_cost("scripted/unpriced", input_tokens=1)

    async def other():
        async with sandbox.async_client(project) as client:
            return await client.models.list(), await client.models.estimate_cost(input_tokens=10**6)

    assert asyncio.run(other()) == (listed, 1.0)


def test_an_estimate_is_what_the_server_charges(kind):
    cost = {"input": 3, "output": 15, "cache_read": 0.3, "context_over_200k": {"input": 6, "output": 30}}
    models = {"main": {"cost": cost, "limit": {"context": 10**6, "output": 8000}}}
    with (
        ScriptedModel(models=models) as model,
        Sandbox(model, kind=kind) as sandbox,
        sandbox.client(sandbox.server.directory) as client,
    ):
        for fresh in (1000, 250_000):
            model.script(["Hello.", usage(fresh, 200, reasoning=30, cached=5000)])
            charged = client.threads.start().run("Go").usage.cost
            counts = {"output_tokens": 200, "reasoning_tokens": 30, "cache_read_tokens": 5000}
            assert client.models.estimate_cost(input_tokens=fresh, **counts) == pytest.approx(charged)
            assert charged > 0
