"""A key's caller follows a turn that another server on the same database is running."""

import os
import signal
import socket

import httpx
import pytest

from opencorvus import OpenCorvus, TurnFailedError, start_server
from opencorvus.testing import ScriptedModel, isolated_env, stall
from tests.support.runs import eventually
from tests.support.sources import set_timing

pytestmark = pytest.mark.only("opencode2")


@pytest.fixture(scope="module")
def second_server(tmp_path_factory):
    """A server, its model, and the options that start another server on the same database."""
    env, project = isolated_env(tmp_path_factory.mktemp("home")), tmp_path_factory.mktemp("project")
    with ScriptedModel() as model:
        options = {"kind": "opencode", "directory": project, "config": model.config(), "env": env}
        with start_server(**options) as server:
            yield server, model, options


def connect_to(server, **options):
    return OpenCorvus(server.url, kind="opencode", password=server.password, directory=server.directory, **options)


@pytest.fixture
def follow(second_server, monkeypatch):
    """Leave a silent turn on a server, and return a run that has waited past its limit for it on the second one."""
    second, model, _ = second_server
    model.reset()
    model.script([held := stall(), "Done."])
    paths = []
    hooks = {"request": [lambda request: paths.append(request.url.path)]}

    def start(first):
        with connect_to(first) as sender:
            run = (thread := sender.threads.start()).run_streamed("Go.", idempotency_key="k")
            eventually(lambda: model.requests)
            run.detach()
        set_timing(monkeypatch, dropped=0.3, poll=0.1)
        elsewhere = client.threads.resume(thread.id)
        paths.clear()
        follower = elsewhere.run_streamed("Go.", idempotency_key="k")
        # The caller asks for this each time that the limit passes, in order to tell the two servers apart.
        eventually(lambda: paths.count("/api/info") >= 3)
        return follower, held

    with httpx.Client(event_hooks=hooks, trust_env=False) as http, connect_to(second, http_client=http) as client:
        yield start
    held.release()


@pytest.mark.parametrize("is_remote", [False, True], ids=["here", "remote"])
def test_the_caller_gets_the_outcome_of_a_silent_turn(second_server, follow, monkeypatch, is_remote):
    _, model, options = second_server
    if is_remote:
        monkeypatch.setattr(socket, "gethostname", lambda: "another-machine")
    with start_server(**options) as first:
        follower, held = follow(first)
        held.release()
        assert follower.result().text == "Done."
    assert len(model.requests) == 1


def test_the_caller_gets_an_error_when_the_other_server_is_killed(second_server, follow):
    _, model, options = second_server
    with start_server(**options) as first:
        follower, _ = follow(first)
        os.kill(first.pid, signal.SIGKILL)
        with pytest.raises(TurnFailedError, match="the turn is unfinished"):
            follower.result()
    assert len(model.requests) == 1
