"""A worktree runs its own code, and `apply()` brings home all of its work or none."""

import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

import psutil
import pytest

from opencorvus import ChangeConflictError, SetupError, UnsupportedError
from opencorvus.testing import Sandbox
from tests.support.changes import FILES, LINES, corvus, git, run_shell, run_until_killed, sh, statuses, tree
from tests.support.runs import eventually, shell
from tests.support.tasks import complete, dispatch, is_orchestrator, is_worker


@pytest.fixture
def open_project(sandbox, client):
    """Make a repository of its own with a shell line, and return a client of it and its folder."""

    def open_project(command, folder=""):
        project = sandbox.project(FILES)
        sh(project, command)
        return client.with_options(directory=project / folder), project

    return open_project


def test_the_work_is_kept_when_the_block_ends_in_an_error(client, project):
    with pytest.raises(ChangeConflictError) as conflict, client.worktrees.create() as worktree:
        sh(worktree.path, "echo agent > app.py; echo agent > new.txt")
        (project / "app.py").write_text("mine\n")
        worktree.apply()
    assert conflict.value.backup in str(conflict.value)
    corvus("restore", conflict.value.backup, "new.txt")
    assert [(project / name).read_text() for name in ("app.py", "new.txt")] == ["mine\n", "agent\n"]

    with pytest.raises(KeyError) as failure, client.worktrees.create() as worktree:
        sh(worktree.path, "rm run.sh; echo agent > other.txt")
        raise KeyError
    [backup] = [Path(word.removesuffix(".")) for word in failure.value.__notes__[0].split() if word.startswith("/")]
    git(project, "apply", backup / "changes.patch")
    assert ((project / "other.txt").read_text(), (project / "run.sh").exists()) == ("agent\n", False)


def test_the_commits_of_a_removed_worktree_are_kept(open_project):
    client, project = open_project("git branch untouched; git branch pruned $(git commit-tree -m Side HEAD:)")
    with client.worktrees.create() as worktree:
        sh(
            worktree.path,
            "git commit -q --allow-empty -m Abandoned; git checkout -q -b feature untouched;"
            "echo a >> run.sh; git stash -q -m Older; echo b >> run.sh; git stash -q -m Newer;"
            "echo c > new.txt; git add new.txt; git commit -qm Feature",
        )
        sh(project, "git branch -qD pruned; git prune")
        worktree.apply()
        backup = worktree.remove()
    git(project, "fetch", "-q", backup / "commits.bundle", "refs/heads/*:refs/heads/agent/*")
    subjects = git(project, "for-each-ref", "--format=%(subject)", "refs/heads/agent").decode().splitlines()
    assert sorted(subjects) == ["Abandoned", "Feature", "On feature: Newer", "On feature: Older"]
    assert git(project, "show", "agent/feature:new.txt") == b"c\n"


def test_large_ignored_results_are_named_and_kept_but_installed_packages_are_not_kept(open_project):
    client, _ = open_project("echo node_modules >> .gitignore; git commit -qam Ignore")
    with client.worktrees.create(setup="mkdir old.log; cd old.log; touch $(seq 600)") as worktree:
        assert worktree.changes().ignored == []
        sh(
            worktree.path,
            "head -c 2000000 /dev/zero > large.log; echo a > old.log/7; mkdir new.log node_modules;"
            "touch $(seq -f new.log/%g 501) $(seq -f node_modules/%g 501)",
        )
        assert worktree.apply().ignored == ["large.log", "new.log", "node_modules", "old.log"]
        kept = tree(worktree.remove() / "files")
    assert kept.keys() == {"large.log", "old.log/7", *(f"new.log/{number}" for number in range(1, 502))}
    assert kept["large.log"] == (bytes(2000000), False)


def test_a_small_build_cache_is_neither_named_nor_kept(client):
    with client.worktrees.create() as worktree:
        sh(worktree.path, "mkdir build.log; touch build.log/CACHEDIR.TAG build.log/program")
        assert (worktree.changes().ignored, worktree.remove()) == ([], None)


def test_skipped_files_can_be_applied_later_and_what_was_replaced_is_kept(client, project):
    worktree = client.worktrees.create()
    sh(worktree.path, "echo agent > app.py; echo agent >> run.sh; mkdir new; echo a > new/file")
    sh(project, "echo mine > app.py; chmod 640 run.sh")
    if os.geteuid() == 0:
        sh(project, "chown 1234:4321 run.sh")
    before = (project / "run.sh").stat()
    applied = worktree.apply(skip=["app.py"])
    assert statuses(applied) == {"new/file": "added", "run.sh": "modified"}
    assert (applied.backup / "files/run.sh").read_text() == "echo hi\n"
    after = (project / "run.sh").stat()
    assert (after.st_mode, after.st_uid, after.st_gid) == (before.st_mode, before.st_uid, before.st_gid)
    (project / "app.py").write_text(LINES)
    assert statuses(worktree.apply()) == {"app.py": "modified"}
    assert worktree.remove() is None


@pytest.mark.parametrize(
    ("folder", "move", "expected"),
    [
        ("", "git mv dist/a.js dist/b.js", {"dist/a.js": "deleted", "dist/b.js": "added"}),
        ("old", "git mv gone.txt ../moved.txt", {"gone.txt": "deleted", "../moved.txt": "added"}),
    ],
)
def test_both_halves_of_a_move_are_applied(open_project, folder, move, expected):
    client, project = open_project(
        "mkdir dist; echo a > dist/a.js; echo dist/ >> .gitignore; git add -f dist .gitignore; git commit -qm Dist",
        folder,
    )
    with client.worktrees.create() as worktree:
        sh(worktree.path, f"{move}; git commit -qm Move")
        assert statuses(worktree.apply()) == expected
    assert [os.path.exists(os.path.normpath(project / folder / path)) for path in expected] == [False, True]
    assert (project / folder).is_dir()


def test_the_next_call_undoes_an_apply_that_was_killed(client, project, server, tmp_path):
    before = tree(project)
    command = "echo a | tee -a a.txt app.py dos.txt logo.bin run.sh"
    assert run_until_killed(server, project, signal.SIGKILL, 3, "apply", command, scratch=tmp_path)
    assert before.keys() < tree(project).keys()
    assert (project / "app.py").read_text() == LINES + "a\n"
    with client.worktrees.create():
        assert tree(project) == before


@pytest.mark.parametrize("checked_out_with", ["\n", "\r\n"])
def test_line_ends_cause_no_conflict(open_project, checked_out_with):
    client, project = open_project("git config core.autocrlf true")
    (project / "app.py").write_bytes(LINES.replace("\n", checked_out_with).encode())
    with client.worktrees.create() as worktree:
        sh(worktree.path, "sed -i 's/line 2\r/second\r/' app.py")
        git(project, "apply", "--check", input=worktree.changes().patch)
        worktree.apply()
    assert (project / "app.py").read_bytes() == LINES.replace("line 2\n", "second\n").replace(
        "\n", checked_out_with
    ).encode()


def test_an_edit_in_a_submodule_is_applied(open_project, tmp_path):
    sh(tmp_path, "git init -q library; cd library; echo a > lib.py; git add -A; git commit -qm Start")
    client, project = open_project(
        f"git -c protocol.file.allow=always submodule -q add {tmp_path}/library sub; git commit -qm Submodule"
    )
    with client.worktrees.create() as worktree:
        sh(worktree.path, "git submodule -q update --init; echo b >> sub/lib.py")
        assert statuses(worktree.apply()) == {"sub/lib.py": "modified"}
        sh(worktree.path / "sub", "git commit -qam Inner")
        bundle = worktree.remove() / "submodules/sub/commits.bundle"
    assert (project / "sub/lib.py").read_text() == "a\nb\n"
    git(project / "sub", "fetch", "-q", bundle, "refs/heads/*:refs/heads/agent/*")
    assert git(project / "sub", "log", "-1", "--format=%s", "--branches=agent") == b"Inner\n"


@pytest.mark.skipif(not shutil.which("git-crypt"), reason="needs git-crypt")
def test_a_repository_with_git_crypt(open_project):
    client, project = open_project(
        "git-crypt init; echo 'vault filter=git-crypt diff=git-crypt' >> .gitattributes; seq 9 > vault;"
        "git add -A; git commit -qm Vault; sed -i s/1/mine/ vault"
    )
    with client.worktrees.create() as worktree:
        sh(worktree.path, "echo hidden >> vault")
        assert b"hidden" not in worktree.apply().patch
    assert (project / "vault").read_text().split() == ["mine", *"23456789", "hidden"]


def test_a_worktree_has_the_branches_and_tags_in_any_format_of_refs(open_project, tmp_path, monkeypatch):
    """A git that is older than 2.45 ignores the setting."""
    (tmp_path / "config").write_text("[init]\ndefaultRefFormat = reftable\n[user]\nname = Test\nemail = test\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    client, project = open_project("git branch side; git tag v1; git tag -a v2 -m Two")
    with client.worktrees.create() as worktree:
        assert git(worktree.path, "for-each-ref") == git(project, "for-each-ref")


def test_apply_works_again_once_the_large_files_are_gone(client, project):
    with client.worktrees.create() as worktree:
        sh(worktree.path, "echo a > new.txt; truncate -s 99M $(seq -f large%g 21)")
        with pytest.raises(UnsupportedError, match="2 GiB"):
            worktree.apply()
        sh(worktree.path, "rm large*")
        assert statuses(worktree.apply()) == {"new.txt": "added"}


def test_copied_and_set_up_files_are_no_changes(client, project, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    sh(project, "echo KEY=1 > .env; mkdir all.log; echo a > all.log/data")
    setup = 'cat .env all.log/data > made; echo "[$OPENAI_API_KEY]" >> made'
    with client.worktrees.create(copy=[".env", Path("all.log")], setup=setup) as worktree:
        assert (worktree.path / "made").read_text() == "KEY=1\na\n[]\n"
        sh(worktree.path, ": > .gitignore; echo KEY=2 > .env")
        changes = worktree.changes()
        assert (b"KEY" in changes.patch, changes.ignored) == (False, [".env"])
    for path in ("missing", "../outside", "/etc/hostname", ".git/config"):
        with pytest.raises(ValueError, match="cannot copy"):
            client.worktrees.create(copy=[path])
    with pytest.raises(TypeError, match="list of paths"):
        client.worktrees.create(copy=".env")


def test_a_failed_set_up_raises_with_its_output_and_leaves_nothing(client):
    with pytest.raises(SetupError, match=r"(?s)exited with code 3.*no such package") as failure:
        client.worktrees.create(setup="pwd; seq 400000; echo no such package >&2; exit 3")
    assert len(failure.value.output) < 2**20 + 100
    assert not Path(failure.value.output.split()[0]).exists()

    with pytest.raises(SetupError, match="ran for over 1 s") as failure:
        client.worktrees.create(setup="setsid sleep 600 & echo $!; wait", setup_timeout=1)
    pid = int(failure.value.output)
    eventually(lambda: not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE)


# This is how setuptools and hatchling's exact mode map a package to its folder.
FINDER = """
import sys
from importlib.util import spec_from_file_location
class Finder:
    def find_spec(name, path=None, target=None):
        return spec_from_file_location(name, {init!r}) if name == "shop" else None
sys.meta_path.append(Finder)
"""


@pytest.mark.parametrize("install", ["path", "finder", "links"])
def test_commands_import_the_worktrees_code(model, open_project, install):
    client, project = open_project(
        "mkdir -p src/shop; touch src/shop/__init__.py; echo 'print(\"original\")' > src/shop/cart.py;"
        "echo .venv >> .gitignore; git add -A; git commit -qm Shop"
    )
    venv.create(project / ".venv")
    [site] = project.glob(".venv/lib/*/site-packages")
    (site / "finder.py").write_text(FINDER.format(init=str(project / "src/shop/__init__.py")))
    (links := project / "build/__editable__.shop/shop").mkdir(parents=True)
    for file in (project / "src/shop").iterdir():
        (links / file.name).symlink_to(file)
    (site / "shop.pth").write_text(
        {"path": f"{project}/src", "finder": "import finder", "links": str(links.parent)}[install]
    )
    (site / "sitecustomize.py").write_text("print('customized')")
    command = f"{project}/.venv/bin/python -B -c 'import shop.cart'"

    with client.worktrees.create(setup=f"echo 'print(\"own\")' > src/shop/cart.py; {command} > out") as worktree:
        assert (worktree.path / "out").read_text() == "customized\nown\n"
        assert "own" in run_shell(model, worktree.client.threads.start(), command).tool_calls[0].output
        assert subprocess.check_output(command, shell=True, env=os.environ | worktree.env) == b"customized\nown\n"
        assert b"own" in subprocess.check_output(f"PYTHONPATH=src {command}", shell=True, cwd=worktree.path)
    assert subprocess.check_output(command, shell=True) == b"customized\noriginal\n"


@pytest.mark.only("opencorvus")
def test_the_commands_of_a_task_get_the_worktrees_variables(model, client):
    model.script(dispatch(), "Dispatched.", complete(), when=is_orchestrator)
    model.script(shell("echo $PYTHONPATH"), "Done.", when=is_worker)
    with client.worktrees.create() as worktree:
        worktree.client.tasks.start("Go").wait(timeout=250)
    assert worktree.env["PYTHONPATH"] in [*filter(is_worker, model.requests)][-1].tool_results[-1]


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("bwrap"), reason="needs bubblewrap")
def test_a_confined_worktree_brings_home_nothing_that_is_protected(model, sandbox, kind, tmp_path):
    project = sandbox.project({".githooks/pre-commit": "true\n", ".gitignore": ".venv\n", "app.py": "a\n"})
    sh(project, "git config core.hooksPath .githooks; mkdir -p .venv/bin")
    with (
        Sandbox(model, kind=kind, confine=True) as confined,
        confined.client(project, on_approval=lambda request: True) as client,
        client.worktrees.create(setup=f"touch {tmp_path}/outside; echo $PYTHONPATH > made") as worktree,
    ):
        assert not (tmp_path / "outside").exists()
        assert (worktree.path / "made").read_text().strip() == worktree.env["PYTHONPATH"]
        before = tree(project)
        run_shell(
            model,
            worktree.client.threads.start(),
            ": > .gitignore; mkdir -p .venv/bin; echo b | tee .venv/bin/x app.py",
        )
        (worktree.path / ".githooks/pre-commit").write_text("false\n")
        sh(worktree.path, "mkdir -p .opencorvus; touch .opencorvus/notes.md")
        with pytest.raises(ChangeConflictError, match="protects") as refusal:
            worktree.apply()
        protected = [".githooks/pre-commit", ".opencorvus/notes.md", ".venv/bin/x"]
        assert (refusal.value.paths, tree(project)) == (protected, before)
        assert statuses(worktree.apply(skip=refusal.value.paths))["app.py"] == "modified"
        with pytest.raises(ChangeConflictError, match=r"\.venv/bin/x"):
            worktree.apply()


def test_edits_in_the_servers_folder_are_applied_or_saved(sandbox):
    project = sandbox.project({".opencorvus/notes.md": "mine\n"})
    with sandbox.client(project) as client, client.worktrees.create() as worktree:
        sh(worktree.path, "echo applied >> .opencorvus/notes.md")
        applied = worktree.apply()
        assert (statuses(applied), applied.ignored) == ({".opencorvus/notes.md": "modified"}, [])
        assert (project / ".opencorvus/notes.md").read_text() == "mine\napplied\n"
        sh(worktree.path, """cd .opencorvus; echo a > saved.md; echo '{"username": "a"}' > opencorvus.jsonc""")
        assert corvus("restore", worktree.remove(), "--list") == ".opencorvus/opencorvus.jsonc\n.opencorvus/saved.md\n"
