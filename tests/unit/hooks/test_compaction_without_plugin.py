"""Compaction on a server that lacks the SDK's plugin, where the SDK stops the turn instead.

A model call that the server has begun by then stalls until it is stopped.
"""

import json

import pytest

from opencorvus import approve_all
from opencorvus._backends import plugin, plugin_setup
from opencorvus.testing import Sandbox, stall
from tests.live.providers.conftest import client, model, project, server, thread  # noqa: F401
from tests.live.providers.test_compaction import FULL, history, summaries
from tests.support.runs import shell

# ruff: noqa: F811


@pytest.fixture(scope="module")
def sandbox(kind):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(plugin_setup, "_SOURCES", plugin_setup._SOURCES[:-1])
        patch.setattr(plugin, "is_listed", lambda config: False)
        with Sandbox(kind=kind, api="anthropic") as sandbox:
            yield sandbox


def test_an_answer_that_fills_the_context_is_the_answer(thread, model):
    summaries(model)
    model.script(["THE ANSWER", FULL])
    model.respond(lambda request: "Next." if "Second" in request.prompt else ["A remark", stall()])
    assert thread.run("First", max_steps=1).text == "THE ANSWER"
    assert thread.run("Second").text == "Next."
    assert [(turn.text, turn.status) for turn in thread.turns()] == [
        ("Next.", "completed"),
        ("THE ANSWER", "completed"),
    ]


def test_the_work_and_the_instructions_outlast_a_summary(client, model):
    summaries(model)
    model.script([shell("echo hi"), FULL])
    model.respond(lambda r: "Done." if "pirate" in r.system and "A SUMMARY" in json.dumps(r.messages) else stall())
    thread = client.threads.start(on_approval=approve_all, instructions="Speak like a pirate.")
    assert thread.run("Go").text == "Done."
    assert history(thread) == [("Go", "Done.", "Done.", "completed")]
