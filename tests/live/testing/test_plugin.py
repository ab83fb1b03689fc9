"""The pytest plugin, in a project of a user's that has no conftest of ours."""

import subprocess
import sys
from xml.etree import ElementTree

import psutil

from tests.support.processes import is_alive

USERS_TESTS = """
import asyncio
import os
from pathlib import Path

import pytest

from opencorvus import TurnFailedError, approve_all
from opencorvus.testing import call, fail, stall, think


@pytest.fixture(scope="session")
def agent_options():
    return {"kind": KIND, "config": {"model": "scripted/backup"}}


def test_a_run(agent_client, agent_project, agent_sandbox, scripted_model):
    Path("server").write_text(f"{agent_sandbox.server.pid} {agent_project}")
    scripted_model.script([think("Hm."), call("write", filePath="note.txt", content="hi")], "Saved.")
    result = agent_client.threads.start(on_approval=approve_all).run("Take a note")
    assert (result.reasoning, result.text) == ("Hm.", "Saved.")
    assert (agent_project / "note.txt").read_text() == "hi"
    assert [request.prompt for request in scripted_model.requests] == ["Take a note"] * 2
    assert scripted_model.requests[0].model == "scripted/backup"


def test_that_leaves_a_mess(agent_client, scripted_model):
    scripted_model.script(gate := stall(), "Never used.")
    agent_client.threads.start().enqueue("Wait")
    gate.wait()


def test_the_next_starts_clean_on_the_same_server(agent_sandbox, agent_project, scripted_model):
    assert Path("server").read_text().startswith(f"{agent_sandbox.server.pid} ")
    assert (scripted_model.requests, scripted_model.remaining) == ([], 0)
    assert sorted(os.listdir(agent_project)) == [".git", "README.md"]
    scripted_model.script(fail(401, "no such key"))

    async def main():
        async with agent_sandbox.async_client(agent_project) as client:
            await (await client.threads.start()).run("Hello")

    with pytest.raises(TurnFailedError, match="no such key"):
        asyncio.run(main())


def test_an_assertion_in_a_responder(agent_client, scripted_model):
    @scripted_model.respond
    def respond(request):
        assert request.prompt == "something else"

    with pytest.raises(TurnFailedError):
        agent_client.threads.start().run("Hello")
"""


def test_a_users_suite(kind, tmp_path):
    (tmp_path / "test_mine.py").write_text(USERS_TESTS.replace("KIND", repr(kind)))
    command = [sys.executable, "-m", "pytest", "--junitxml=report.xml"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "4 passed, 1 error" in output, output
    (broken,) = ElementTree.parse(tmp_path / "report.xml").iterfind(".//testcase[error]")
    assert broken.get("name") == "test_an_assertion_in_a_responder"
    assert "something else" in broken.find("error").get("message")

    pid, project = (tmp_path / "server").read_text().split(" ", 1)
    assert not [each for each in psutil.process_iter() if each.pid == int(pid) and is_alive(each)]
    assert not (tmp_path / project).exists()
