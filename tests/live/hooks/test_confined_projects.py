"""Everyday work in a confined project: git, secret files, and programs that are installed in the home folder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from opencorvus import Confinement, Policy, approve_all
from opencorvus.testing import Sandbox, isolated_env
from tests.support.runs import shell

KEY = "made-up-key-0815"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def git(project, *arguments):
    return subprocess.run(["git", *arguments], cwd=project, capture_output=True, text=True, check=True).stdout


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    """A user with a virtual environment, a library that is installed from its source, and a linked program."""
    home = tmp_path_factory.mktemp("user") / "home"
    env = isolated_env(home)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / "venv"], check=True)
    origin = {"url": (home / "lib").as_uri(), "dir_info": {"editable": True}}
    installed = {"lib.pth": f"{home}/lib/src\n", "lib-1.dist-info/direct_url.json": json.dumps(origin)}
    write(next(home.glob("venv/lib/*/site-packages")), installed)
    write(home, {"lib/src/mylib.py": "ANSWER = 42", "lib/.env": KEY, "notes.txt": KEY, ".local/share/x/data": "found"})
    write(home, {".local/share/x/1/x": '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../data"\n'})
    (home / ".local/share/x/1/x").chmod(0o755)
    (home / ".local/bin").mkdir()
    (home / ".local/bin/x").symlink_to("../share/x/1/x")
    path = os.pathsep.join([f"{home}/venv/bin", f"{home}/.local/bin", os.environ["PATH"]])
    return env | {"PATH": path, "RUSTUP_HOME": os.environ.get("RUSTUP_HOME", str(Path.home() / ".rustup"))}


@pytest.fixture(scope="module")
def box(agent_session_sandbox, kind, env):
    confine = Confinement(writable=[".git"], readable=["certs"])
    with Sandbox(agent_session_sandbox.model, kind=kind, confine=confine, env=env) as box:
        yield box


@pytest.fixture
def run(box, model):
    """Runs shell lines, each of which must succeed, and returns their outputs. The model is never told a key."""

    def run(project, *lines, **options):
        model.script(*(shell(f'({line}) 2>&1; echo "status $?"') for line in lines), "Done.")
        with box.client(project) as client:
            used = client.threads.start(on_approval=approve_all, **options).run("Go.", timeout=240).tool_calls
        assert KEY not in json.dumps([request.body for request in model.requests])
        outputs = [each.output or each.error for each in used]
        assert [text for text in outputs if "status 0" not in text] == []
        return [text.partition("status 0")[0].strip() for text in outputs]

    return run


def test_secrets_read_as_blank_and_git_leaves_them_as_they_are(run, box):
    project = box.project({".env.example": f"A={KEY}\n", "certs/test.pem": "for tests", "a.json": "[1]"})
    write(project, {".env": f"A={KEY}", "deploy key.pem": KEY, "junk.txt": ""})
    git(project, "remote", "add", "origin", f"https://user:{KEY}@example.invalid/a.git")
    git(project, "config", "http.extraheader", f"Authorization: {KEY}")
    _, certificate, remote, diff, listed, _, _, history = run(
        project,
        "cat .env .env.example deploy*.pem .git/config",
        "cat certs/test.pem",
        "git remote get-url origin",
        "git diff; git status --short | grep -v '.gitignore\\|.gitattributes'",
        "cat *.json",
        "git clean -fd",
        "echo b > b.txt && git add -A && git commit -qm B",
        "git log -p",
        policy=Policy(hide=[".env*"]),
    )
    assert "+for tests" in history and KEY not in history
    assert (certificate, remote, diff) == ("for tests", "https://example.invalid/a.git", "?? junk.txt")
    assert listed.startswith("[1]")
    assert git(project, "show", "--name-only", "--format=%an").split() == ["Sandbox", "b.txt"]
    assert ((project / ".env").read_text(), (project / "junk.txt").exists()) == (f"A={KEY}", False)
    assert git(project, "diff") == ""


def test_a_commit_is_made_in_a_linked_worktree(run, box, tmp_path):
    git(project := box.project(), "worktree", "add", "-q", "-b", "side", tmp_path / "side")
    guarded = f"! echo x > .git && ! echo x > {project}/.git/hooks/pre-commit && ! echo x >> {project}/.git/config"
    run(tmp_path / "side", "echo b > b.txt && git add b.txt && git commit -qm B", guarded)
    assert git(project, "log", "-1", "--format=%s", "side") == "B\n"


def test_an_editable_install_and_a_linked_program_are_found(run, box):
    lines = "python -c 'import mylib; print(mylib.ANSWER)'", "x", "cat ~/lib/.env && ! cat ~/notes.txt"
    assert run(box.project(), *lines)[:2] == ["42", "found"]


@pytest.mark.skipif(not shutil.which("npm"), reason="npm is not installed")
def test_a_node_project_installs_and_uses_a_dependency(run, box):
    package = {"scripts": {"test": "node -p 'require(\"dep\")'"}, "dependencies": {"dep": "file:dep"}}
    files = {"dep/package.json": '{"name": "dep", "version": "1.0.0"}', "dep/index.js": "module.exports = 42"}
    project = box.project(files | {"package.json": json.dumps(package)})
    assert run(project, "npm install --offline --no-audit --silent && npm test --silent") == ["42"]


@pytest.mark.skipif(not shutil.which("cargo"), reason="cargo is not installed")
def test_a_rust_project_builds(run, box):
    manifest = '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n'
    project = box.project({"Cargo.toml": manifest, "src/main.rs": 'fn main() { println!("42"); }'})
    assert run(project, "cargo run --quiet --offline") == ["42"]
