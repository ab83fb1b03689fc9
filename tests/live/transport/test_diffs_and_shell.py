"""Typed calls whose replies or inputs differ between the servers."""

import pytest

from opencorvus import OpenCorvus
from opencorvus.testing import Sandbox, call

pytestmark = pytest.mark.only("opencode1", "opencorvus")  # OpenCode 2 has none of these routes.


def test_shell_gives_the_message_and_the_output(connect, project):
    client = connect()
    session = client.session.create(kind="assistant", title="shell")
    agent = "build" if client.info().kind == "opencode" else "coding"
    reply = client.session.shell(session.id, agent=agent, command="echo ran >> count; echo hello")
    assert (reply.info.role, reply.info.session_id) == ("assistant", session.id)
    assert [part.state.output.strip() for part in reply.parts] == ["hello"]
    assert (project / "count").read_text() == "ran\n"


def test_vcs_diff_needs_no_mode(connect, project):
    (project / "README.md").write_text("changed\n")
    [diff] = [each for each in connect().vcs.diff() if each.file == "README.md"]
    assert (diff.status, diff.additions) == ("modified", 1)
    assert "+changed" in diff.patch


def test_storing_and_removing_a_key_do_not_raise_afterwards(client):
    assert client.auth.set("made-up", body={"type": "api", "key": "not-a-real-key"})
    assert client.auth.remove("made-up")


def test_an_extra_argument_reaches_the_server(connect):
    client = connect()
    made = client.session.create(kind="assistant", extra_body={"title": "through the side door"})
    client.session.create(kind="assistant", title="another")
    assert [each.id for each in client.session.list(extra_query={"search": "side door"})] == [made.id]


@pytest.mark.only("opencode1")
def test_session_diff_gives_a_patch(model, kind):
    with Sandbox(model, kind=kind, approvals="allow", config={"snapshot": True}) as sandbox:
        project, server = sandbox.project(), sandbox.server
        with OpenCorvus(server.url, kind=kind, password=server.password, directory=project) as client:
            model.script(call("write", filePath=str(project / "new.txt"), content="hello\n"), "Done.")
            session = client.session.create(kind="assistant", title="diff")
            with client.event.subscribe() as events:
                reply = client.session.prompt(session.id, parts=[{"type": "text", "text": "Write it."}])
                # The server works the diff out after the turn, and then stores it with the prompt.
                next(each for each in events if each.type == "message.updated" and "new.txt" in str(each.to_dict()))
            [diff] = client.session.diff(session.id, message_id=reply.info.parent_id)
    assert (diff.file, diff.status, diff.additions, diff.before) == ("new.txt", "added", 1, None)
    assert "+hello" in diff.patch
