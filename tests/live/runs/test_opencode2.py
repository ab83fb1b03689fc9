"""What only OpenCode 2 does: it wakes a thread by itself, queues prompts, and shares a database between servers."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from opencorvus import OpenCorvus, approve_all
from opencorvus.testing import call, isolated_env, stall
from tests.support import bare
from tests.support.runs import eventually, is_running, prompts_of
from tests.support.sources import set_timing

pytestmark = pytest.mark.only("opencode2")


def test_what_the_model_says_when_a_background_command_ends_is_no_runs_answer(sandbox, project, model, http):
    model.script(call("bash", command="until [ -e go.txt ]; do sleep 0.05; done", background=True), "Started.")
    with sandbox.client(project) as client:
        thread = client.threads.start(on_approval=approve_all)
        assert thread.run("Go.", idempotency_key="job").text == "Started."
        model.respond(lambda request: "Next." if "Again." in request.prompts else "It has ended.")
        (project / "go.txt").touch()
        eventually(lambda: len(bare.stored_messages(http, thread.id, "idle")) == 2 and not is_running(http, thread))
        assert thread.run("Go.", idempotency_key="job").text == "Started."
        assert thread.run("Again.").text == "Next."
        assert [turn.text for turn in thread.turns()] == ["Next.", "Started."]


def test_a_message_that_a_killed_run_left_in_the_inbox_never_runs(sandbox, project, model, http, relay):
    model.script(gate := stall(), "Fresh.")
    with sandbox.client(project) as client:
        thread = client.threads.start()
        with sandbox.client(project, base_url=relay.url) as leaving:
            run = leaving.threads.resume(thread.id).run_streamed("Go.")
            gate.wait()
            run.steer("Left behind.")
            eventually(lambda: "Left behind." in prompts_of(http, thread))
            run.detach()
        thread.interrupt()
        assert thread.run("Next.").text == "Fresh."
    assert prompts_of(http, thread) == ["Go.", "Next."]


def test_a_models_raw_form_has_no_api_key(sandbox, project):
    with sandbox.client(project) as client:
        models = client.models.list()
    assert models and all(each.raw["id"] and "apiKey" not in str(each.raw) for each in models)


def test_runs_start_although_their_requests_are_cut_at_random(sandbox, project, model, monkeypatch):
    set_timing(monkeypatch, poll=0.05)
    chance, is_cutting = random.Random(1), threading.Event()

    class Cutting(httpx.HTTPTransport):
        def handle_request(self, request):
            luck = chance.random() if is_cutting.is_set() and request.url.path.endswith("/prompt") else 1
            if luck < 0.25:
                raise httpx.ReadError("cut before the server had the request")
            response = super().handle_request(request)
            if luck < 0.5:
                response.close()
                raise httpx.ReadError("cut before the reply")
            return response

    model.respond(lambda request: f"Echo {request.prompt}")
    with sandbox.client(project, transport=Cutting()) as client:
        thread = client.threads.start()
        is_cutting.set()
        assert [thread.run(str(number)).text for number in range(12)] == [f"Echo {number}" for number in range(12)]
    assert len(model.requests) == 12


def test_two_servers_on_one_database_run_a_key_once(model, tmp_path):
    (directory := tmp_path / "project").mkdir()
    options = {"kind": "opencode", "directory": directory, "config": model.config()}
    both_have_looked = threading.Barrier(2, timeout=120)
    model.respond([stall(0.3), "Once."])

    class Racing(httpx.HTTPTransport):
        has_waited = False

        def handle_request(self, request):
            if request.url.path.endswith("/prompt") and not self.has_waited:
                self.has_waited = True
                both_have_looked.wait()
            return super().handle_request(request)

    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        env = isolated_env(tmp_path / "home")
        clients = [stack.enter_context(OpenCorvus.embedded(**options, env=env, transport=Racing())) for _ in range(2)]
        threads = [client.threads.get_or_create("shared") for client in clients]
        assert list(pool.map(lambda thread: thread.run("Go.", idempotency_key="job").text, threads)) == ["Once."] * 2
    assert len(model.requests) == 1
