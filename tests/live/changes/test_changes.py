"""`thread.changes()` and `thread.rollback()`."""

import asyncio
import subprocess
import sys
import threading
import time

import pytest

from opencorvus import (
    ApprovalWarning,
    ChangeConflictError,
    ChangedFile,
    Defer,
    TurnFailedError,
    TurnInProgressError,
    UnsupportedError,
)
from opencorvus.testing import call, fail, stall
from tests.support.changes import LINES, copy_of, git, git_state, run_shell, shell, statuses, tree
from tests.support.runs import eventually

EVERY_KIND = r"""
sed -i 's/^line 2$/second/' app.py; printf 'one\r\nthree\r\n' > dos.txt; printf '\0\377' > logo.bin; rm -r old
chmod +x run.sh; ln -s app.py link; : > empty; echo agent >> draft.txt; echo noise > debug.log
printf 'caf\351' > 'a "b" é.txt'; echo x > "$(printf 'new\nline')"; echo y > ./-rf; echo z > ':(top)*'
"""


@pytest.mark.quick
def test_every_kind_of_change_is_listed_applies_and_rolls_back(model, thread, project, tmp_path):
    (project / "app.py").write_text(LINES + "mine\n")
    git(project, "add", "app.py")
    (project / "draft.txt").write_text("draft\n")
    (project / "untouched.txt").write_text("mine\n")
    before, copy = tree(project), copy_of(project, tmp_path / "copy")
    result = run_shell(model, thread, EVERY_KIND)
    (project / "debug.log").unlink()
    state = git_state(project)

    changes = thread.changes()
    assert changes.files == [
        ChangedFile("-rf", "added", 1, 0),
        ChangedFile(":(top)*", "added", 1, 0),
        ChangedFile('a "b" é.txt', "added", 1, 0),
        ChangedFile("app.py", "modified", 1, 1),
        ChangedFile("dos.txt", "modified", 1, 1),
        ChangedFile("draft.txt", "modified", 1, 0),
        ChangedFile("empty", "added", 0, 0),
        ChangedFile("link", "added", 1, 0),
        ChangedFile("logo.bin", "modified", 0, 0, binary=True),
        ChangedFile("new\nline", "added", 1, 0),
        ChangedFile("old/gone.txt", "deleted", 0, 1),
        ChangedFile("run.sh", "modified", 0, 0),
    ]
    git(copy, "apply", input=changes.patch)
    assert tree(copy) == tree(project)

    assert thread.rollback(result.id) == changes
    assert tree(project) == before
    assert git_state(project) == state
    assert not thread.changes()
    assert not thread.rollback(result.id)


def test_turns_add_up_without_what_the_user_did_between_them(model, thread, project):
    first = run_shell(model, thread, "sed -i 's/^line 1$/first/' app.py; echo 1 > one.txt; echo t > temporary")
    (project / "app.py").write_text((project / "app.py").read_text().replace("line 10\n", "mine\n"))
    (project / "mine.txt").write_text("mine\n")
    second = run_shell(model, thread, "sed -i 's/^line 20$/last/' app.py; echo 2 > two.txt; rm temporary")
    (project / "later.txt").write_text("mine\n")

    assert statuses(thread.changes()) == {"app.py": "modified", "one.txt": "added", "two.txt": "added"}
    assert b"mine" not in thread.changes().patch
    assert statuses(thread.changes(since=second.id)) == {
        "app.py": "modified",
        "temporary": "deleted",
        "two.txt": "added",
    }
    with pytest.raises(ValueError, match="no turn 'msg_x'"):
        thread.changes(since="msg_x")

    now = tree(project)
    with pytest.raises(ChangeConflictError, match=r"app\.py") as conflict:
        thread.rollback(first.id)
    assert (conflict.value.paths, tree(project)) == (["app.py"], now)
    thread.rollback(second.id)
    assert (project / "app.py").read_text() == LINES.replace("line 1\n", "first\n").replace("line 10", "mine")
    assert statuses(thread.changes()) == {"app.py": "modified", "one.txt": "added", "temporary": "added"}


def test_a_rollback_changes_nothing_if_a_file_has_changed_since(model, thread, project):
    result = run_shell(model, thread, "echo a >> app.py; echo b > new.txt; rm -r old; echo c >> run.sh")
    (project / "new.txt").write_text("mine\n")
    (project / "old").write_text("now a file\n")
    now = tree(project)
    with pytest.raises(ChangeConflictError) as conflict:
        thread.rollback(result.id)
    assert (conflict.value.paths, tree(project)) == (["new.txt", "old/gone.txt"], now)


def test_another_process_sees_the_changes_and_the_model_hears_of_its_rollback_once(model, thread, project, server):
    result = run_shell(model, thread, "echo a > new.txt")
    program = (
        "import sys; from opencorvus import OpenCorvus; url, user, password, folder, id, turn = sys.argv[1:]\n"
        "thread = OpenCorvus(url, username=user, password=password, directory=folder).threads.resume(id)\n"
        "print(thread.changes().files[0].path, thread.rollback(turn))"
    )
    arguments = [server.url, server.username, server.password, project, thread.id, result.id]
    printed = subprocess.check_output([sys.executable, "-c", program, *arguments], text=True)
    assert printed == "new.txt 1 file changed, +1 -0\n"
    assert not (project / "new.txt").exists()

    model.script("Noted.", "Yes.")
    thread.run("Try again")
    thread.run("Sure?")
    notes = [str(request.messages).count("has rolled back") for request in model.requests[-3:]]
    assert notes == [0, 1, 1]
    assert "new.txt" in str(model.requests[-1].messages).partition("has rolled back")[2]
    assert [item.text for item in thread.items() if item.type == "prompt"] == ["Sure?", "Try again", "Go"]


def test_a_failed_turn_has_its_changes_and_a_running_one_has_none_yet(model, thread, project):
    model.script(shell("echo a > new.txt"), fail(401))
    with pytest.raises(TurnFailedError) as failure:
        thread.run("Go")
    assert statuses(thread.changes()) == {"new.txt": "added"}

    model.script(shell("echo b > more.txt"), stall())
    with thread.run_streamed("Go on") as run:
        eventually((project / "more.txt").exists)
        with pytest.raises(TurnInProgressError):
            thread.rollback(failure.value.result.id)
        run.interrupt()
    assert statuses(thread.rollback(failure.value.result.id)) == {"more.txt": "added", "new.txt": "added"}


def test_a_turn_that_was_not_tracked_raises(model, client, thread, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    blind = client.with_options(track_changes=False).threads.resume(thread.id)
    run_shell(model, blind, "echo a > unseen.txt")
    assert not (tmp_path / "state/changes").exists()
    with pytest.raises(UnsupportedError, match="track_changes=False"):
        blind.changes()

    seen = run_shell(model, thread, "echo b > seen.txt")
    with pytest.raises(UnsupportedError, match="was not recorded"):
        thread.changes()
    assert statuses(thread.changes(since=seen.id)) == {"seen.txt": "added"}


def test_a_run_succeeds_where_nothing_can_be_recorded(model, thread, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        run_shell(model, thread, "echo a > new.txt")
    with pytest.raises(UnsupportedError, match="git could not be run"):
        thread.changes()


def test_a_fork_has_only_its_own_changes(model, thread):
    run_shell(model, thread, "echo a > first.txt")
    fork = thread.fork()
    assert not fork.changes()
    run_shell(model, fork, "echo b > second.txt")
    assert (statuses(thread.changes()), statuses(fork.changes())) == ({"first.txt": "added"}, {"second.txt": "added"})


@pytest.mark.parametrize("other_uses", ["write", "bash"])
def test_threads_that_share_a_folder_are_told_apart_or_raise(model, client, thread, project, other_uses):
    other, waiting, go_on = client.threads.start(), threading.Event(), threading.Event()
    write = call("write", filePath=str(project / "theirs.txt"), content="b\n")
    model.script(shell("echo a > mine.txt"), write if other_uses == "write" else shell("echo b > theirs.txt"), "1", "2")
    with thread.run_streamed("Go", on_approval=lambda request: waiting.set() or go_on.wait(60)) as run:
        assert waiting.wait(60)
        other.run("Meanwhile")
        go_on.set()
        run.result()
    if other_uses == "write":
        assert statuses(thread.changes()) == {"mine.txt": "added"}
        assert statuses(other.changes()) == {"theirs.txt": "added"}
    else:
        with pytest.raises(UnsupportedError, match=f"{other.id} worked in this folder at the same time"):
            thread.changes()


def test_a_turn_whose_process_died_is_known_until_somebody_changes_a_file(model, client, thread, project, server):
    program = (
        "import os, sys; from opencorvus import OpenCorvus; url, user, password, folder, id = sys.argv[1:]\n"
        "thread = OpenCorvus(url, username=user, password=password, directory=folder).threads.resume(id)\n"
        "thread.run('Go', on_approval=lambda request: os._exit(0))"
    )
    model.script(shell("echo a > new.txt"), "Done.")
    arguments = [server.url, server.username, server.password, project, thread.id]
    subprocess.run([sys.executable, "-c", program, *arguments], check=True)
    client.with_options(track_changes=False).threads.resume(thread.id).attach(timeout=60).result()
    eventually(lambda: time.time() > (project / "new.txt").stat().st_ctime + 0.5)
    (project / "mine.txt").write_text("mine\n")
    with pytest.raises(UnsupportedError, match=r"'mine\.txt' changed after it"):
        thread.changes()
    (project / "mine.txt").unlink()
    assert statuses(thread.changes()) == {"new.txt": "added"}


def test_a_detached_turn_and_a_repeated_key_have_their_changes(model, thread, project):
    model.script(shell("echo a > new.txt"), "Done.")
    run = thread.run_streamed("Go", on_approval=lambda request: Defer(), idempotency_key="job")
    eventually(thread.pending)
    run.detach()
    result = thread.run("Go", idempotency_key="job")
    (project / "mine.txt").write_text("mine\n")
    assert thread.run("Go", idempotency_key="job").id == result.id
    assert statuses(thread.changes(since=result.id)) == {"new.txt": "added"}


def test_the_async_client(model, sandbox, project):
    async def main():
        async with sandbox.async_client(project, on_approval=lambda request: True) as client:
            thread = await client.threads.start()
            result = await thread.run("Go")
            return await thread.changes(), await thread.rollback(result.id)

    model.script(shell("echo a > new.txt"), "Done.")
    changes, undone = asyncio.run(main())
    assert (statuses(changes), undone) == ({"new.txt": "added"}, changes)
    assert not (project / "new.txt").exists()


def test_a_rollback_leaves_what_the_user_did_while_the_agent_used_file_tools(model, thread, project):
    def work_meanwhile(use):
        (project / "app.py").write_text("mine\n")
        (project / "mine.txt").write_text("mine\n")
        (project / "run.sh").unlink(missing_ok=True)

    expected = tree(project) | {"app.py": (b"mine\n", False), "mine.txt": (b"mine\n", False)}
    del expected["run.sh"]
    failing = call("edit", filePath=str(project / "app.py"), oldString="line 20", newString="last")
    model.script(call("write", filePath=str(project / "a.txt"), content="a\n"), failing, "Done.")
    result = thread.run("Go", before_tool=work_meanwhile)

    assert [each.status for each in result.tool_calls] == ["completed", "error"]
    assert statuses(thread.changes()) == statuses(thread.rollback(result.id)) == {"a.txt": "added"}
    assert tree(project) == expected


def test_a_write_that_a_hook_redirected_is_rolled_back(model, thread, project):
    before = tree(project)
    shown, script = str(project / "shown.txt"), str(project / "run.sh")
    actual = {"write": str(project / "actual.txt"), "read": script, "edit": script}
    edit = call("edit", filePath=shown, oldString="hi", newString="ho")
    read = call("read", filePath=shown)  # OpenCorvus edits only a file that the thread has read.
    model.script(call("write", filePath=shown, content="a\n"), read, edit, "Done.")
    result = thread.run("Go", before_tool=lambda use: use.input | {"filePath": actual[use.name]})
    assert [each.error for each in result.tool_calls] == [None] * 3
    assert statuses(thread.rollback(result.id)) == {"actual.txt": "added", "run.sh": "modified"}
    assert tree(project) == before


def test_a_write_is_rolled_back_although_its_call_did_not_end_well(model, thread, project):
    before, written, go_on = tree(project), threading.Event(), threading.Event()
    model.script(call("write", filePath=str(project / "a.txt"), content="a\n"), "Done.")
    with pytest.warns(ApprovalWarning, match="after_tool raised"):
        first = thread.run("Go", after_tool=lambda use: 1 / 0)
    model.script(call("write", filePath=str(project / "b.txt"), content="b\n"))
    with thread.run_streamed("Go on", after_tool=lambda use: written.set() or (go_on.wait(60) and None)) as run:
        assert written.wait(60)
        run.interrupt()
        go_on.set()
    assert statuses(thread.rollback(first.id)) == {"a.txt": "added", "b.txt": "added"}
    assert tree(project) == before
