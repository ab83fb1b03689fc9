"""A program that git runs as a hook passes none of git's repository variables on."""

import subprocess
import sys

import psutil
import pytest

from opencorvus import start_server
from opencorvus.testing import isolated_env

HOOK = """#!{python}
from opencorvus import OpenCorvus
with OpenCorvus.embedded(kind="opencode", config={config!r}, env={env!r}, startup_timeout=180) as client:
    client.threads.start().run("Review.")
"""


def git(project, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    return subprocess.check_output(["git", *identity, *arguments], cwd=project, text=True).split()


@pytest.mark.only("opencode")
def test_a_commit_is_as_staged_after_a_run_in_its_hook(sandbox, model, tmp_path):
    project = sandbox.project({"a.txt": "old", "b.txt": "old"})
    for name in ("a.txt", "b.txt", "untracked.txt"):
        (project / name).write_text("new")
    hook = project / ".git/hooks/pre-commit"
    hook.parent.mkdir(exist_ok=True)
    hook.write_text(HOOK.format(python=sys.executable, config=model.config(), env=isolated_env(tmp_path / "home")))
    hook.chmod(0o755)
    model.script("Fine.")
    git(project, "add", "a.txt")
    git(project, "commit", "-m", "Change a")
    assert model.requests
    assert git(project, "show", "--name-only", "--format=") == ["a.txt"]
    assert git(project, "status", "--porcelain") == ["M", "b.txt", "??", "untracked.txt"]


def test_neither_the_server_nor_init_git_inherits_a_repository(sandbox, model, kind, tmp_path, monkeypatch):
    env, names = isolated_env(tmp_path / "home"), git(tmp_path, "rev-parse", "--local-env-vars")
    env = {name: value for name, value in env.items() if name not in names}
    options = {"kind": kind, "env": env, "config": model.config(), "startup_timeout": 180}
    with monkeypatch.context() as patch:
        for name in names:
            patch.setenv(name, str(tmp_path / "other"))
        with start_server(directory=tmp_path / "new", init_git=True, **options) as server:
            assert not psutil.Process(server.pid).environ().keys() & names
    assert (tmp_path / "new/.git").is_dir()
    assert not (tmp_path / "other").exists()
