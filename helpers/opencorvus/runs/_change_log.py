"""Records the project's files around each turn. It makes no request, and a failure here never fails a run."""

from __future__ import annotations

import math
import os
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import asdict, define, field

from .._backends.calls import may_write
from .._core.checks import some_of
from .._core.logs import log
from .._files import large_folders
from .._files.project import LocalProject
from .._files.snapshot import Delta, Snapshot
from .._files.store import KEPT_DAYS, SnapshotStore
from .._values.attachments import TextPart
from .._values.results import ToolCall
from .._values.wire import Json
from ..errors import UnsupportedError
from ._file_tools import FileEdits

if TYPE_CHECKING:
    from .._backends.turn import Turn
    from ._thread_state import ThreadState

CLOCK_SLACK = 0.05  # seconds by which a file's time may run ahead of the server's
_MOST_NAMED = 50


@define
class TurnRecord:
    """The snapshots before and after a turn, and when they were taken, in seconds since the epoch.

    Attributes:
        finished: Whether the turn is known to have been over at `ended`.
        undone: Whether it was rolled back.
        only: The files that `after` has looked at, if the turn used only the file tools.
        checks: The snapshots before and after each check of `until=`. What changed between them is not the agent's.
        large_folders: The ignored folders that changed during the turn, among those that `before` does not list.
    """

    id: str
    began: float
    before: str
    ended: float | None = None
    after: str | None = None
    finished: bool = False
    undone: bool = False
    only: list[str] | None = None
    checks: list[list[str]] = field(factory=list)
    large_folders: list[str] = field(factory=list)

    def find_large_folders(self, store: SnapshotStore, since: float) -> None:
        """Add the large ignored folders in which anything but a log file has changed since a moment. It blocks."""
        for folder in large_folders.unlisted(Snapshot.read(store, self.before)):
            changed = (path for path in large_folders.changed_since(store, folder, since) if not path.endswith(".log"))
            if folder not in self.large_folders and any(changed):
                self.large_folders.append(folder)


@define
class ChangeLog:
    """A thread's records, oldest first. `restored` has the files of a rollback that the model has yet to hear of."""

    thread_id: str
    turns: list[TurnRecord] = field(factory=list)
    restored: list[str] = field(factory=list)

    @classmethod
    def read(cls, store: SnapshotStore, thread_id: str) -> ChangeLog:
        return cls._of(store.read(_name(thread_id))) or cls(thread_id)

    @classmethod
    def all_in(cls, store: SnapshotStore) -> list[ChangeLog]:
        found = (cls._of(store.read(f"threads/{path.stem}")) for path in store.folder.glob("threads/*.json"))
        return list(filter(None, found))

    @classmethod
    def _of(cls, data: Json | None) -> ChangeLog | None:
        return (
            cls(data["thread_id"], [TurnRecord(**each) for each in data["turns"]], data["restored"]) if data else None
        )

    def write(self, store: SnapshotStore) -> None:
        self.turns = [turn for turn in self.turns if time.time() - turn.began < KEPT_DAYS * 86400]
        store.write(_name(self.thread_id), asdict(self))

    def find(self, turn_id: str, calls: Iterable[ToolCall] = ()) -> TurnRecord | None:
        """A turn's record. Processes that race for a key each make one, and only those before its calls are true."""
        limit = min((call.origin.started for call in calls if call.origin.started), default=math.inf)
        return next((turn for turn in reversed(self.turns) if turn.id == turn_id and turn.began <= limit), None)


def _name(thread_id: str) -> str:
    return f"threads/{sha256(thread_id.encode()).hexdigest()[:24]}"  # ids differ by case, and file names may not


async def complete(project: LocalProject, thread: ThreadState, record: TurnRecord, calls: list[ToolCall]) -> bool:
    """Close the record of a turn whose end nobody saw, if no file has changed since. Returns whether it was open."""
    done = max((call.origin.ended or call.origin.started for call in calls), default=0)
    root = project.store.repository.root
    written = FileEdits(calls, project.store.repository, thread.stored.directory).only
    saw_all = record.finished or record.only is None or (written is not None and written.issubset(record.only))
    if record.after and record.ended and done <= record.ended and saw_all:
        return False
    after = await project.snapshot()
    delta = (await thread.runtime.io.offload(project.snapshots.compare, record.before, after)).files
    if later := await thread.runtime.io.offload(_touched_after, root, delta, done + CLOCK_SLACK):
        raise UnsupportedError(f"nobody followed turn {record.id} to its end, and {some_of(later)} changed after it")
    if written is None:
        await thread.runtime.io.offload(record.find_large_folders, project.store, record.began)
    record.after, record.ended, record.finished, record.only = after, done, True, None
    return True


def _touched_after(root: Path, delta: Delta, moment: float) -> list[str]:
    def touched(path: str) -> float:  # a deletion shows in the folder's time
        return next(each for each in (root / path, *(root / path).parents) if os.path.lexists(each)).lstat().st_ctime

    return [path for path in delta if touched(path) > moment]


class TurnRecorder:
    """One run's part in the thread's log."""

    def __init__(self, thread: ThreadState, turn: Turn) -> None:
        self._thread, self._turn = thread, turn
        self._io = thread.runtime.io
        self._began: float | None = None  # 0 if the first snapshot failed
        self._check_ended = 0.0
        self._told: list[str] = []

    async def begin(self, prompt_id: str) -> list[TextPart]:
        """Take the first snapshot, before a prompt is sent. Returns the notes that the prompt must carry."""
        thread = self._thread
        if self._turn.prompts or not thread.runtime.options.track_changes:
            return []
        if thread.runtime.options.must_track_changes:
            await LocalProject.of(thread.runtime, thread.stored.directory).check_same_disk(thread.runtime)
        self._began = 0
        with self._quietly():
            project = LocalProject.of(thread.runtime, thread.stored.directory)
            before, changes = await project.snapshot(), await self._read(project, thread.id)
            if not changes.turns and (origin := thread.settings.forked_from or thread.stored.parent_id):
                changes.restored = (await self._read(project, origin)).restored
            changes.turns.append(record := TurnRecord(prompt_id, time.time(), before))
            await self._io.offload(changes.write, project.store)
            self._began, self._told = record.began, changes.restored
        if not self._told:
            return []
        text = (
            "The user has rolled back changes that you made earlier in this conversation. These files are as they "
            f"were before, so read them again before you rely on them: {some_of(self._told, _MOST_NAMED)}"
        )
        return [TextPart(text, "note")]

    async def close(self) -> None:
        """Take the second snapshot, unless the turn has only read. `complete` makes up for one that comes too soon."""
        thread, turn = self._thread, self._turn
        if not turn.prompts or self._began == 0 or not thread.runtime.options.track_changes:
            return
        with self._quietly():
            project = LocalProject.of(thread.runtime, thread.stored.directory)
            writes = list(filter(may_write, turn.calls.values()))
            after = only = None
            if writes and self._began:
                only = FileEdits(writes, project.store.repository, thread.stored.directory).only
                only = None if turn.checks else only
                after = await project.snapshot(only)
            changes = await self._read(project, thread.id)
            if record := changes.find(turn.prompts[0], writes):
                if record.began == self._began:
                    if after and only is None:
                        await self._find_large_folders(project, record)
                    record.ended, record.after = time.time(), after or record.before
                    record.only = sorted(only) if only else None
                    last = turn.last
                    record.finished = bool(last and last.completed and last.finish != "tool-calls")
                else:  # the run took over another's turn
                    await complete(project, thread, record, writes)
                if turn.steps:
                    changes.restored = [path for path in changes.restored if path not in self._told]
                await self._io.offload(changes.write, project.store)

    @asynccontextmanager
    async def leaving_out(self) -> AsyncIterator[None]:
        """Record the files around a check, so that what it writes does not count as the agent's work."""
        await self._record_check(has_ended=False)
        try:
            yield
        finally:
            await self._io.shield(self._record_check(has_ended=True))

    async def _record_check(self, *, has_ended: bool) -> None:
        thread, turn = self._thread, self._turn
        if self._began == 0 or not thread.runtime.options.track_changes:
            return
        with self._quietly():
            project = LocalProject.of(thread.runtime, thread.stored.directory)
            writes, changes = list(filter(may_write, turn.calls.values())), await self._read(project, thread.id)
            if not (record := changes.find(turn.prompts[0], writes)):
                return
            # The record is closed before the check, so it stays true if this process is killed during the check.
            if not has_ended and record.began == self._began:
                await self._find_large_folders(project, record)
                record.after, record.ended, record.finished = await project.snapshot(), time.time(), True
            elif not has_ended:
                await complete(project, thread, record, writes)
            elif start := record.after:
                self._check_ended = time.time()
                record.checks = [
                    *(each for each in record.checks if each[0] != start),
                    [start, await project.snapshot()],
                ]
            await self._io.offload(changes.write, project.store)

    async def _find_large_folders(self, project: LocalProject, record: TurnRecord) -> None:
        await self._io.offload(record.find_large_folders, project.store, max(record.began, self._check_ended))

    async def _read(self, project: LocalProject, thread_id: str) -> ChangeLog:
        return await self._io.offload(lambda: ChangeLog.read(project.store, thread_id))

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._thread.untracked = str(error)
            log.debug("the changes of thread %s are not tracked: %s", self._thread.id, error)
