"""Random histories of turns, edits, git commands, kills, rollbacks and applies, checked against plain copies.

For a long run, set HISTORY_STEPS and HISTORY_SEED, and pass `--timeout=0`. With `-s`, it prints its figures.
"""

import os
import random
import signal
import subprocess
from collections import Counter
from itertools import count
from typing import NamedTuple

import pytest

from opencorvus import ChangeConflictError
from opencorvus.testing import call
from tests.support.changes import git, run_shell, run_until_killed, sh

PATHS = ["a", "b", "c d", "src/e", "src/deep/f", "key.local", "build/g", "build/h"]
RULES = ["*.local\nbuild/\n", "*.local\n", "build/\n/b\n", "src/deep/\n*.local\nbuild/\n"]
GIT_COMMANDS = [
    "git add -A",
    "git add -A; git commit -q --allow-empty -m Work",
    "git reset -q; git prune",
    "git reset -q --hard; git gc -q --prune=now",
    "git commit -q --amend --allow-empty -m Again; git reflog expire --expire=now --all; git gc -q --prune=now",
]


def copy(folder):
    """The permissions and the content of each file. Git's and the server's own files are left out."""
    files = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = {*folders} - {".git", ".opencorvus"}
        for path in (folder / parent / name for name in names if name not in (".gitattributes", ".gitignore")):
            content = os.readlink(path).encode() if path.is_symlink() else path.read_bytes()
            files[path.relative_to(folder).as_posix()] = path.lstat().st_mode, content
    return files


def differing(one, other):
    return {path for path in one.keys() | other.keys() if one.get(path) != other.get(path)}


def content(files, path):
    return files[path][1] if path in files else None


class Turn(NamedTuple):
    id: str
    before: dict
    after: dict
    paths: set  # These are the files that a rollback must restore.


class History:
    def __init__(self, seed, model, client, project, server, scratch):
        self.random, self.numbers, self.figures = random.Random(seed), count(), Counter()
        self.model, self.client, self.project, self.server, self.scratch = model, client, project, server, scratch
        self.thread = client.threads.start()
        self.turns = []
        self.is_undisturbed = False

    def text(self):
        return f"text {next(self.numbers)}"

    def command(self):
        lines = []
        for _ in range(self.random.randint(1, 4)):
            one, other = (f"'{path}'" for path in self.random.sample(PATHS, 2))
            room = f'mkdir -p "$(dirname {one})"; [ -f {one} -a ! -L {one} ] || rm -rf {one};'
            choices = [
                *[f"{room} echo {self.text()} >> {one}"] * 3,
                f"rm -rf {one}",
                f"{room} [ ! -f {other} ] || mv {other} {one}",
                f"[ -L {one} -o ! -f {one} ] || chmod {self.random.choice([600, 640, 755])} {one}",
                f"{room} ln -sf missing-{next(self.numbers)} {one}",
                f"{room} rm -f {one}; mkdir {one}; echo {self.text()} > {one}/inner",
            ]
            lines.append(self.random.choice(choices))
        return "; ".join(lines)

    def ignored(self, folder, paths):
        query = ["git", "check-ignore", "-z", "--stdin"]
        paths = [path for path in paths if not any(each.is_symlink() for each in (folder / path).parents)]
        done = subprocess.run(query, cwd=folder, input="\0".join(paths), capture_output=True, text=True)
        return set(done.stdout.split("\0"))

    def agent_runs_a_command(self):
        before = copy(self.project)
        result = run_shell(self.model, self.thread, self.command())
        after = copy(self.project)
        paths = differing(before, after)
        self.turns.append(Turn(result.id, before, after, paths - self.ignored(self.project, paths - before.keys())))
        self.is_undisturbed = True

    def agent_writes_while_the_user_edits(self):
        def user_edits(request):
            (self.project / "mine").write_text(self.text())
            return True

        before = copy(self.project)
        plain = [
            path for path in PATHS if not (self.project / path).is_symlink() and not (self.project / path).is_dir()
        ]
        paths = self.random.sample(plain, min(2, len(plain)))
        # OpenCorvus changes only a file that the agent has read.
        reads = [call("read", filePath=str(self.project / path)) for path in paths if path in before]
        writes = [call("write", filePath=str(self.project / path), content=self.text()) for path in paths]
        self.model.script(*reads, *writes, "Done.")
        result = self.thread.run("Go", on_approval=user_edits)
        self.turns.append(Turn(result.id, before, copy(self.project), set(paths)))
        self.is_undisturbed = True

    def user_edits(self):
        sh(self.project, self.command())
        self.is_undisturbed = False

    def user_changes_the_ignore_rules(self):
        (self.project / ".gitignore").write_text(self.random.choice(RULES))

    def user_runs_git(self):
        sh(self.project, self.random.choice(GIT_COMMANDS))
        self.is_undisturbed = False

    def roll_back(self):
        if not self.turns:
            return
        turn, now = self.turns[-1], copy(self.project)
        try:
            backup = self.thread.rollback(turn.id).backup
        except ChangeConflictError as error:
            assert not self.is_undisturbed
            assert copy(self.project) == now
            self.figures["refused rollbacks"] += 1
            self.thread, self.turns = self.client.threads.start(), []
            assert error.paths
            return
        self.turns.pop()
        result = copy(self.project)
        assert differing(now, result) <= differing(turn.before, turn.after) - {"mine"}
        assert [content(result, path) for path in turn.paths] == [content(turn.before, path) for path in turn.paths]
        if self.is_undisturbed:
            assert not turn.paths & differing(result, turn.before)
        self.is_undisturbed = False
        self.check_backup(now, backup)

    def kill_a_rollback(self):
        if self.turns:
            now, action = copy(self.project), ("rollback", self.thread.id, self.turns[-1].id)
            if not self.kill(now, *action):
                self.thread, self.turns = self.client.threads.start(), []

    def kill_an_apply(self):
        if not self.kill(copy(self.project), "apply", self.command()):
            self.is_undisturbed = False

    def kill(self, now, *action):
        at = self.random.randint(1, 2)
        if is_killed := run_until_killed(self.server, self.project, signal.SIGKILL, at, *action, scratch=self.scratch):
            self.thread.changes()
            assert copy(self.project) == now
            self.figures["kills"] += 1
        return is_killed

    def apply(self):
        with self.client.worktrees.create() as worktree:
            base, now = copy(worktree.path), copy(self.project)
            sh(worktree.path, self.command())
            work = copy(worktree.path)
            paths = {path for path in differing(base, work) if content(base, path) != content(work, path)}
            paths -= self.ignored(worktree.path, paths)
            try:
                backup = worktree.apply().backup
            except ChangeConflictError as error:
                assert differing(base, now)
                assert copy(self.project) == now
                for path in paths & work.keys():
                    assert (self.project / error.backup / "files" / path).read_bytes() == content(work, path)
                self.figures["refused applies"] += 1
                return
        result = copy(self.project)
        assert differing(now, result) <= differing(base, work)
        for path in paths - differing(base, now):
            assert content(result, path) == content(work, path)
        self.is_undisturbed = False
        self.check_backup(now, backup)

    def check_backup(self, before, backup):
        for path in differing(before, copy(self.project)) & before.keys():
            assert (backup / "files" / path).read_bytes() == content(before, path)
            self.figures["replaced files that were found in a backup"] += 1


WEIGHTS = {
    History.agent_runs_a_command: 6,
    History.agent_writes_while_the_user_edits: 3,
    History.user_edits: 2,
    History.user_changes_the_ignore_rules: 2,
    History.user_runs_git: 3,
    History.roll_back: 8,
    History.apply: 2,
    History.kill_a_rollback: 1,
    History.kill_an_apply: 0.5,
}


@pytest.mark.quick
def test_nothing_that_the_sdk_removes_is_beyond_recovery(model, sandbox, tmp_path):
    project = sandbox.project({".gitignore": RULES[0], **{path: f"{path}\n" for path in PATHS[:5]}})
    sh(project, "mkdir build; echo key > key.local; echo g > build/g")
    with sandbox.client(project, on_approval=lambda request: True) as client:
        history = History(int(os.environ.get("HISTORY_SEED", 1)), model, client, project, sandbox.server, tmp_path)
        for step in history.random.choices([*WEIGHTS], [*WEIGHTS.values()], k=int(os.environ.get("HISTORY_STEPS", 20))):
            step(history)
            history.figures[step.__name__] += 1
    print(dict(history.figures))
    assert history.figures["replaced files that were found in a backup"]
    git(project, "fsck", "--no-progress", "--no-dangling")
