"""The options of `corvus run` that jobs need, and `corvus threads`."""

import json
from pathlib import Path

import pytest

from opencorvus.testing import call, fail
from tests.support.changes import git, shell


def test_a_run_shows_its_changes_and_threads_finds_them_again(corvus, model, project, tmp_path):
    model.script(shell("echo a > first.txt"), "One.", shell("echo b > second.txt"), fail(401))
    done = corvus("run", "Begin", "--yes", "--thread", "job", "--append-instructions", "Write British English.")
    assert done.stderr.splitlines()[-2:] == ["A first.txt  +1 -0", "1 file changed, +1 -0"]
    assert "Write British English." in model.requests[0].system

    done = corvus("run", "Go on", "--yes", "--thread", "job", "--json", "--patch", tmp_path / "fix.patch")
    outcome = json.loads(done.stdout)
    assert (done.returncode, [file["path"] for file in outcome["changes"]["files"]]) == (1, ["second.txt"])
    git(project, "apply", "--reverse", tmp_path / "fix.patch")
    assert [path.name for path in project.glob("*.txt")] == ["first.txt"]

    listed = corvus("threads").stdout.splitlines()[0].split()
    assert (listed[0], listed[-1]) == (outcome["thread_id"], "job")
    shown = corvus("threads", "job").stdout
    assert "  you: Begin\n  > bash echo a > first.txt\n  agent: One.\n" in shown
    assert shown.endswith("A second.txt  +1 -0\n2 files changed, +2 -0\n")
    turns = json.loads(corvus("threads", "show", outcome["thread_id"], "--json").stdout)["turns"]
    assert [(turn["prompt"], turn["status"]) for turn in turns] == [("Begin", "completed"), ("Go on", "failed")]
    assert corvus("threads", "no such").returncode == 1


def test_a_worktrees_changes_are_kept_in_a_patch_and_events_are_json_lines(corvus, model, project, tmp_path):
    model.script(shell("echo a > made.txt"), "Done.")
    done = corvus("run", "Go", "--yes", "--worktree", "--events", TMPDIR=str(tmp_path))
    *events, outcome = map(json.loads, done.stdout.splitlines())
    assert [event["call"]["name"] for event in events if event["type"] == "tool_finished"] == ["bash"]
    assert "".join(event["text"] for event in events if event["type"] == "text") == "Done."
    assert (outcome["type"], outcome["ok"]) == ("result", True)
    assert outcome["changes"]["files"] == [
        {"path": "made.txt", "status": "added", "additions": 1, "deletions": 0, "binary": False}
    ]
    assert not [*project.glob("made.txt"), *tmp_path.glob("opencorvus-worktree-*")]
    git(project, "apply", Path(outcome["patch"]))
    assert (project / "made.txt").read_text() == "a\n"


def test_no_note_shares_a_line_with_the_answer(corvus, model, tmp_path):
    model.script(["Writing.", shell("echo a > made.txt")], "Done.")
    lines = corvus.merged("run", "Go", "--yes", "--worktree", TMPDIR=str(tmp_path))
    assert "Writing." in lines
    assert lines[lines.index("Done.") + 1].startswith("The worktree's changes were saved")


def test_stdin_is_attached_and_the_answer_fits_the_schema(corvus, model, tmp_path):
    problem = {"type": "object", "properties": {"line": {"type": "integer", "minimum": 1}}, "required": ["line"]}
    schema = {"type": "array", "items": {"$ref": "#/definitions/problem"}, "definitions": {"problem": problem}}
    (tmp_path / "schema.json").write_text(json.dumps(schema), "utf-8-sig")
    model.script(*(call("StructuredOutput", value=[{"line": line}]) for line in (0, 7)), "Done.")
    words = ["--attach", "-", "--output-schema", tmp_path / "schema.json", "--allow", "bsah"]
    done = corvus("run", "Review this", *words, input="+ a new line")
    assert (done.returncode, json.loads(done.stdout)) == (0, [{"line": 7}])
    assert "+ a new line" in model.requests[0].prompt
    assert "bash" in done.stderr.partition("warning: --allow bsah names no tool of this server; it has")[2]


@pytest.mark.only("opencode")
def test_a_patch_that_could_not_be_made_is_refused_before_the_run(corvus, model, tmp_path):
    (tmp_path / "plain").mkdir()
    done = corvus("run", "Go", "--patch", tmp_path / "fix.patch", "-C", tmp_path / "plain")
    assert (done.returncode, model.requests) == (6, [])
    assert "not in a git repository" in done.stderr


@pytest.mark.only("opencode")
def test_a_patch_is_not_written_through_a_link_in_the_project(corvus, model, project, tmp_path):
    model.script(shell(f"ln -s {tmp_path}/outside fix.patch"), "Done.")
    for _ in range(2):  # The agent makes the link during the first run, and the second run finds it.
        done = corvus("run", "Go", "--yes", "--patch", project / "fix.patch")
        assert (done.returncode != 0, "is a link in the project" in done.stderr) == (True, True), done.stderr
    assert not (tmp_path / "outside").exists()
