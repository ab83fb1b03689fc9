"""The private state that a policy reads and sets during a run on a real server."""

import pytest

from opencorvus import Policy, UnsupportedError, tool
from opencorvus._policy.policy import IN_FORCE
from opencorvus.testing import call
from tests.live.runs.test_policy import HIDE, _own_project, client, project  # noqa: F401

# ruff: noqa: F811


def test_a_policy_about_files_is_refused_where_their_links_cannot_be_seen(client, model, monkeypatch):
    thread = client.threads.start(policy=Policy(edit=["src/**"]))
    monkeypatch.setattr(client._runtime.settings, "is_loopback", False)
    with pytest.raises(UnsupportedError, match="on this machine"):
        thread.run("Go.")
    assert model.requests == []


def test_a_python_tool_can_learn_what_its_run_hides(client, model):
    @tool
    def is_hidden(path: str) -> bool:
        """Say whether a file is hidden."""
        return IN_FORCE.get().hides(path)

    model.script(call("is_hidden", path=".env"), call("is_hidden", path="notes.md"), "Done.")
    result = client.threads.start(policy=HIDE, tools=[is_hidden]).run("Go.")
    assert [used.output for used in result.tool_calls] == ["true", "false"]
