"""What a thread has changed, and undoing it. The server's history says which turns there are, and the log the rest."""

from __future__ import annotations

import math
import os
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from .._backends import plugin
from .._backends.calls import may_write
from .._core import checks
from .._core.checks import some_of
from .._files import contents, disk, ignored_files, large_folders
from .._files.project import LocalProject
from .._files.snapshot import UNKNOWN, Delta, Entry
from .._files.snapshots import Comparison
from .._files.store import KEPT_DAYS, SnapshotStore
from .._files.writing import recover
from .._values.changes import Changes, check_paths
from .._values.results import ToolCall
from ..errors import NotFoundError, UnsupportedError
from ._change_log import CLOCK_SLACK, ChangeLog, TurnRecord, complete
from ._file_tools import FileEdits
from ._queue import RunQueue, busy
from ._rollback import Rollback, TurnChanges, describe

if TYPE_CHECKING:
    from ._thread_state import ThreadState


async def changes(thread: ThreadState, since: str | None) -> Changes:
    checks.instance("since", since, str | None, "a turn's id, such as result.id")
    work = await _Work.of(thread, only_reads=True)
    turns, store = await work.turns(since), work.project.store
    return await thread.runtime.io.offload(
        lambda: describe(store, turns, contents.join(store, (turn.files for turn in turns)), filters=work.runs_filters)
    )


async def rollback(thread: ThreadState, turn_id: str, skip: Iterable[str | os.PathLike[str]]) -> Changes:
    checks.instance("turn_id", turn_id, str, "a turn's id, such as result.id")
    skipped = check_paths("skip", skip)
    work = await _Work.of(thread)
    turns = await work.turns(turn_id)
    return await thread.runtime.io.shield(thread.runtime.io.offload(work.undo, turns, skipped))


class _Work:
    """One look at what a thread has done."""

    def __init__(self, thread: ThreadState, project: LocalProject, logs: list[ChangeLog], running: set[str]) -> None:
        self._running = running
        self.project = project
        self._thread = thread
        self._io = thread.runtime.io
        self._log = next((each for each in logs if each.thread_id == thread.id), ChangeLog(thread.id))
        self._others = [each for each in logs if each is not self._log]
        self.runs_filters = False

    @classmethod
    async def of(cls, thread: ThreadState, *, only_reads: bool = False) -> _Work:
        runtime = thread.runtime
        if not runtime.options.track_changes:
            raise UnsupportedError("this client does not know what a thread changes: it has track_changes=False")
        project = LocalProject.of(runtime, thread.stored.directory)
        await project.check_shared(runtime)
        running = {id for id, status in (await thread.backend.statuses()).items() if status.is_busy}
        runs = RunQueue.of(runtime).runs(thread.id)
        may_read = only_reads and any(run.is_in_check_function for run in runs)
        if (runs and not may_read) or thread.id in running:
            raise busy(thread.id, "its changes are known when the turn has ended")
        await runtime.io.offload(recover, project.store.repository.root)
        work = cls(thread, project, await runtime.io.offload(ChangeLog.all_in, project.store), running)
        # A filter may be a script in the project. A confined agent could change that script to leave its confinement.
        work.runs_filters = not plugin.is_confined(await thread.backend.known_plugin_folder())
        return work

    async def turns(self, since: str | None) -> list[TurnChanges]:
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
        return [await self._turn_changes(record, calls) for record, calls in reversed(found.values())]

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

    async def _turn_changes(self, record: TurnRecord, calls: list[ToolCall]) -> TurnChanges:
        project = self.project
        if await complete(project, self._thread, record, calls):
            await self._io.offload(self._log.write, project.store)
        assert record.after
        comparison = await self._io.offload(project.snapshots.compare, record.before, record.after)
        edits = self._edits(calls)
        turn = await self._io.offload(_own_part, project.store, record, comparison, edits)
        by_checks = await self._io.offload(self._leave_out_checks, turn)
        has_rival_commands = False
        for other in self._others if turn.files or turn.ignored else ():
            if rivals := await self._calls_during(record, other):
                theirs = self._edits(rivals)
                has_rival_commands |= not theirs.is_everything
                await self._io.offload(self._leave_out, turn, edits, theirs, other.thread_id)
        if edits.is_everything:
            await self._io.offload(self._separate_authors, turn, edits, has_rival_commands)
        turn.shared -= by_checks
        turn.ignored |= dict.fromkeys(edits.outside, (UNKNOWN, UNKNOWN))
        return turn

    def _leave_out_checks(self, turn: TurnChanges) -> set[str]:
        """Remove the files that only the turn's checks have changed. Returns all files that the checks changed."""
        record = turn.record
        if not (record.checks and record.after):
            return set()

        def changed(pairs: Iterable[Sequence[str]]) -> set[str]:
            comparisons = (self.project.snapshots.compare(before, after) for before, after in pairs)
            return {path for each in comparisons for path in each.files | each.ignored}

        starts, ends = zip(*record.checks, strict=True)
        attempts = list(zip([record.before, *ends], [*starts, record.after], strict=True))
        if record.after == starts[-1]:  # The record ends where its last check began.
            attempts.pop()
        by_checks = changed(record.checks)
        for path in by_checks - changed(attempts):
            turn.leave_out(path)
        return by_checks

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

    def _edits(self, calls: Iterable[ToolCall | None]) -> FileEdits:
        return FileEdits(calls, self.project.store.repository, self._thread.stored.directory)

    def _leave_out(self, turn: TurnChanges, mine: FileEdits, theirs: FileEdits, other_id: str) -> None:
        """Remove another thread's files from a turn. That is possible only if one side used nothing but file tools."""
        if not mine.calls.keys() & theirs.calls.keys():
            if mine.is_everything:
                return
            shared = {path: turn.files[path] for path in turn.files.keys() & theirs.calls.keys()}
            files = contents.load(self.project.store, (entry for pair in shared.values() for entry in pair))
            results = ((theirs.replay(path, files[old]), files[new]) for path, (old, new) in shared.items())
            if theirs.is_everything and all(data in (None, file and file.data) for data, file in results):
                for path in theirs.calls:
                    turn.leave_out(path)
                return
        raise UnsupportedError(
            f"thread {other_id} worked in this folder at the same time, so it is not known which of them changed "
            f"{some_of(sorted(turn.files | turn.ignored))}. Give each a folder of its own, with "
            "client.worktrees.create()"
        )

    def _separate_authors(self, turn: TurnChanges, edits: FileEdits, has_rival_commands: bool) -> None:
        """Find the files in which somebody else also wrote during a turn that used only the file tools.

        Where the tools' edits can be taken back one by one, the other changes stop counting as the turn's.
        """
        store = self.project.store
        for delta in (turn.files, turn.ignored):
            known = {path: pair for path, pair in delta.items() if all(entry.id for entry in pair if entry)}
            files = contents.load(store, (entry for pair in known.values() for entry in pair)) if known else {}
            for path, (old, new) in known.items():
                after = files[new]
                if not after or path not in edits.calls or (replayed := edits.replay(path, files[old])) == after.data:
                    continue
                info = disk.status(store.repository.root / path)
                was_written_later = info and edits.ended(path) + CLOCK_SLACK < info.st_mtime <= (turn.record.ended or 0)
                # The edit tool also accepts text that matches only loosely. Its input then does not show the old text.
                if old and replayed is not None and (data := edits.take_back(store, path, after)) is not None:
                    delta[path] = Entry(old.mode, store.save(data)), new
                elif (
                    has_rival_commands or was_written_later or edits.changed_too_little(store, path, files[old], after)
                ):
                    turn.shared.add(path)

    def undo(self, turns: list[TurnChanges], skipped: list[str]) -> Changes:
        """Put the files back, and record that. It blocks."""
        store = self.project.store
        undone = Rollback(store, turns, skipped).run(filters=self.runs_filters)
        for turn in turns:
            turn.record.undone = True
        if turns:
            self._log.restored = sorted({*self._log.restored, *(file.path for file in undone.files)})
            self._log.write(store)
        return undone


def _own_part(store: SnapshotStore, record: TurnRecord, comparison: Comparison, edits: FileEdits) -> TurnChanges:
    """Return the changes that a turn's calls can have made. It blocks."""
    before, after, files, ignored = comparison
    for path in edits.calls.keys() - files.keys():
        if before.may_have_had(path):  # Nothing is known of a file in a large ignored folder.
            ignored[path] = UNKNOWN, after.ignored_file(path)
    if edits.is_everything:  # Any other file was changed by somebody else.
        # A link that was made or changed after the turn leads the calls' paths elsewhere, but `only` was recorded then.
        written = {*edits.calls, *(record.only or ())}
        files, ignored = ({path: delta[path] for path in delta.keys() & written} for delta in (files, ignored))
    else:
        by_commands: Delta = {path: pair for path, pair in ignored.items() if path not in edits.calls}
        removed = {path for path, (_, new) in (files | ignored).items() if not new}
        folders = {folder for path in removed for folder in disk.folders_of(path)}
        caches = large_folders.caches_among(store.repository.root, by_commands, after)
        for path, (old, new) in by_commands.items():
            if f"{path}/" in folders or any(folder[:-1] in removed for folder in disk.folders_of(path)):
                continue  # This file is in the way of one that must come back.
            # Builds, tests and the user's own programs write ignored files all the time.
            if (not old and path != store.settings_file) or path in caches or (new and path.endswith(".log")):
                del ignored[path]
        ignored |= dict.fromkeys(record.large_folders, (UNKNOWN, UNKNOWN))
        for folder, is_listed in before.ignored.items():
            is_gone = folder.endswith("/") and not is_listed and not disk.is_under(folder, after.ignored)
            if is_gone and not ignored_files.is_cache(folder) and folder not in after.folders:
                ignored[folder] = UNKNOWN, None
        for folder, identity in before.ignored.items():
            if folder.endswith("/.git/") and after.ignored.get(folder) != identity:  # Its history has no copy.
                ignored[folder] = UNKNOWN, UNKNOWN if folder in after.ignored else None
    return TurnChanges(record, before, after, files, ignored, has_commands=not edits.is_everything)
