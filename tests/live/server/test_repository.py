"""What the servers do to a repository, as docs/differences.md tells it."""

import subprocess

import pytest

from opencorvus import approve_all
from opencorvus.testing import Sandbox, call


def git(project, *arguments):
    return subprocess.run(["git", *arguments], cwd=project, capture_output=True, text=True, check=True).stdout


def test_a_run_commits_nothing_and_adds_only_the_agents_files(sandbox, model, kind, line):
    project = sandbox.project({".gitignore": "*.log\n"})
    (project / "pending").write_text("mine")
    head, inside_git = git(project, "show-ref"), set((project / ".git").iterdir())
    model.script(call("write", filePath="made", content="x"), "Done.")
    with sandbox.client(project) as client:
        client.threads.start(on_approval=approve_all).run("Go")

    changes = set(git(project, "status", "--porcelain", "--untracked-files=all").splitlines())
    assert changes == {"?? pending", "?? made"}
    assert (project / ".opencorvus").exists() == (kind == "opencorvus")
    assert (project / ".gitignore").read_text() == "*.log\n"
    assert git(project, "show-ref") == head
    assert {path.name for path in set((project / ".git").iterdir()) - inside_git} == (
        set() if line == "opencode2" else {kind}
    )


@pytest.mark.only("opencorvus")
def test_a_question_leaves_the_project_that_a_server_starts_in_clean(sandbox, model, kind):
    project = sandbox.project({".gitattributes": "*.pdf binary"})
    model.script("Nothing.")
    with Sandbox(model, kind=kind, directory=project) as box, box.client(project) as client:
        client.threads.start().run("What is here?")
    assert git(project, "status", "--porcelain") == ""
