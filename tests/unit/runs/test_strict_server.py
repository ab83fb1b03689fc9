"""A real server whose start-up is patched to leave out the SDK's settings."""

import pytest

from opencorvus._backends.launcher import MessageApiLauncher
from opencorvus.testing import Sandbox
from tests.live.runs.conftest import _shared_project, client, connect, project, thread  # noqa: F401
from tests.support.runs import Recorder, ask, shell

# ruff: noqa: F811


@pytest.fixture(scope="session")
def _session_strict_sandbox(agent_session_sandbox, kind):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(MessageApiLauncher, "required_settings", lambda *args: {})
        box = Sandbox(agent_session_sandbox.model, kind=kind)
    with box:
        yield box


@pytest.fixture
def strict_client(_session_strict_sandbox, connect):
    """A client of a server as users start it themselves, which ends a turn at a denial."""
    return connect(_session_strict_sandbox)


def test_the_run_goes_on_where_the_server_ends_the_turn_at_a_denial(strict_client, model, kind, line):
    model.script(["Trying. ", shell("touch no.txt")], ask(kind, "Which?"), "I did without.")
    thread = strict_client.threads.start(on_approval=Recorder(False), on_question=Recorder(None))
    result = thread.run("Go.")
    assert (result.text, [denial.tool for denial in result.denied]) == ("Trying. I did without.", ["bash", "question"])
    assert [(turn.prompt, turn.status) for turn in thread.turns()] == [("Go.", "completed")]
    if line == "opencode2":  # This server goes on by itself after a denial that has a reason.
        assert model.requests[-1].prompts == ["Go."]
    else:
        assert len(model.requests[-1].prompts) > 1
