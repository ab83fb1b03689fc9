"""What a thread has changed, and undoing it. The server's history says which turns there are, and the log the rest."""

from __future__ import annotations

import math
import os
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends.calls import KINDS, may_write, real_path, resolved_paths
from .._core import checks
from .._core.checks import some_of
from .._core.logs import log
from .._files import contents, writing
from .._files.project import LocalProject
from .._files.snapshots import Delta
from .._files.store import KEPT_DAYS
from .._values.changes import Changes
from .._values.results import ToolCall
from ..errors import ChangeConflictError, NotFoundError, UnsupportedError
from ._change_log import ChangeLog, TurnRecord, complete
from ._queue import RunQueue, busy

if TYPE_CHECKING:
    from ._thread_state import ThreadState

# A call may have written its file before it was interrupted, or before its `after_tool` hook failed.
_FAILED_AFTER_WRITING = ("aborted", "The call ran")


async def changes(thread: ThreadState, since: str | None) -> Changes:
    checks.instance("since", since, str | None, "a turn's id, such as result.id")
    work = await _Work.of(thread)
    deltas = await work.deltas(since)
    store = work.project.store
    return await thread.runtime.io.offload(lambda: contents.changes_of(store, contents.join(store, deltas)))


async def rollback(thread: ThreadState, turn_id: str) -> Changes:
    checks.instance("turn_id", turn_id, str, "a turn's id, such as result.id")
    work = await _Work.of(thread)
    deltas = await work.deltas(turn_id)
    return await thread.runtime.io.shield(thread.runtime.io.offload(work.undo, deltas))


class _Work:
    """One look at what a thread has done."""

    def __init__(self, thread: ThreadState, project: LocalProject, logs: list[ChangeLog], running: set[str]) -> None:
        self._running = running
        self.project = project
        self._thread = thread
        self._io = thread.runtime.io
        self._log = next((each for each in logs if each.thread_id == thread.id), ChangeLog(thread.id))
        self._others = [each for each in logs if each is not self._log]
        self._records: list[TurnRecord] = []
        self._unrecorded: set[str] = set()  # ignored paths that the turns may have moved or removed

    @classmethod
    async def of(cls, thread: ThreadState) -> _Work:
        runtime = thread.runtime
        if not runtime.options.track_changes:
            raise UnsupportedError("this client does not know what a thread changes: it has track_changes=False")
        project = LocalProject.of(runtime, thread.stored.directory)
        await project.check_shared(runtime)
        running = {id for id, status in (await thread.backend.statuses()).items() if status.is_busy}
        if RunQueue.of(runtime).runs(thread.id) or thread.id in running:
            raise busy(thread.id, "its changes are known when the turn has ended")
        return cls(thread, project, await runtime.io.offload(ChangeLog.all_in, project.store), running)

    async def deltas(self, since: str | None) -> list[Delta]:
        """What each turn changed, oldest first. Turns that were rolled back are left out."""
        thread, found = self._thread, dict[str, tuple[TurnRecord, list[ToolCall]]]()
        with thread.errors():
            async for turn_id, created, calls in self._turns(thread.id):
                if created < thread.stored.created and not self._log.find(turn_id):
                    continue  # a fork's copy of another thread's turn
                if calls and not (record := self._record(turn_id, created, calls)).undone:
                    found.setdefault(record.id, (record, []))[1].extend(calls)
                if turn_id == since:
                    break
            else:
                if since is not None:
                    raise ValueError(f"thread {thread.id} has run no turn {since!r}")
        self._records = [record for record, _ in found.values()]
        return [await self._delta(record, calls) for record, calls in reversed(found.values())]

    async def _turns(self, thread_id: str) -> AsyncIterator[tuple[str, float, list[ToolCall]]]:
        """Each turn's id, its time, and its calls that may have changed a file, newest turn first."""
        async for turn in self._thread.backend.stored_turns(thread_id):
            yield turn.id, turn.created, list(filter(may_write, turn.calls()))

    def _record(self, turn_id: str, created: float, calls: list[ToolCall]) -> TurnRecord:
        around = (each for each in self._log.turns if each.began <= created <= (each.ended or 0))
        if record := self._log.find(turn_id, calls) or next(around, None):  # a prompt can join a running turn
            return record
        why = self._thread.untracked or (
            f"it ran with track_changes=False, on another machine, without this SDK or over {KEPT_DAYS} days ago"
        )
        raise UnsupportedError(f"what turn {turn_id} changed was not recorded: {why}. since= can name a later turn")

    async def _delta(self, record: TurnRecord, calls: list[ToolCall]) -> Delta:
        project = self.project
        if await complete(project, self._thread, record, calls):
            await self._io.offload(self._log.write, project.store)
        assert record.after
        delta = await self._io.offload(project.snapshots.between, record.before, record.after)
        unrecorded = await self._io.offload(project.snapshots.no_longer_ignored, record.before, record.after)
        if (written := self._written([*calls])) is not None:  # any other file was changed by somebody else
            delta = {path: pair for path, pair in delta.items() if path in written}
            unrecorded &= written
        self._unrecorded |= unrecorded - delta.keys()
        for other in self._others if delta else ():
            if rivals := await self._calls_during(record, other):
                delta = self._without(rivals, calls, delta, other.thread_id)
        return delta

    async def _calls_during(self, record: TurnRecord, other: ChangeLog) -> list[ToolCall | None]:
        """Another thread's calls that may have changed files during a turn. None stands for unknown ones."""
        began, ended = record.began, record.ended or math.inf
        # A record that was closed early, as by a detached run, does not show how long its turn went on.
        if not (earlier := [each for each in other.turns if each.began < ended]):
            return []
        last = earlier[-1]
        if last.ended and last.ended < began and last.finished:
            return []
        rivals: list[ToolCall | None] = []
        still = math.inf if other.thread_id in self._running else None  # a crash leaves calls without an end
        with suppress(NotFoundError):
            async for _, created, calls in self._turns(other.thread_id):
                spans = ((call, call.origin.started, call.origin.ended) for call in calls)
                rivals += [call for call, start, end in spans if start < ended and (end or still or start) > began]
                if created < began:
                    break
            return rivals
        # The thread was deleted, or is another server's.
        overlapping = (each for each in earlier if (each.ended or each.began) > began)
        return [None for each in overlapping if each.after != each.before]

    def _without(self, rivals: list[ToolCall | None], calls: list[ToolCall], delta: Delta, other_id: str) -> Delta:
        """A turn's own part of a delta. It can be told only if one side used nothing but the file tools."""
        mine, theirs = self._written([*calls]), self._written(rivals)
        if mine is not None and not mine & (theirs or set()):
            return delta
        if mine is None and theirs is not None and not theirs & (self._written(_edits(calls)) or set()):
            return {path: pair for path, pair in delta.items() if path not in theirs}
        raise UnsupportedError(
            f"thread {other_id} worked in this folder at the same time, so it is not known which of them changed "
            f"{some_of(sorted(delta))}. Give each a folder of its own, with client.worktrees.create()"
        )

    def _written(self, calls: list[ToolCall | None]) -> set[str] | None:
        """The files that these calls wrote, or None if any of them can write what it likes."""
        root, directory = self.project.store.repository.root, self._thread.stored.directory
        paths: list[Path] = []
        for call in calls:
            if call is None or KINDS.get(call.origin.tool) != "edit":  # a Python tool may be named `write`
                return None
            if not call.error or any(words in call.error for words in _FAILED_AFTER_WRITING):
                paths += resolved_paths(call.name, call.input, directory, local=True)
                paths += (real_path(Path(directory, name)) for name in call.origin.written_paths)
        return {path.relative_to(root).as_posix() for path in paths if path.is_relative_to(root)}

    def undo(self, deltas: list[Delta]) -> Changes:
        """Put the files back. It blocks."""
        store, repository = self.project.store, self.project.store.repository
        whole: Delta = {}
        conflicts: set[str] = set()
        for delta in deltas:
            for path, (before, after) in delta.items():
                first, reached = whole.get(path, (before, before))
                whole[path] = first, after
                if reached != before:  # somebody changed it between two turns
                    conflicts.add(path)
        whole = {path: pair for path, pair in whole.items() if pair[0] != pair[1] or path in conflicts}
        undone, files = contents.changes_of(store, whole), contents.load(store, chain(*whole.values()))
        with self.project.writing:
            wanted = {}
            for path, (before, after) in whole.items():
                present = writing.on_disk(repository.root, path, files[after] or files[before])
                if present == files[before]:
                    conflicts.discard(path)
                elif present == files[after]:
                    wanted[path] = files[before]
                else:
                    conflicts.add(path)
            if conflicts := conflicts.union(writing.obstructed(repository.root, wanted)):
                paths = sorted(path.removeprefix(repository.prefix) for path in conflicts)
                text = f"nothing was rolled back, because somebody else has changed {some_of(paths)} since"
                raise ChangeConflictError(text, paths=paths)
            self._check_nothing_is_lost(whole, [path for path in wanted if whole[path][1]])
            if wanted:
                log.info("the changes that are rolled back are kept in %s", store.keep_undone(undone.patch))
            writing.write(repository.root, repository.project, wanted)
        for record in self._records:
            record.undone = True
        if self._records:
            self._log.restored = sorted({*self._log.restored, *(file.path for file in undone.files)})
            self._log.write(store)
        return undone

    def _check_nothing_is_lost(self, whole: Delta, replaced: list[str]) -> None:
        """Raise if the turns moved or removed a file that no snapshot has, since a rollback cannot put it back."""
        repository = self.project.store.repository
        began = min((record.began for record in self._records), default=0)
        recorded = {before.id for before, _ in whole.values() if before}
        # A move keeps a file's time, so an older file with new content came from an ignored folder or from outside.
        moved_in = [
            path
            for path in replaced
            if (after := whole[path][1])
            and after.id not in recorded
            and (repository.root / path).lstat().st_mtime < began
        ]
        gone = [path for path in self._unrecorded if not os.path.lexists(repository.root / path)]
        for found, problem in (
            (gone, "the ignored {} was moved or removed, and there is no copy to restore. Put it back first"),
            (moved_in, "{} is older than the turn, and may be the only copy of a moved file. Move it away first"),
        ):
            if paths := sorted(path.removeprefix(repository.prefix) for path in found):
                text = f"nothing was rolled back, because {problem.format(some_of(paths))}"
                raise ChangeConflictError(text, paths=paths)


def _edits(calls: list[ToolCall]) -> list[ToolCall | None]:
    return [call for call in calls if KINDS.get(call.origin.tool) == "edit"]
