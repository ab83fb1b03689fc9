"""A key's caller follows a turn that another server on the same database is running."""

import time

import pytest

from opencorvus import OpenCorvus, TurnFailedError
from opencorvus.testing import ScriptedModel, call, isolated_env, stall
from tests.support.runs import eventually
from tests.support.sources import set_timing

pytestmark = pytest.mark.only("opencode2")


@pytest.fixture(scope="module")
def two_servers(tmp_path_factory):
    env, project = isolated_env(tmp_path_factory.mktemp("home")), tmp_path_factory.mktemp("project")
    with ScriptedModel() as model:
        options = {"kind": "opencode", "directory": project, "config": model.config(), "env": env}
        with OpenCorvus.embedded(**options) as first, OpenCorvus.embedded(**options) as second:
            yield first, second, model


@pytest.fixture
def thread_on_both(two_servers, monkeypatch):
    first, second, model = two_servers
    set_timing(monkeypatch, dropped=2.0, poll=0.1)
    model.reset()
    thread = first.threads.start()
    return thread, second.threads.resume(thread.id), model


def test_the_caller_waits_for_a_turn_that_has_shown_progress(thread_on_both):
    thread, elsewhere, model = thread_on_both
    model.script([held := stall(), call("read", filePath="missing")], [stall(3), "Done."])
    with thread.run_streamed("Go.", idempotency_key="k") as run:
        eventually(lambda: model.requests)
        with elsewhere.run_streamed("Go.", idempotency_key="k") as follower:
            time.sleep(1)  # The follower has to read the turn before it grows.
            held.release()
            assert follower.result().text == run.result().text == "Done."
    assert len(model.requests) == 2


def test_a_turn_without_progress_gives_an_error_that_names_both_causes(thread_on_both):
    thread, elsewhere, model = thread_on_both
    model.script([held := stall(), "Done."])
    with thread.run_streamed("Go.", idempotency_key="k") as run:
        eventually(lambda: model.requests)
        with pytest.raises(TurnFailedError, match="restarted, or another server on the same database"):
            elsewhere.run("Go.", idempotency_key="k")
        held.release()
        assert run.result().text == elsewhere.run("Go.", idempotency_key="k").text == "Done."
    assert len(model.requests) == 1
