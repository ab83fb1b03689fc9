"""Measures what hooks and confinement add to a turn with one command."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from opencorvus import OpenCorvus
from opencorvus.testing import Sandbox, ScriptedModel, call

from . import Ratio, median_times

_ROUNDS = 15


def _turn(client: OpenCorvus) -> None:
    if error := client.threads.start().run("Go.").tool_calls[0].error:
        raise AssertionError(error)


def measure() -> Iterator[Ratio]:
    with (
        ScriptedModel() as model,
        Sandbox(model, approvals="allow") as usual,
        Sandbox(model, approvals="allow", confine=True) as confining,
        usual.client(usual.server.directory) as plain,
        usual.client(usual.server.directory, before_tool=lambda used: None, after_tool=lambda used: None) as hooked,
        confining.client(confining.server.directory) as confined,
    ):
        command = call("bash", command="true", description="Do nothing")
        model.respond(lambda request: "Done." if request.tool_results else command)
        turns = [partial(_turn, client) for client in (plain, hooked, confined)]
        baseline, with_hooks, in_confinement = median_times(*turns, rounds=_ROUNDS)
    yield Ratio("a turn with one command, with both hooks / without", with_hooks, baseline, "ms")
    yield Ratio("the same turn, confined / not confined", in_confinement, baseline, "ms")
