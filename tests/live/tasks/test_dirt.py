"""The server commits before a task's work, so the user's uncommitted changes need their consent."""

import os
import subprocess

import pytest

from opencorvus import DirtyTreeError, OpenCorvus, UnsupportedError
from tests.support.runs import shell
from tests.support.servers import Foreign
from tests.support.tasks import complete, dispatch, give_up, is_orchestrator, is_worker

PATIENCE = 200


def git(project, *arguments):
    return subprocess.run(["git", *arguments], cwd=project, check=True, capture_output=True, text=True).stdout


def test_changes_are_committed_only_with_consent(tape):
    tape.model.script(complete(), complete())
    project = tape.project({"a.py": "a = 1\n", "b.py": ""})
    (project / "a.py").write_text("a = 2\n")
    (project / "née notes.txt").write_text("mine")
    with tape.client(project) as client:
        with pytest.raises(DirtyTreeError, match=r"'a\.py', 'née notes\.txt'.*allow_dirty=True") as refused:
            client.tasks.start("Tidy up")
        assert refused.value.paths == ["a.py", "née notes.txt"]
        assert client.tasks.list() == []
        if tape.live:
            assert git(project, "rev-list", "--count", "HEAD") == "1\n"

        task = client.tasks.start("Tidy up", allow_dirty=True)
        assert task.wait(timeout=PATIENCE).status == "completed"
        if tape.live:
            assert git(project, "show", "HEAD:a.py") == "a = 2\n"

        (project / "b.py").write_text("b = 1\n")
        tape.mark("edit")
        with pytest.raises(DirtyTreeError, match=r"'b\.py'"):
            task.followup("More")
        with pytest.raises(DirtyTreeError):
            task.retry()
        assert task.followup("More", allow_dirty=True).wait(timeout=PATIENCE).execution == 2


def test_each_kind_of_change_is_found(corvus):
    names = ["gone.py", "old.py", "run.sh", "staged.py", "logo.png"]
    project = corvus.project({name: name for name in names} | {".gitignore": "*.log\n"})
    (project / "gone.py").unlink()
    git(project, "mv", "old.py", "new.py")
    (project / "run.sh").chmod(0o755)
    (project / "staged.py").write_text("changed")
    git(project, "add", "staged.py")
    (project / "logo.png").write_bytes(b"\0\1")
    (project / "empty").touch()
    (project / "ignored.log").touch()
    with corvus.client(project) as client:
        expected = ["empty", "gone.py", "logo.png", "new.py", "old.py", "run.sh", "staged.py"]
        with pytest.raises(DirtyTreeError) as refused:
            client.tasks.start("Tidy up")
        assert refused.value.paths == [name for name in expected if name != "run.sh" or os.name == "posix"]

        for number in range(150):
            (project / f"{number}.txt").touch()
        with pytest.raises(DirtyTreeError, match=r"and 15\d more"):
            client.tasks.start("Tidy up")

        corvus.model.script(complete())
        assert client.tasks.start("Tidy up", allow_dirty=True).wait(timeout=PATIENCE).status == "completed"
        assert "gone.py" not in git(project, "ls-tree", "--name-only", "HEAD")


def test_a_folder_that_is_no_repository_is_not_made_one_unasked(corvus, tmp_path):
    inner = corvus.project({"app/main.py": ""}) / "app"
    with corvus.client(inner) as client, pytest.raises(DirtyTreeError, match=r"repository of its own.*'main\.py'"):
        client.tasks.start("Tidy up")
    assert not (inner / ".git").exists()

    corvus.model.script(complete())
    with corvus.client(tmp_path) as client:
        assert client.tasks.start("Begin a project").wait(timeout=PATIENCE).status == "completed"


@pytest.mark.parametrize("started_by_sdk", [True, False])
@pytest.mark.parametrize("is_repository", [True, False])
def test_a_task_commits_no_secret_file(corvus, tmp_path, started_by_sdk, is_repository):
    project, server = corvus.project() if is_repository else tmp_path, corvus.server
    (project / "deploy.pem").write_text("made-up")

    def write_meanwhile(request):
        for name in (".env", ".env.example"):
            (project / name).write_text("KEY=made-up")
        return complete()

    corvus.model.respond(write_meanwhile)
    access = {"username": server.username, "password": server.password, "directory": project}
    with corvus.client(project) if started_by_sdk else OpenCorvus(server.url, **access) as client:
        assert client.tasks.start("Tidy up", allow_dirty=True).wait(timeout=PATIENCE).status == "completed"
    committed = set(git(project, "log", "--all", "--name-only", "--format=").split())
    assert committed & {".env", ".env.example", "deploy.pem"} == {".env.example"}


@pytest.mark.parametrize("ending", [complete(), give_up()], ids=["completed", "failed"])
def test_a_task_commits_no_secret_file_that_it_includes_again(corvus, ending):
    project = corvus.project()
    line = "mkdir app; touch app/.env app/a.key made.txt; echo '!.env' >app/.gitignore; git add -f app/a.key"
    corvus.model.script(dispatch(), "Dispatched.", ending, when=is_orchestrator)
    corvus.model.script(shell(line), "Written.", when=is_worker)
    with corvus.client(project, on_approval=lambda request: True) as client:
        client.tasks.start("Set it up").wait(timeout=PATIENCE)
    committed = set(git(project, "log", "--all", "--name-only", "--format=").split())
    assert committed & {"app/.env", "app/a.key", "made.txt"} == {"made.txt"}
    assert (project / "app/.env").exists() and (project / "app/a.key").exists()


@pytest.mark.parametrize("started_by_sdk", [True, False])
def test_a_secret_file_that_git_would_commit_needs_consent(corvus, started_by_sdk):
    project = corvus.project({"certs/test.pem": "made-up", ".gitignore": "!.env\n", ".env.example": ""})
    (project / ".env").write_text("KEY=made-up")
    with (corvus if started_by_sdk else Foreign(corvus)).client(project) as client:
        with pytest.raises(UnsupportedError, match=r"'\.env', 'certs/test\.pem'\. Untrack"):
            client.tasks.start("Tidy up", allow_dirty=True)
        assert client.tasks.list() == []

        (project / ".gitignore").write_text("")
        with (project / ".git/info/exclude").open("a") as file:
            file.write("!certs/*.pem\n")
        corvus.model.script(complete())
        assert client.tasks.start("Tidy up", allow_dirty=True).wait(timeout=PATIENCE).status == "completed"
    assert ".env" not in git(project, "log", "--all", "--name-only", "--format=").split()
