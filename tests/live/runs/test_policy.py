"""Requests that read the same on both servers, and what a `Policy` makes of them."""

import asyncio
import subprocess
import threading

import pytest

from opencorvus import Policy, UnsupportedError, approve_all
from opencorvus.testing import Sandbox, ScriptedModel, call
from tests.support.bare import answer_approval
from tests.support.runs import Recorder, delegate, eventually, open_requests, shell

SECRET = "made-up-secret"
FILES = {
    "src/a.py": "one\ntwo\n",
    "notes.md": "KEY is in the settings\n",
    ".env": f"KEY={SECRET}\n",
    "vault/plan.txt": f"KEY={SECRET}\n",
}
HIDE = Policy(hide=[".env*", "/vault/"])


@pytest.fixture(scope="session")
def _own_project(agent_session_sandbox):
    project = agent_session_sandbox.project(FILES)
    (project / "src/out").symlink_to(project.parent)
    (project / "src/alias").symlink_to("../.env")
    (project / "src/notes").symlink_to("../notes.md")
    return project


@pytest.fixture
def project(_own_project, sandbox):
    yield _own_project
    (_own_project / "src/a.py").write_text(FILES["src/a.py"])
    for made in [*_own_project.glob("*.txt"), *_own_project.glob("src/*.txt")]:
        made.unlink()


@pytest.fixture
def client(sandbox, project):
    with sandbox.client(project) as client:
        yield client


def write(path):
    return call("write", filePath=str(path), content="new\n")


def patch(*lines):
    return call("apply_patch", patchText="\n".join(["*** Begin Patch", *lines, "*** End Patch"]))


def all_that_the_model_read(model):
    return "\n".join(str(request.body) for request in model.requests)


@pytest.mark.quick
def test_requests_say_what_a_call_does(client, model, project):
    file, outside = project / "src/a.py", project.parent / "outside.txt"
    model.script(
        call("read", filePath=str(file)),
        call("edit", filePath="src/../src/a.py", oldString="two", newString="2"),
        write(project / "src/out/outside.txt"),
        shell("touch a && touch b"),
        call("webfetch", url=model.url, format="text"),
        call("read", filePath=str(outside)),
        "Done.",
    )
    client.threads.start(on_approval=(asked := Recorder(False))).run("Go.")
    assert [(each.kind, each.paths, each.command, each.outside) for each in asked.requests] == [
        ("edit", (file,), None, False),
        ("edit", (outside,), None, True),
        ("command", (), "touch a && touch b", False),
        ("fetch", (), None, False),
        ("read", (outside,), None, True),
    ]
    assert asked.requests[0].diff == "--- a/src/a.py\n+++ b/src/a.py\n@@ -1,2 +1,2 @@\n one\n-two\n+2\n"
    assert asked.requests[1].diff == "--- /dev/null\n+++ b/../outside.txt\n@@ -0,0 +1,1 @@\n+new\n"


@pytest.mark.quick
def test_a_policy_allows_what_it_lists_and_denies_the_rest(client, model, project):
    refused = ["no.txt", "src/../no.txt", "src/out/no.txt", "../no.txt", ".git/hooks/no.txt"]
    model.script(
        write(project / "src/yes.txt"),
        *(write(project / path) for path in refused),
        shell("touch yes.txt && ls"),
        *(shell(line) for line in ("ls; mkdir no.txt", "ls > no.txt", "ls $(touch no.txt)", "> no.txt")),
        "Done.",
    )
    result = client.threads.start(policy=Policy(edit=["src/**"], commands=["touch yes.txt", "ls *"])).run("Go.")
    assert (result.text, len(result.denied)) == ("Done.", 9)
    assert (project / "src/yes.txt").exists() and (project / "yes.txt").exists()
    assert not any((project / path).exists() for path in refused)
    assert "It allows these commands" in model.requests[-1].tool_results[-1]


def test_the_handler_gets_only_the_rest_and_the_nearest_policy_counts(connect, model, project):
    model.respond(lambda request: "Done." if request.tool_results else [shell("echo a"), shell("echo b")])
    thread = connect(policy=Policy(commands=["echo a"]), on_approval=(asked := Recorder(True))).threads.start()
    thread.run("Go.")
    thread.fork().run("Again.", policy=Policy(commands=["echo b"]))
    assert [request.command for request in asked.requests] == ["echo b", "echo a"]


def test_a_model_that_only_patches_may_edit_and_a_move_is_judged_by_its_target(kind):
    change = ["*** Update File: src/a.py", "@@", "-two", "+2"]
    steps = patch(change[0], "*** Move to: moved.txt", *change[1:]), patch(*change), "Done."
    with ScriptedModel(*steps, models={"gpt-5": {}}) as model, Sandbox(model, kind=kind) as sandbox:
        with sandbox.client(project := sandbox.project(FILES)) as client:
            thread = client.threads.start(policy=Policy(edit=["src/**"]), allowed_tools=["read", "edit", "write"])
            (denial,) = thread.run("Go.").denied
        assert (denial.request.kind, denial.request.paths) == ("edit", (project / "src/a.py", project / "moved.txt"))
        assert denial.request.diff == "--- a/src/a.py\n+++ b/moved.txt\n@@\n-two\n+2\n"
        assert (project / "src/a.py").read_text() == "one\n2\n"
        assert not (project / "moved.txt").exists()


def test_a_listed_host_is_fetched(client, model):
    fetch = [
        call("webfetch", url=model.url.replace("127.0.0.1", host), format="text") for host in ("127.0.0.1", "localhost")
    ]
    model.script(*fetch, "Done.")
    result = client.threads.start(policy=Policy(fetch=["127.0.0.1"])).run("Go.")
    assert ["localhost" in denial.input["url"] for denial in result.denied] == [True]


@pytest.mark.quick
@pytest.mark.ripgrep
def test_hidden_files_cannot_be_read_searched_listed_or_edited(client, model, project, kind):
    search = "grep" if kind == "opencode" else "search_code"
    denied = [
        *(
            call("read", filePath=str(project / path))
            for path in (".env", "src/alias", "vault", "src/../vault/plan.txt")
        ),
        call("read", filePath=str(project / "vaul")),
        call(search, pattern="KEY", path="vault"),
        call(search, pattern="KEY", path="src/notes"),
        write(project / ".env"),
    ]
    filtered = [call(search, pattern="KEY"), call("glob", pattern="**/*"), call("read", filePath=str(project))]
    model.script([call(search, pattern="made.up"), *filtered], denied, "Done.")
    result = client.threads.start(policy=HIDE, on_approval=approve_all).run("Go.")
    nothing, *outputs = (used.output for used in result.tool_calls[:4])
    assert nothing == "No files found"
    assert outputs[0].startswith(f"Found 1 matches\n{project}/notes.md:\n  Line 1: KEY is")
    assert all("notes.md" in output and "vault" not in output and ".env" not in output for output in outputs), outputs
    assert len(result.denied) == len(denied)
    (missing,) = (used.error for used in result.tool_calls if used.input.get("filePath") == str(project / "vaul"))
    assert missing.endswith(f"File not found: {project / 'vaul'}")
    assert "denied" not in missing
    assert SECRET not in all_that_the_model_read(model)
    assert (project / ".env").read_text() == FILES[".env"]


def test_hidden_files_are_kept_from_a_sub_agent(client, model, project, kind):
    model.script(call("read", filePath=str(project / "vault/plan.txt")), "Child done.", when="CHILD")
    model.script(delegate(kind, "CHILD work"), "Done.")
    result = client.threads.start(policy=HIDE, on_approval=approve_all).run("Go.")
    assert [denial.tool for denial in result.denied] == ["read"]
    assert SECRET not in all_that_the_model_read(model)


@pytest.mark.only("opencode1")  # The other servers attach no files there.
@pytest.mark.parametrize("policy", [Policy(), HIDE], ids=["shown", "hidden"])
def test_a_hidden_file_is_not_attached_to_a_sub_agents_prompt(client, model, kind, policy):
    model.script(delegate(kind, "Look at @vault/plan.txt now"))
    model.respond("Done.")
    client.threads.start(policy=policy).run("Go.")
    assert (SECRET in all_that_the_model_read(model)) is not bool(policy.hide)


@pytest.mark.only("opencode1")  # OpenCode 2 has no such variable. tests/unit/hooks starts it without the plugin.
def test_hide_is_refused_where_the_plugin_is_not_loaded(model):
    with Sandbox(model, kind="opencode", env={"OPENCODE_PURE": "1"}) as own, own.client() as client:
        thread = client.threads.start()
        with pytest.raises(UnsupportedError, match=r"Policy\(hide=\)"):
            thread.run("Go.", policy=HIDE)
    assert model.requests == []


@pytest.mark.parametrize("allowed", [True, False])
def test_a_handler_is_let_go_when_another_client_answers(connect, model, project, http, kind, line, allowed):
    model.script(shell("touch first.txt"), shell("touch second.txt"), "Done.")
    waiting, over = threading.Event(), threading.Event()

    async def handler(request):
        if "second" in request.command:
            return True
        waiting.set()
        while not over.is_set():
            await asyncio.sleep(0.05)
        return not allowed

    thread = connect().threads.start(on_approval=handler)
    try:
        with thread.run_streamed("Go.", timeout=120) as run:
            assert waiting.wait(120)
            (request,) = eventually(lambda: open_requests(http, thread))
            answer_approval(http, request, allowed)
            result = run.result()
    finally:
        over.set()
    assert [denial.request.command for denial in result.denied] == ([] if allowed else ["touch first.txt"])
    assert ((project / "first.txt").exists(), (project / "second.txt").exists()) == (allowed, True)


@pytest.mark.only("opencode1")  # The other servers never ask this.
def test_a_request_to_repeat_a_call_is_told_apart_and_may_be_denied(client, model, project):
    model.script([call("read", filePath=str(project / "notes.md"))] * 3, "I will stop.")
    result = client.threads.start(on_approval=lambda request: request.kind == "read").run("Go.")
    assert [(denial.request.kind, denial.request.permission) for denial in result.denied] == [("other", "doom_loop")]
    assert result.text == "I will stop."


def test_a_thread_that_is_resumed_from_a_worktree_or_a_subfolder_asks(sandbox, client, model, project, kind, tmp_path):
    subprocess.run(["git", "worktree", "add", "-q", "--detach", tmp_path / "tree"], cwd=project, check=True)
    id = client.threads.start().id
    for folder in [tmp_path / "tree", *([project / "src"] if kind == "opencode" else [])]:
        model.script(shell("pwd"), "Done.")
        with sandbox.client(folder) as other:
            result = other.threads.resume(id, policy=Policy(commands=["pwd"])).run("Go.", timeout=120)
        assert result.tool_calls[0].output.strip() == str(project)
