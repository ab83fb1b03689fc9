"""Measures what the plugin, hooks and confinement add to a turn with one command."""

from __future__ import annotations

import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any
from unittest.mock import patch

from opencorvus._launch import guards
from opencorvus.testing import Sandbox, ScriptedModel, call

from . import Ratio

_ROUNDS = 21


def measure() -> Iterator[Ratio]:
    with ExitStack() as stack:
        model = stack.enter_context(ScriptedModel())
        model.respond(
            lambda request: "Done." if request.tool_results else call("bash", command="true", description="A")
        )
        with patch.object(guards, "_with_plugin", lambda plan, config, url: config):
            bare = stack.enter_context(Sandbox(model, approvals="allow"))
        plain, confined = (stack.enter_context(Sandbox(model, approvals="allow", confine=on)) for on in (False, True))
        cases: dict[str, tuple[Sandbox, dict[str, Any]]] = {
            "bare": (bare, {}),
            "without hooks": (plain, {}),
            "with both hooks": (plain, {"before_tool": lambda used: None, "after_tool": lambda used: None}),
            "confined": (confined, {}),
        }
        clients = {
            name: stack.enter_context(box.client(box.server.directory, **more)) for name, (box, more) in cases.items()
        }
        times: dict[str, list[float]] = {name: [] for name in cases}
        for _ in range(_ROUNDS):
            for name, client in clients.items():
                thread, start = client.threads.start(), time.perf_counter()
                if error := thread.run("Go.").tool_calls[0].error:
                    raise AssertionError(error)
                times[name].append((time.perf_counter() - start) * 1000)
        medians = {name: statistics.median(taken[1:]) for name, taken in times.items()}
        for name in list(cases)[1:]:
            yield Ratio(f"one command {name} on {bare.server.kind}, median", medians[name], medians["bare"], "ms")
