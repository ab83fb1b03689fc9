"""Checks, transcripts, `--continue`, `corvus undo`, and the answers at an approval prompt."""

import json

import pytest

from opencorvus.testing import call, fail
from tests.support.runs import shell

ALLOW = "Allow? "


def test_a_failed_check_is_shown_and_undo_takes_back_every_attempt(corvus, model, project, tmp_path):
    model.script(shell("seq 20 | tee first.txt; exit 3"), "Done.", shell("touch second.txt"), "Done now.")
    check = "echo looking; test -f second.txt"
    done = corvus("run", "Make it", "--yes", "--until", check, "--transcript", tmp_path / "run.md")
    assert (done.returncode, done.stdout) == (0, "Done.\nDone now.\n"), done.stderr
    assert "    ... 15 earlier lines\n    | 16\n" in done.stderr
    assert "    | 20\n  The command exited with code 3.\n" in done.stderr
    assert f"Check 1 failed with exit code 1: {check}\n    | looking\n" in done.stderr
    assert f"Check 2 passed: {check}\n" in done.stderr
    assert "Done now." in (tmp_path / "run.md").read_text()

    done = corvus("undo")
    assert (done.returncode, list(project.glob("*.txt"))) == (0, []), done.stderr
    assert '"Make it"' in done.stdout
    assert "already been undone" in corvus("undo").stdout


def test_a_check_that_never_passes_exits_with_8_and_leaves_a_transcript(corvus, model, tmp_path):
    model.respond("Done.")
    done = corvus("run", "Go", "--until", "exit 4", "--max-attempts", 2, "--json", "--transcript", tmp_path / "a.json")
    outcome = json.loads(done.stdout)
    assert (done.returncode, outcome["ok"], outcome["error"]["code"]) == (8, False, "check_failed")
    assert ([check["exit_code"] for check in outcome["checks"]], len(model.requests)) == ([4, 4], 2)
    transcript = json.loads((tmp_path / "a.json").read_text())
    assert (transcript["schema_version"], transcript["session_id"]) == ("ATIF-v1.8", outcome["thread_id"])


@pytest.mark.only("opencode")
def test_a_transcript_is_not_written_through_a_link(corvus, model, project, tmp_path):
    (outside := tmp_path / "outside").write_text("mine")
    model.script(shell(f"ln -s {outside} soft.md"), "Done.", shell(f"ln {outside} {tmp_path}/hard.md"), fail(401))
    done = corvus("run", "Go", "--yes", "--transcript", "soft.md")
    (project / "soft.md").unlink()
    assert (done.returncode, "is a link in the project" in done.stderr) == (2, True)
    assert corvus("run", "Go on", "--yes", "--transcript", tmp_path / "hard.md").returncode == 1
    assert (outside.read_text(), "Go on" in (tmp_path / "hard.md").read_text()) == ("mine", True)


def test_continue_takes_the_latest_thread_and_undo_keeps_the_users_edit(corvus, model, project):
    model.script(shell("echo a > one.txt"), "One.", shell("echo b | tee two.txt three.txt"), "Two.")
    assert corvus("run", "First", "--yes").returncode == 0
    assert corvus("run", "Second", "--yes", "--continue").returncode == 0
    assert model.requests[-1].prompts == ["First", "Second"]

    (project / "two.txt").write_text("mine")
    refused = corvus("undo")
    assert (refused.returncode, "two.txt" in refused.stderr, "with --skip" in refused.stderr) == (7, True, True)
    assert "skip=" not in refused.stderr
    undone = json.loads(corvus("undo", "--skip", "two.txt", "--json").stdout)
    assert [file["path"] for file in undone["changes"]["files"]] == ["three.txt"]
    assert {path.name: path.read_text() for path in project.glob("*.txt")} == {"one.txt": "a\n", "two.txt": "mine"}


def test_a_run_whose_only_edit_was_denied_exits_with_9(corvus, model):
    model.script(call("write", filePath="made.txt", content="x"), "I could not.")
    done = corvus("run", "Go", "--json")
    outcome = json.loads(done.stdout)
    assert (done.returncode, outcome["ok"], outcome["error"]["code"]) == (9, False, "edit_denied")
    assert outcome["text"] == "I could not."


def test_with_piped_input_the_terminal_is_asked_and_always_lasts_for_the_run(corvus, model, project):
    writes = [call("write", filePath=name, content="x") for name in ("one.txt", "two.txt")]
    model.script(*writes, shell("echo a >> log.txt"), shell("echo a >> log.txt"), shell("touch no.txt"), "Done.")
    terminal = corvus.on_terminal("run", "Go", "--attach", "-", piped="y\ny\npiped words\n")
    for times, typed in enumerate(["u", "a", "a", "n"], 1):
        terminal.expect(ALLOW, times)
        terminal.type(f"{typed}\n")
    assert (terminal.wait(), terminal.screen.count(ALLOW)) == (0, 4)
    assert "Please type y, a or n." in terminal.screen
    assert "piped words" in model.requests[0].prompt
    files = {path.name: path.read_text() for path in project.glob("*.txt")}
    assert files == {"one.txt": "x", "two.txt": "x", "log.txt": "a\na\n"}
