"""What is granted unasked, what counts as the server's own change, and what input is refused."""

import inspect

import httpx
import pytest

from opencorvus import OpenCorvus
from opencorvus._backends.opencorvus.task_requests import is_bookkeeping
from opencorvus.tasks import AsyncTask, AsyncTasks, Task, Tasks
from opencorvus.tasks._clean_tree import is_servers_change


@pytest.mark.parametrize(
    ("provider", "tool", "given", "granted"),
    [
        ("projected", "manage_task", {"action": "complete_task"}, True),
        ("projected", "dispatch_agent", {"dispatch": {"turn": {"use_worktree": False}}}, True),
        ("projected", "dispatch_agent", {"dispatch": {"turn": {"use_worktree": True}}}, False),
        ("projected", "dispatch_agent", {"dispatch": {"turn": {"input": {"materials": ["a.png"]}}}}, False),
        ("projected", "dispatch_agent", {"dispatch": '{"turn": {"use_worktree": true}}'}, False),
        ("mcp", "manage_task", {}, False),
        ("plugin", "no_action", {}, False),
        (None, "manage_task", {}, False),
        *[
            (provider, tool, {}, False)
            for provider in ("projected", "builtin")
            for tool in ("bash", "read", "write", "webfetch", "artifact_snapshot", "merge_back", "a_newer_tool")
        ],
    ],
)
def test_only_bookkeeping_is_granted(provider, tool, given, granted):
    assert is_bookkeeping(provider, tool, given) is granted


@pytest.mark.parametrize(
    ("lines", "is_servers"),
    [
        (["+.opencorvus/.r/"], True),
        (["-build/", "\\ No newline at end of file", "+build/", "+.opencorvus/.r/"], True),
        (["-\ufeffbuild/\r", "+build/\r", "@@ -2,0 +3 @@", "+.opencorvus/.r/"], True),
        (["+.opencorvus/.r/", "+secrets/"], False),
        (["-build/", "+.opencorvus/.r/"], False),
        (["-build/", "+dist/", "+.opencorvus/.r/"], False),
        (["-build/", "+build/\r"], False),
        (["-.opencorvus/.r/"], False),
        (["+", "+.opencorvus/.r/"], False),
    ],
)
def test_only_the_servers_lines_are_no_dirt(lines, is_servers):
    patch = "\n".join(["diff --git a/.gitignore b/.gitignore", "--- a/x", "+++ b/x", "@@ -1 +1 @@", *lines, ""])
    assert is_servers_change(".gitignore", patch) is is_servers
    assert not is_servers_change("app/.gitignore", patch)


@pytest.mark.parametrize(
    ("use", "error", "text"),
    [
        (lambda tasks: tasks.start(" \n"), ValueError, "text is empty"),
        (lambda tasks: tasks.start(b"Go"), TypeError, "text must be a string"),
        (lambda tasks: tasks.start("Go", "Code"), ValueError, "pillar must be one of 'code', 'work'"),
        (lambda tasks: tasks.start("Go", budget=5), TypeError, r"Budget\(usd=5\)"),
        (lambda tasks: tasks.start("Go", allow_dirty="no"), TypeError, "True or False"),
        (lambda tasks: tasks.start("Go", request_id=""), ValueError, "request_id is empty"),
        (lambda tasks: tasks.start("Go", model="gpt"), ValueError, "provider/model"),
        (lambda tasks: tasks.start("Go", on_approval=True), TypeError, "on_approval must be a function"),
        (lambda tasks: tasks.start("Go", timeout=5), TypeError, "no option timeout"),
        (lambda tasks: tasks.get(None), TypeError, "task_id must be a string"),
        (lambda tasks: tasks.list(status="running"), ValueError, "status must be one of 'active'"),
        (lambda tasks: tasks.list(limit=0), ValueError, "limit must be a whole number"),
    ],
)
def test_bad_input_is_refused_before_any_request(use, error, text):
    transport = httpx.MockTransport(lambda request: pytest.fail("a request was sent"))
    with OpenCorvus("http://localhost", transport=transport) as client, pytest.raises(error, match=text):
        use(client.tasks)


@pytest.mark.parametrize("twins", [(Task, AsyncTask), (Tasks, AsyncTasks)])
def test_sync_and_async_have_the_same_signatures(twins):
    def surface(cls):
        members = {name: getattr(member, "fget", member) for name, member in vars(cls).items() if name[0] != "_"}
        return {name: (inspect.signature(member).parameters, bool(member.__doc__)) for name, member in members.items()}

    assert surface(twins[0]) == surface(twins[1])
