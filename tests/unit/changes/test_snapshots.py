"""Recording, comparing and writing back files, with real git and no server."""

import json
import os
import time
from hashlib import sha256
from pathlib import Path

import httpx
import pytest

from opencorvus import (
    ChangeConflictError,
    ChangedFile,
    Changes,
    GitNotFoundError,
    OpenCorvus,
    StoredDataError,
    UnsupportedError,
)
from opencorvus._files import contents, snapshots
from opencorvus._files.disk import PLAIN, File
from opencorvus._files.repository import Repository
from opencorvus._files.store import SnapshotStore
from opencorvus._files.writing import writer_for
from opencorvus._git import git as run_git
from opencorvus.runs._change_log import ChangeLog
from opencorvus.worktrees._checkout import check_out
from opencorvus.worktrees._merging import merge_into_project
from tests.support.changes import FILES, copy_of, git, sh, statuses, tree
from tests.support.loopback import Loopback, reply
from tests.support.search import fill


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    root = tmp_path.resolve() / "project"
    for name, content in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    sh(root, "git init -q; git add -A; git commit -qm Start")
    return root


def snapshots_of(folder):
    return snapshots.Snapshots(SnapshotStore(Repository.around(folder)))


def delta_of(folder, command):
    recorder = snapshots_of(folder)
    before = recorder.take()
    sh(folder, command)
    return recorder.store, recorder.compare(before, recorder.take()).files


def changes_of(folder, command):
    return contents.changes_of(*delta_of(folder, command))


@pytest.mark.parametrize(
    ("setup", "command", "expected"),
    [
        ("", "rm app.py; mkdir app.py; echo a > app.py/in", {"app.py": "deleted", "app.py/in": "added"}),
        ("", "rm -r old; ln -s . old", {"old": "added", "old/gone.txt": "deleted"}),
        ("", "ln -sf run.sh app.py", {"app.py": "modified"}),
        ("", "echo a >> app.py; git commit -qam Work", {"app.py": "modified"}),
        ("echo a >> app.py", "git stash -q", {"app.py": "modified"}),
        ("", "echo 'echo ho' > run.sh; touch -r app.py run.sh", {"run.sh": "modified"}),
        ("", "echo a > \"$(printf 'caf\\351')\"; mkfifo pipe", {"caf\udce9": "added"}),
        ("echo a > kept.log; git add -f kept.log", "echo b >> kept.log; echo c > other.log", {"kept.log": "modified"}),
        ("echo secret > .env", "echo '*.log' > .gitignore", {".gitignore": "modified"}),
        ("mkdir env; echo '*' > env/.gitignore; echo a > env/lib", "rm env/.gitignore", {}),
        ("echo private >> .git/info/exclude", "echo a > private", {}),
        ("git config core.autocrlf true", "printf 'one\\r\\nsix\\r\\n' > dos.txt", {"dos.txt": "modified"}),
        ("git update-index --assume-unchanged app.py", "echo a >> app.py", {"app.py": "modified"}),
        ("git clone -q . sub; git add sub 2>/dev/null", "echo a >> sub/app.py", {"sub/app.py": "modified"}),
        ("", "git init -q new; git init -q new/empty; echo a > new/file", {"new/file": "added"}),
        ("", "mkdir -p .opencorvus/.r; echo {} > .opencorvus/.r/x; echo .opencorvus/.r/ >> .gitignore", {}),
    ],
)
def test_a_change_is_listed_and_its_patch_applies(project, tmp_path, setup, command, expected):
    sh(project, setup)
    copy = copy_of(project, tmp_path / "copy")
    changes = changes_of(project, command)
    assert statuses(changes) == expected
    if expected:
        git(copy, "apply", "--whitespace=nowarn", input=changes.patch)
        assert {path: tree(copy).get(path) for path in expected} == {path: tree(project).get(path) for path in expected}


def test_new_files_are_found_after_snapshots_that_did_not_list_the_folders_again(project, monkeypatch):
    monkeypatch.setattr(snapshots, "_RECENT_SECONDS", 0)
    sh(project, "mkdir empty; echo a > a.log")
    recorder = snapshots_of(project)
    for command, path in [("touch old/new", "old/new"), ("touch empty/new", "empty/new"), ("rm old/new", "old/new")]:
        before = [recorder.take() for _ in range(3)][-1]
        sh(project, command)
        assert list(recorder.compare(before, recorder.take()).files) == [path]


def test_a_subfolders_paths_are_its_own_and_its_patch_applies_there(project, tmp_path):
    copy = copy_of(project, tmp_path / "copy")
    changes = changes_of(project / "old", "echo a >> gone.txt; echo b > noise.log")
    assert changes.files == [ChangedFile("gone.txt", "modified", 1, 0)]
    git(copy / "old", "apply", input=changes.patch)
    assert (copy / "old/gone.txt").read_text() == "bye\na\n"


def test_no_program_of_the_checkout_runs_and_a_hooks_variables_do_not_mislead(project, monkeypatch):
    sh(project, "echo '* filter=x' > .gitattributes; echo a > noise.log")
    for setting in ("filter.x.clean", "core.fsmonitor", "diff.external"):
        git(project, "config", setting, f"touch {project}/ran; cat")
    index = (project / ".git/index").read_bytes()
    monkeypatch.setenv("GIT_INDEX_FILE", str(project / ".git/index"))
    assert statuses(changes_of(project, "echo a > new.txt")) == {"new.txt": "added"}
    assert ((project / "ran").exists(), (project / ".git/index").read_bytes()) == (False, index)


def test_a_file_too_large_to_store_raises_only_if_it_changes(project, monkeypatch):
    monkeypatch.setattr(snapshots, "LARGEST_FILE", 1000)
    (project / "data").write_bytes(b"x" * 2000)
    assert statuses(changes_of(project, "echo a >> app.py")) == {"app.py": "modified"}
    with pytest.raises(UnsupportedError, match="'data'"):
        changes_of(project, "echo a >> data")


def test_where_files_cannot_be_recorded_the_error_says_why(project, tmp_path):
    (project / "build.log").mkdir()
    for folder, reason in {tmp_path: "not in a git repository", project / "build.log": "ignores"}.items():
        with (
            Loopback(reply([])) as peer,
            OpenCorvus(peer.url, directory=folder) as client,
            pytest.raises(UnsupportedError, match=reason),
        ):
            client.worktrees.create()
    with (
        OpenCorvus("https://agents.invalid", directory=project, transport=httpx.MockTransport(pytest.fail)) as client,
        pytest.raises(UnsupportedError, match="not on this one"),
    ):
        client.worktrees.create()


def test_a_server_with_other_files_at_the_same_path_is_refused(project):
    health = {"healthy": True, "version": "1.19.5"}
    with (
        Loopback(reply(health), reply([]), reply([]), reply(status=500)) as peer,
        OpenCorvus(peer.url, kind="opencode", directory=project) as client,
        pytest.raises(UnsupportedError, match="does not see this machine's"),
    ):
        client.worktrees.create()
    assert not os.path.exists(peer.requests[1].query["directory"])


def test_old_records_and_those_of_vanished_projects_are_dropped(project, tmp_path):
    gone = snapshots_of(copy_of(project, tmp_path / "gone"))
    gone.take()
    recorder = snapshots_of(project)
    sh(project, "echo old > draft")
    old, blob = recorder.take(), git(project, "hash-object", "draft").decode().strip()
    sh(project, "echo recent > draft; rm -rf ../gone")
    recent, folder = recorder.take(), recorder.store.folder
    long_ago = time.time() - 15 * 86400
    for path in (folder / f"snapshots/{old}.json", *folder.glob("objects/??/*")):
        os.utime(path, (long_ago, long_ago))
    recorder.store.write("about", recorder.store.read("about") | {"tidied": long_ago})
    assert (folder / "objects" / blob[:2] / blob[2:]).exists()

    sh(project, "echo now > draft")
    now = recorder.take()
    assert b"-recent\n+now\n" in contents.changes_of(recorder.store, recorder.compare(recent, now).files).patch
    with pytest.raises(UnsupportedError, match="expired"):
        recorder.compare(old, now)
    assert not (folder / "objects" / blob[:2] / blob[2:]).exists()
    assert not gone.store.folder.exists()


@pytest.mark.parametrize(("rule", "is_read_again"), [("other", False), ("draft", True)])
def test_the_daily_tidying_reads_the_files_again_only_if_one_has_become_ignored(project, rule, is_read_again):
    sh(project, "echo a > draft")
    (recorder := snapshots_of(project)).take()
    sh(project, f"echo {rule} >> .gitignore")
    recorder.store.write("about", recorder.store.read("about") | {"tidied": 0})
    with recorder.store.opened():
        assert (recorder.store.folder / "index").exists() != is_read_again


@pytest.mark.parametrize(
    ("content", "reason"),
    [('{"version": 3}', "format version 3"), ('{"version": 1', "damaged"), ('{"version": 1}', "damaged")],
)
def test_a_newer_or_damaged_store_is_refused_and_left_alone(project, content, reason):
    (recorder := snapshots_of(project)).take()
    (about := recorder.store.folder / "about.json").write_text(content)
    with pytest.raises(StoredDataError, match=reason):
        recorder.take()
    assert about.read_text() == content


def test_a_missing_git_has_its_own_error(project, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with (
        Loopback(reply([])) as peer,
        OpenCorvus(peer.url, directory=project) as client,
        pytest.raises(GitNotFoundError, match="PATH"),
    ):
        client.worktrees.create()


def test_the_store_follows_the_repositorys_file_system_settings(project):
    assert statuses(changes_of(project, "chmod +x run.sh")) == {"run.sh": "modified"}
    sh(project, "git config core.fileMode false")
    snapshots_of(project).store.remove()
    assert statuses(changes_of(project, "chmod -x run.sh")) == {}


def test_the_records_of_commit_1b41b48_open(project, tmp_path):
    """That commit wrote the records in a real run. Only the project's path was replaced."""
    stored = json.loads(Path(__file__).with_name("records_of_1b41b48.json").read_bytes())
    folder = tmp_path / "state/changes" / sha256(os.fsencode(project)).hexdigest()[:24]
    fill(folder, stored["text"] | {name: bytes.fromhex(data) for name, data in stored["hex"].items()})
    for name in ("refs", "scratch"):
        (folder / name).mkdir()

    sh(project, "mkdir .opencorvus; echo a > .opencorvus/agent.md")  # That commit recorded nothing in this folder.
    recorder = snapshots_of(project)
    now = recorder.take()
    (log,) = ChangeLog.all_in(recorder.store)
    assert ChangeLog.read(recorder.store, log.thread_id) == log
    (turn,) = log.turns
    changes = contents.changes_of(recorder.store, recorder.compare(turn.before, turn.after).files)
    assert statuses(changes) == {"new.txt": "added", "old/gone.txt": "deleted", "run.sh": "modified"}
    assert b" echo hi\n+ho\n" in changes.patch
    assert turn.finished
    assert {"run.sh", ".opencorvus/agent.md"}.isdisjoint(recorder.compare(turn.before, now).files)

    sh(project, "rm -r .git/objects/??")
    assert contents.changes_of(recorder.store, recorder.compare(turn.before, turn.after).files) == changes


def test_a_write_that_fails_halfway_changes_nothing(project):
    before = tree(project)
    wanted = {
        "old/gone.txt": None,
        "app.py": File(PLAIN, b"new"),
        "a/b/c": File(PLAIN, b""),
        "x" * 300: File(PLAIN, b""),
    }
    with pytest.raises(OSError, match="too long"), writer_for(project) as writer:
        writer.write("test", wanted)
    assert tree(project) == before
    assert {path.name for path in project.iterdir()} == {name.partition("/")[0] for name in FILES} | {".git"}


def test_a_private_file_stays_private(project):
    (project / "app.py").chmod(0o600)
    with writer_for(project) as writer:
        writer.write("test", {"app.py": File(PLAIN, b"new")})
    assert (project / "app.py").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("mine", ["ln -s ../outside new", "mkdir -p new/file; touch new/file/mine", "echo mine > new"])
def test_applying_overwrites_nothing_and_follows_no_link(project, tmp_path, mine):
    (tmp_path / "outside").mkdir()
    checkout = check_out(Repository.around(project), "HEAD", tmp_path / "checkout")
    store, delta = delta_of(checkout, "mkdir new; echo a > new/file; echo b >> app.py")
    sh(project, mine)
    before = tree(tmp_path)
    with pytest.raises(ChangeConflictError, match="new/file"):
        merge_into_project(store, delta, snapshots_of(project).store, ())
    assert {path: file for path, file in tree(tmp_path).items() if not path.startswith("state/")} == {
        path: file for path, file in before.items() if not path.startswith("state/")
    }


def test_a_checkout_of_a_shallow_clone_has_its_history_tags_and_settings(project, tmp_path):
    sh(project, "git commit -q --allow-empty -m Second; git clone -q --depth 1 file://$PWD ../ci")
    sh(tmp_path / "ci", "git tag v1; git config user.name Someone; git worktree add -q --detach ../linked")
    checkout = check_out(Repository.around(tmp_path / "linked/old"), "v1", tmp_path / "checkout")
    assert (checkout, (checkout / "gone.txt").read_text()) == (tmp_path / "checkout/old", "bye\n")
    assert git(checkout, "log", "--format=%s", "v1") == b"Second\n"
    assert git(checkout, "config", "--includes", "--local", "user.name") == b"Someone\n"
    with pytest.raises(ValueError, match="no commit '--all'"):
        check_out(Repository.around(project), "--all", tmp_path / "other")


def test_a_notebook_shows_names_and_contents_as_text(project):
    shown = changes_of(project, "echo '```' > '<b>|x'; printf '\\0' >> logo.bin")._repr_markdown_()
    assert shown.startswith("**2 files changed, +1 -0**\n\n| File | Status | Lines |\n|---|---|---|\n")
    assert "| &#60;b&#62;&#124;x | added | +1 -0 |\n| logo.bin | modified | binary |\n\n````diff\n" in shown
    assert "GIT binary patch" not in shown
    assert Changes([], b"")._repr_markdown_() == "No files changed."


def test_git_inherits_no_variable_that_belongs_to_the_callers_repository(project, monkeypatch):
    for name in git(project, "rev-parse", "--local-env-vars").decode().split():
        monkeypatch.setenv(name, "from-the-caller")
    seen = run_git(project, "-c", "alias.environment=!env", "environment")
    assert b"GIT_TERMINAL_PROMPT=0" in seen
    assert b"from-the-caller" not in seen
