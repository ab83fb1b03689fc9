"""A provider's prompt cache helps only as far as a request starts with the bytes of an earlier one."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from itertools import pairwise

import pytest

from opencorvus import Policy
from opencorvus.testing import call
from tests.support.runs import shell

WORKER = """
import json, sys
from opencorvus import OpenCorvus
from tests.live.tools.test_prompt_cache import Verdict, settings

with OpenCorvus(**json.loads(sys.argv[1])) as client:
    print(client.threads.resume(sys.argv[2], **settings()).run("Third.", output=Verdict).output.total)
"""


@dataclass
class Verdict:
    total: int


def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


def negate(a: int) -> int:
    """Change a number's sign."""
    return -a


def settings(tools=(add, negate)):
    return {"tools": list(tools), "policy": Policy(commands=["echo *"]), "instructions": "You add numbers."}


def script_a_turn(model):
    model.script(call("add", a=2, b=3), shell("echo hello"), call("StructuredOutput", total=5))


def head(request):
    return json.dumps(request.body["tools"]), request.system


def messages(request):
    # OpenCorvus itself moves this block to the newest prompt.
    state = re.compile(r"<session-state>.*?</session-state>(\\n)*")
    return [state.sub("", json.dumps(message)) for message in request.body["messages"]]


@pytest.mark.quick
def test_each_request_of_a_thread_starts_with_the_one_before_in_any_process(sandbox, server, project, model, request):
    model.respond("Done.")
    with sandbox.client(project) as client:
        thread = client.threads.start(**settings())
        script_a_turn(model)
        assert thread.run("First.", output=Verdict).output == Verdict(5)
    with sandbox.client(project) as client:
        script_a_turn(model)
        resumed = client.threads.resume(thread.id, **settings([negate, add]))
        assert resumed.run("Second.", output=Verdict, idempotency_key="second").output == Verdict(5)
    script_a_turn(model)
    access = {"base_url": server.url, "kind": server.kind, "password": server.password, "directory": str(project)}
    command = [sys.executable, "-c", WORKER, json.dumps(access), thread.id]
    worker = subprocess.run(command, cwd=request.config.rootpath, capture_output=True, text=True, timeout=200)
    assert worker.stdout == "5\n", worker.stderr

    assert len(model.requests) >= 9
    for earlier, later in pairwise(model.requests):
        assert head(later) == head(earlier)
        assert messages(later)[: len(messages(earlier))] == messages(earlier)


@pytest.mark.only("opencode2")
@pytest.mark.quick
def test_threads_with_the_same_settings_send_the_same_tools_under_their_own_names(sandbox, project, model):
    model.respond("Done.")
    for tools in ([add, negate], [negate, add]):
        with sandbox.client(project) as client:
            script_a_turn(model)
            assert client.threads.start(**settings(tools)).run("Go.", output=Verdict).tool_calls[0].output == "5"
    assert len({head(request) for request in model.requests}) == 1
    assert {"add", "negate", "StructuredOutput"} <= {
        each["function"]["name"] for each in model.requests[0].body["tools"]
    }
