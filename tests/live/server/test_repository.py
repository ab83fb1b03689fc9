"""What the servers do to a repository, as docs/differences.md tells it."""

import subprocess

from opencorvus import approve_all
from opencorvus.testing import call


def git(project, *arguments):
    return subprocess.run(["git", *arguments], cwd=project, capture_output=True, text=True, check=True).stdout


def test_a_run_commits_nothing_and_adds_only_the_known_files(sandbox, model, kind):
    project = sandbox.project({".gitignore": "*.log\n"})
    (project / "pending").write_text("mine")
    head, inside_git = git(project, "show-ref"), set((project / ".git").iterdir())
    model.script(call("write", filePath="made", content="x"), "Done.")
    with sandbox.client(project) as client:
        client.threads.start(on_approval=approve_all).run("Go")

    changes = set(git(project, "status", "--porcelain", "--untracked-files=all").splitlines())
    by_corvus = {" M .gitignore", "?? .gitattributes", "?? .opencorvus/opencorvus.jsonc"}
    assert changes == {"?? pending", "?? made"} | (by_corvus if kind == "opencorvus" else set())
    assert (project / ".opencorvus").exists() == (kind == "opencorvus")
    assert (project / ".gitignore").read_text().startswith("*.log\n")
    assert git(project, "show-ref") == head
    assert {path.name for path in set((project / ".git").iterdir()) - inside_git} == {kind}
