"""For tests of what a run changed."""

import os
import shutil
import subprocess
import sys

from opencorvus.testing import call

LINES = "".join(f"line {number}\n" for number in range(1, 21))
FILES = {
    "app.py": LINES,
    "dos.txt": b"one\r\ntwo\r\n",
    "logo.bin": b"\x00\x01\x02",
    "old/gone.txt": "bye\n",
    "run.sh": "echo hi\n",
    ".gitignore": "*.log\n.env\n",
}


def git(folder, *args, input=None):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", *args]
    return subprocess.run(command, cwd=folder, input=input, check=True, stdout=subprocess.PIPE).stdout


def shell(command):
    return call("bash", command=command, description="Change files")


def run_shell(model, thread, command, **options):
    """One turn, in which the agent runs a command."""
    model.script(shell(command), "Done.")
    result = thread.run("Go", **options)
    assert [each.status for each in result.tool_calls] == ["completed"], result.tool_calls
    return result


def tree(folder):
    """Each file's bytes and whether it is executable, or a link's target. Git's and the server's are left out."""
    paths = (path for path in folder.rglob("*") if not {".git", ".opencorvus"} & {*path.relative_to(folder).parts})
    return {
        path.relative_to(folder).as_posix(): (
            os.readlink(path) if path.is_symlink() else (path.read_bytes(), os.access(path, os.X_OK))
        )
        for path in paths
        if path.is_symlink() or path.is_file()
    }


def copy_of(folder, to):
    return shutil.copytree(folder, to, symlinks=True, ignore=shutil.ignore_patterns(".opencorvus"))


def statuses(changes):
    return {file.path: file.status for file in changes.files}


def git_state(folder):
    """The index, and every branch and stash."""
    return (folder / ".git/index").read_bytes(), git(folder, "for-each-ref"), git(folder, "rev-parse", "HEAD")


def sh(folder, command):
    identity = {f"GIT_{who}_{what}": "test" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}
    subprocess.run(["sh", "-ec", command], cwd=folder, env=os.environ | identity, check=True)


def corvus(*args):
    return subprocess.check_output([sys.executable, "-m", "opencorvus.cli", *map(str, args)], text=True)


# This program sends itself a signal just before it replaces a certain number of the project's files.
_KILLED_PROGRAM = """
import os, subprocess, sys
from opencorvus import OpenCorvus

url, user, password, folder, signal, count, action, *rest = sys.argv[1:]
client, left = OpenCorvus(url, username=user, password=password, directory=folder), int(count)

def watch(event, args):
    global left
    if event == "os.rename" and os.fspath(args[1]).startswith(folder + os.sep) and not (left := left - 1):
        os.kill(os.getpid(), int(signal))

sys.addaudithook(watch)
if action == "rollback":
    client.threads.resume(rest[0]).rollback(rest[1])
else:
    with client.worktrees.create() as worktree:
        subprocess.run(["sh", "-c", rest[0]], cwd=worktree.path)
        worktree.apply()
"""


def run_until_killed(server, project, signal, count, *action, scratch):
    """Roll back or apply in another process, which gets a signal at file number `count`. Return whether it got one."""
    arguments = map(str, [server.url, server.username, server.password, project, int(signal), count, *action])
    program = [sys.executable, "-c", _KILLED_PROGRAM, *arguments]
    done = subprocess.run(program, env=os.environ | {"TMPDIR": str(scratch)}, capture_output=True, text=True)
    assert done.returncode in (0, -signal) or "ChangeConflictError" in done.stderr, done.stderr
    return done.returncode == -signal
