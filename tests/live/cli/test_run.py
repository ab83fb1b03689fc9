import json
import shutil
import signal

import pytest

from opencorvus.testing import call, fail, say, stall, usage
from tests.support.runs import ask, eventually, open_requests, running_sessions, shell

ALLOW = "Allow? "


def plan(*statuses):
    todos = [{"content": f"Step {n}", "status": each, "priority": "high"} for n, each in enumerate(statuses, 1)]
    return call("todowrite", todos=todos)


@pytest.mark.quick
def test_the_answer_goes_to_stdout_and_tools_plan_and_cost_to_stderr(corvus, model, project):
    model.script(
        [plan("completed", "in_progress"), usage(10_000, 5_000)],
        [shell("echo made > made.txt"), usage(10_000, 0)],
        ["All done.", usage(0, 10_000)],
    )
    done = corvus("run", "Make it", "--allow", "bash")
    assert (done.returncode, done.stdout) == (0, "All done.\n")
    lines = done.stderr.splitlines()
    assert lines[0] == "[1/2] Step 2"
    assert lines[1].startswith("> bash echo made > made.txt  (15,000 tokens, $0.0200 so far)")
    assert lines[-4] == "  The command exited with code 0."
    assert lines[-3].startswith("3 steps, 35,000 tokens, $0.0500, thread ses_")
    assert (project / "made.txt").read_text() == "made\n"


def test_json_is_one_line_and_without_a_terminal_requests_are_denied(corvus, model, project, kind):
    model.script(shell("touch made.txt"), ask(kind, "Which?"), "I could not.")
    done = corvus("run", "Make it", "--json", input="y\ny\n")
    [outcome] = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, outcome["ok"], outcome["text"], outcome["steps"]) == (0, True, "I could not.", 3)
    assert [each["tool"] for each in outcome["denied"]] == ["bash", "question"]
    assert (outcome["tool_calls"][0]["status"], outcome["usage"]["total_tokens"]) == ("error", 360)
    assert "denied bash touch made.txt: there is no terminal" in done.stderr
    assert not (project / "made.txt").exists()


def test_a_terminal_is_asked_and_what_was_typed_ahead_approves_nothing(corvus, model, project, kind):
    pause = stall()
    model.script(["Let me see.", pause, shell("touch no.txt")], shell("touch yes.txt"), ask(kind, "Which?"), "Done.")
    terminal = corvus.on_terminal("run", "Go")
    terminal.expect("Let me see.")  # while the model is still at work
    terminal.type("y\n")
    terminal.expect("y\n")
    pause.release()
    terminal.expect(ALLOW)
    assert "command: touch no.txt" in terminal.screen
    terminal.type("use the other name\n")
    terminal.expect(ALLOW, 2)
    terminal.type("y\n")
    terminal.expect("Enter to decline: ")
    terminal.type("2\n")
    assert terminal.wait() == 0
    assert [path.name for path in project.glob("*.txt")] == ["yes.txt"]
    assert "use the other name" in model.requests[1].tool_results[-1]
    assert "blue" in model.requests[3].tool_results[-1].lower()


def test_model_text_reaches_the_terminal_as_text(corvus, model):
    hostile = "\x1b]0;title\x07 \x9b2J [bold red]x[/] \u202e"
    model.script([say("\x1b", "[2J", hostile), shell(f"echo '{hostile}'")], fail(400, hostile))
    terminal = corvus.on_terminal("run", "Go")
    terminal.expect(ALLOW)
    terminal.type("\n")
    assert terminal.wait() == 1
    assert terminal.screen.replace("\n", "").isprintable()
    assert "\\x1b[2J\\x1b]0;title\\x07 \\x9b2J [bold red]x[/] \\u202e" in terminal.screen


def test_a_timeout_ends_the_command_under_an_open_question(corvus, model, http):
    model.respond(shell("touch made.txt"))
    for timeout in (5, 20, 80):  # on a busy machine, the time can run out before the server asks
        terminal = corvus.on_terminal("run", "Go", "--timeout", timeout)
        assert terminal.wait() == 5
        assert open_requests(http) == []
        if ALLOW in terminal.screen:
            break
    assert ALLOW in terminal.screen


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_aborts_the_turn_and_keeps_the_work(corvus, model, http, number):
    pause = stall()
    model.script(["First.", plan("pending")], [pause, "never"])
    terminal = corvus.on_terminal("run", "Go", "--json")
    pause.wait()
    terminal.expect("[0/1]")
    terminal.process.send_signal(number)
    assert terminal.wait() == 130
    [outcome] = [json.loads(line) for line in terminal.screen.splitlines() if line.startswith("{")]
    assert (outcome["error"]["code"], outcome["text"].strip()) == ("interrupted", "First.")
    eventually(lambda: not running_sessions(http))


def test_a_failed_turn_exits_with_1(corvus, model):
    model.script(fail(401, "the key is wrong"))
    done = corvus("run", "Go", "--json")
    outcome = json.loads(done.stdout)
    assert (done.returncode, outcome["ok"], outcome["error"]["code"]) == (1, False, "turn_failed")
    assert "the key is wrong" in done.stderr


@pytest.mark.parametrize("limit", [("--max-steps", 2), ("--max-cost", 0.0002)])
def test_a_limit_exits_with_5(corvus, model, limit):
    model.respond(shell("true"))
    assert corvus("run", "Go", "--yes", *limit).returncode == 5


def test_a_thread_goes_on_by_name_and_by_id(corvus, model, project):
    (project / "notes.txt").write_text("attached words")
    model.respond("Noted.")
    first = corvus("run", "-", "--thread", "review", "--attach", "notes.txt", "--json", input="\ufeffcafé one")
    thread_id = json.loads(first.stdout)["thread_id"]
    assert corvus("run", "two", "--thread", "review", "-q").stderr == ""
    assert thread_id in corvus("run", "three", "--thread", thread_id, "-m", "scripted/backup").stderr
    history = json.dumps(model.requests[-1].messages, ensure_ascii=False)
    assert all(words in history for words in ("café one", "attached words", "two", "three"))
    assert "\ufeff" not in history
    assert model.requests[-1].model == "scripted/backup"


@pytest.mark.only("opencode1", "opencorvus")  # A run makes OpenCode 2 ask.
def test_a_server_that_never_asks_takes_yes_and_refuses_a_restriction(corvus, model, allow_sandbox):
    server = allow_sandbox.server
    model.respond("Hello.")
    words = ("run", "Go", "--url", server.url, "-C", server.directory)
    done = corvus(*words, OPENCORVUS_SERVER_PASSWORD=server.password)
    assert (done.returncode, "without asking for approval" in done.stderr) == (6, True)
    done = corvus(*words, "--yes", OPENCORVUS_SERVER_PASSWORD=server.password)
    assert (done.returncode, done.stdout) == (0, "Hello.\n")
    assert corvus(*words, "--allow", "read", OPENCORVUS_SERVER_PASSWORD=server.password).returncode == 6
    assert len(model.requests) == 1


def test_a_reader_that_leaves_aborts_the_turn_quietly(corvus, model, http):
    pause = stall()
    model.script(["First.", pause, "Second.", stall()])
    with corvus.start("run", "Go", "-q") as process:
        assert process.stdout.read(6) == b"First."
        process.stdout.close()
        pause.release()
        assert (process.stderr.read(), process.wait()) == (b"", 1)
    eventually(lambda: not running_sessions(http))


def test_a_policy_comes_from_the_options_and_edits_show_as_diffs(corvus, model, project):
    (project / "key.txt").write_text("made-up-secret")
    writes = [call("write", filePath=str(project / name), content="new\n") for name in ("yes.txt", "no.txt")]
    model.script(*writes, shell("touch ran.txt"), shell("touch no.txt"), call("read", filePath="key.txt"), "Done.")
    done = corvus("run", "Go", "--edit", "y*.txt", "--command", "touch ran.txt", "--hide", "key.txt")
    assert (done.returncode, sorted(path.stem for path in project.glob("*.txt"))) == (0, ["key", "ran", "yes"])
    assert "    +++ b/yes.txt\n    @@ -0,0 +1,1 @@\n    +new\n" in done.stderr
    assert "b/no.txt" not in done.stderr
    assert "The policy hides this file" in model.requests[-1].tool_results[-1]


def test_allow_keeps_a_file_tool_inside_the_project(corvus, model, project, tmp_path):
    paths = [project / "inside.txt", tmp_path / "outside.txt"]
    for more, written in ([], [True, False]), (["--allow", "external_directory"], [True, True]):
        paths[0].unlink(missing_ok=True)
        model.script(*(call("write", filePath=str(path), content="x") for path in paths), "Done.")
        assert corvus("run", "Go", "--allow", "write", *more).returncode == 0
        assert [path.exists() for path in paths] == written


@pytest.mark.skipif(not shutil.which("bwrap"), reason="needs bubblewrap")
def test_confine_holds_even_with_yes(alone, model, kind, tmp_path):
    (alone.cwd / "key.txt").write_text("made-up-secret")
    model.script(shell(f"touch inside.txt {tmp_path}/outside.txt; cat key.txt"), "Done.")
    done = alone("run", "Go", "--kind", kind, "--confine", "--hide", "key.txt", "--yes")
    assert done.returncode == 0, done.stderr
    assert ((alone.cwd / "inside.txt").exists(), (tmp_path / "outside.txt").exists()) == (True, False)
    assert "made-up-secret" not in model.requests[-1].tool_results[0]
    refused = alone("run", "Go", "--confine", "--url", model.url)
    assert (refused.returncode, "cannot go with --url" in refused.stderr) == (2, True)
