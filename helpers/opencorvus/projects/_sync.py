"""Runs one sync, from the scan to the last write.

Each planned write is saved in the state file before it is sent. If the process is killed, the next sync can
therefore tell these writes from other people's changes.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import suppress

from .._backends.remote_folder import EditableFolder, Found, RemoteFolder, ScriptError
from .._backends.server_files import MAX_UPLOAD, SERVER_LINES
from .._files.scan import SkippedFileError, Tree, as_text, digest_of, same_content
from ..errors import APIStatusError, ConflictError, OpenCorvusError
from . import _plan as plan
from ._archive import Member, unpack
from ._plan import Action, Conflict, Remote, swap_paths
from ._removal import remove_empty_folders, remove_files
from ._results import Stage, SyncProgress, SyncResult
from ._state import State, SyncStateStore
from ._survey import survey

_MAX_SINGLE_READS = 50  # A command compares more remote files than this faster than single reads do.
_NOT_PLACED = "it changed on the server during the sync, or cannot be written there"


class Sync:
    def __init__(
        self,
        remote: RemoteFolder,
        store: SyncStateStore,
        state: State,
        tree: Tree,
        overwrite: bool | Collection[str] = False,
        on_progress: Callable[[SyncProgress], object] | None = None,
        shell: bool = True,
    ) -> None:
        self.no_shell_reason = "" if shell else "shell=False forbids a command on the server"
        self.notes: dict[str, str] = {}
        self.io = remote.runtime.io
        self.remote = remote
        self.has_routes = isinstance(remote, EditableFolder)
        self.store = store
        self.state = state
        self.tree = tree
        self.overwrite = overwrite
        self.on_progress = on_progress
        self.uploaded: list[str] = []
        self.deleted: list[str] = []
        self.conflicts: dict[str, str] = {}
        self.unsaved = 0
        self.started: set[str] = set()

    @property
    def _routes(self) -> EditableFolder:
        """The folder, for the steps that are taken only if the server's routes can change it."""
        assert isinstance(self.remote, EditableFolder)
        return self.remote

    async def run(self, delete: bool) -> SyncResult:
        state, tree = self.state, self.tree
        rescanned = bool(tree.unhashed) or tree.cache != state.cache
        interrupted = bool(state.progress or state.sending or state.swapping)
        await self.recover()
        state.cache = tree.cache
        try:
            await self.hash()
            wiped = await self.forget_if_wiped()
            modes = plan.changed_modes(tree.files, tree.executable, state)
            changed = sorted(
                {*plan.changed_files(tree.files, state), *modes - (state.modeless if self.no_shell_reason else set())}
            )
            removed = plan.removed_files(tree.files, tree.skipped, state) if delete else []
            if changed or removed or (delete and interrupted):
                state.progress = [0, len(changed) + len(removed)]
                if not state.marker and not state.synced:
                    state.marker = await self.remote.make_marker()
                await self._delete(removed, prune=delete)
                await self._upload(changed)
        except BaseException:
            for path in state.sending.keys() - self.started:
                state.clear_pending(path)
            await self._save()
            raise
        root_hash = tree.root_hash()
        if rescanned or interrupted or wiped or state.progress or state.root_hash != root_hash:
            state.progress, state.root_hash = [], root_hash
            for path in list(state.sending):
                state.clear_pending(path)
            await self._save()
        lost = f"its executable bit was not sent: {self.no_shell_reason}"
        modeless = state.modeless & plan.changed_modes(tree.files, tree.executable, state)
        reasons = self.notes | dict.fromkeys(sorted(modeless), lost) | tree.skipped | self.conflicts
        return SyncResult(
            sorted(self.uploaded), self.deleted, sorted(self.conflicts), sorted(tree.skipped), reasons, root_hash
        )

    async def hash(self) -> None:
        paths = list(self.tree.unhashed)
        total = len(self.tree.files) + len(paths)
        await self._report("hash", total - len(paths), total)
        if paths:
            await self.io.offload(self.tree.wait_for_clock_tick)
        for start in range(0, len(paths), plan.BATCH_FILES):
            # Shielded, because a cancelled sync saves the cache that this thread is filling.
            await self.io.shield(self.io.offload(self.tree.hash, paths[start : start + plan.BATCH_FILES]))
            await self._report("hash", total - len(self.tree.unhashed), total)

    async def forget_if_wiped(self) -> bool:
        """Clear the state if the remote directory was wiped, as in a new container.

        It reads one file first, and checks the others only if that file is missing.
        """
        synced = self.state.synced
        sample = self.tree.smallest(synced)
        if sample is None or await self.remote.content(sample) is not Found.NOTHING:
            return False
        for path in synced:
            if path not in SERVER_LINES and await self.remote.kind(path):
                return False  # The directory was not wiped. Somebody removed some files, and that change is kept.
        for path in list(synced):
            self.state.forget(path)
        self.state.marker = ""
        return True

    async def recover(self) -> None:
        """Find out which writes of an interrupted sync took effect, and remove its temporary files."""
        state = self.state
        if not self.has_routes:  # Only routes swap files, so another server must have had this address.
            state.swapping.clear()
        for path in sorted(state.swapping):
            await self._end_swap(path)
            state.swapping.remove(path)
        for path, digest in list(state.sending.items()):
            if plan.was_written(digest, await self._remote_version(path), path in state.creating):
                state.record(path, digest, written=True)
            state.clear_pending(path)

    async def _remote_version(self, path: str) -> Remote:
        """Return what is at a remote path.

        The server reads a file of unknown type as UTF-8 and replaces invalid bytes, so such a file counts as unreadable
        unless its digest is a known one.
        """
        kind = await self.remote.kind(path)
        if kind is None and path.rpartition("/")[2] not in self.remote.unlisted:
            return Found.NOTHING
        content = Found.FOLDER if kind == "directory" else await self.remote.content(path)
        if isinstance(content, Found):
            return content
        found = digest_of(path, content)
        ours = (digests.get(path) for digests in (self.state.synced, self.state.sending, self.tree.files))
        if path in self.remote.garbled and not any(same_content(found, one) for one in ours):
            return Found.UNREADABLE
        return found

    async def _missing_folders(self, path: str) -> list[str]:
        return [folder for folder in plan.ancestors(path) if await self.remote.kind(folder) != "directory"]

    async def _delete(self, paths: list[str], prune: bool) -> None:
        state = self.state
        # A route deletes whatever is there, so it must follow its check at once. The script checks each file again.
        size = 1 if self.has_routes else plan.BATCH_FILES
        for start in range(0, len(paths), size):
            await self._delete_batch(batch := paths[start : start + size])
            await self._advance(len(batch), "delete", start + len(batch), len(paths))
        if not prune:
            return
        needed = {folder for path in (*state.synced, *self.tree.files) for folder in plan.ancestors(path)}
        unneeded = sorted(state.folders - needed, reverse=True)
        if not self.has_routes:
            state.folders -= set(unneeded) - await remove_empty_folders(self.remote, unneeded)
            return
        for folder in unneeded:
            if await self._routes.delete_if_empty(folder):
                state.folders.remove(folder)

    async def _delete_batch(self, paths: list[str]) -> None:
        state, expected = self.state, {}
        for path in paths:
            found = await self._remote_version(path)
            action = plan.decide_delete(state.synced[path], found, self._may_overwrite(path))
            if isinstance(action, Conflict):
                self.conflicts[path] = action.reason
            elif action is Action.DELETE:
                expected[path] = _expected_sum(found)
            else:
                state.forget(path)
        left = set() if self.has_routes else await remove_files(self.remote, expected)
        for path in expected:
            if self.has_routes:
                await self._routes.delete(path)
            if path in left:
                self.conflicts[path] = _NOT_PLACED
            else:
                self.deleted.append(path)
                state.forget(path)

    async def _upload(self, paths: list[str]) -> None:
        if not paths:
            return
        state, done = self.state, 0
        await self._report("upload", done, len(paths))
        state.creating = {path for path in paths if await self.remote.kind(path) is None}
        state.sending = {path: self.tree.files[path] for path in paths}
        await self._save()
        sizes = {path: self.tree.size(path) for path in paths}
        modes = plan.changed_modes(self.tree.files, self.tree.executable, state)
        # The file routes set no mode, and run formatters.
        inexact = modes or self.tree.executable.intersection(paths) or len(paths) >= plan.ARCHIVE_FILES
        if not self.no_shell_reason and (inexact or not self.has_routes or await self._routes.formatted(paths)):
            try:
                for batch in plan.archives(paths, sizes):
                    await self._send_archive(batch, modes)
                    done += len(batch)
                    await self._advance(len(batch), "upload", done, len(paths))
                return
            except ScriptError as error:
                if not self.has_routes:
                    raise
                self.no_shell_reason = str(error)
                self.remote.forget_listings()
        rest = [path for path in paths[done:] if path in state.sending]
        done = len(paths) - len(rest)
        for batch in plan.batches(rest, sizes):
            await self._send(batch)
            state.modeless |= plan.changed_modes(state.synced, self.tree.executable, state).intersection(batch)
            done += len(batch)
            await self._advance(len(batch), "upload", done, len(paths))
        if self.no_shell_reason and (sent := set(rest).intersection(self.uploaded)):
            note = f"the server's formatter may have rewritten it: {self.no_shell_reason}"
            self.notes = dict.fromkeys(await self._routes.formatted(sent), note)

    async def _send_archive(self, batch: list[str], modes: set[str]) -> None:
        contents = await self._contents(batch)
        for _ in range(2):  # Files that could not be moved into place get a second attempt.
            members = await self._members(contents, modes)
            self.started.update(member.path for member in members)
            left = await unpack(self.remote, members) if members else ()
            self.remote.forget_listings()
            for path, _, executable, top, _ in (member for member in members if member.path not in left):
                self._written(path, self.state.synced.get(path) != self.tree.files[path] or bool(top))
                if executable is not None:
                    self.state.set_mode(path, executable)
                self.state.folders.update(each for each in plan.ancestors(path) if top and len(each) >= len(top))
            contents = {path: content for path, content in contents.items() if path in left}
        self.conflicts |= dict.fromkeys(contents, _NOT_PLACED)
        for path in batch:
            self.state.clear_pending(path)

    async def _members(self, contents: dict[str, bytes], modes: set[str]) -> list[Member]:
        """Decide what to do with each file, and return those that must be sent."""
        state, members, digests = self.state, [], {}
        present = [path for path in contents if path not in SERVER_LINES and await self.remote.kind(path)]
        if len(present) > _MAX_SINGLE_READS:
            digests = (await survey(self.remote, "sync", present)).digests
        for path, content in contents.items():
            found = digests.get(path) or await self._remote_version(path)
            action = plan.decide_write(path, self.tree.files[path], found, state, self._may_overwrite(path))
            executable = path in self.tree.executable
            if found is not Found.NOTHING:
                state.creating.discard(path)
            if isinstance(action, Conflict):
                self.conflicts[path] = action.reason
            elif action is Action.CREATE:
                top = [*await self._missing_folders(path), path][0]
                if await self.remote.kind(top):
                    self.conflicts[path] = f"the server has a file where the folder {top} goes"
                else:
                    members.append(Member(path, content, executable, top=top))
            elif action is Action.REPLACE or path in modes:
                if action is Action.KEEP:
                    state.record(path, self.tree.files[path], written=False)
                expected = _expected_sum(found)
                members.append(Member(path, content, executable if path in modes else None, replaces=expected))
            else:
                state.record(path, self.tree.files[path], written=False)
        return members

    async def _contents(self, batch: list[str]) -> dict[str, bytes]:
        contents = await self.io.offload(self._read, batch)
        for path, (_, digest) in contents.items():
            if digest != self.tree.files[path]:  # The file was edited after the scan, so the newer content is sent.
                self.tree.files[path] = self.state.sending[path] = digest
                await self._save()
        return {path: content for path, (content, _) in contents.items()}

    async def _send(self, batch: list[str]) -> None:
        new = {}
        for path, content in (await self._contents(batch)).items():
            if await self.remote.kind(path) or len(content) > MAX_UPLOAD:
                await self._send_one(path, content)
            else:
                new[path] = content
        if new and not await self._create(new):
            for path, content in new.items():  # One file is blocked or refused. Sending them one by one shows which.
                await self._send_one(path, content)
        for path in batch:
            self.state.clear_pending(path)

    def _read(self, paths: list[str]) -> dict[str, tuple[bytes, str]]:
        contents = {}
        for path in paths:
            try:
                content = self.tree.read(path)
                contents[path] = content, digest_of(path, content)
            except SkippedFileError as reason:
                self._skip(path, str(reason))
        return contents

    async def _send_one(self, path: str, content: bytes) -> None:
        digest = self.tree.files[path]
        found = await self._remote_version(path)
        if found is not Found.NOTHING:
            self.state.creating.discard(path)
        action = plan.decide_write(path, digest, found, self.state, self._may_overwrite(path))
        try:
            if isinstance(action, Conflict):
                self.conflicts[path] = action.reason
            elif action is Action.KEEP:
                self.state.record(path, digest, written=False)
            elif action is Action.REPLACE:
                await self._replace(path, content)
            elif not await self._create({path: content}, alone=True):
                self.conflicts[path] = "something on the server is in the way"
        except APIStatusError as error:
            if not self._routes.refuses_file(error):
                raise
            self._skip(path, f"refused by the server: {error.message}")

    async def _create(self, contents: dict[str, bytes], alone: bool = False) -> bool:
        """Create files, and return False if the server did not accept them.

        A refusal is raised only if `alone` is set.
        """
        try:
            for folder in await self._missing_folders(next(iter(contents))):
                if not await self.remote.kind(folder) and await self._routes.make_folder(folder):
                    self.state.folders.add(folder)
                if await self.remote.kind(folder) != "directory":
                    self.conflicts |= dict.fromkeys(contents, f"the server has a file where the folder {folder} goes")
                    return True
            self.started.update(contents)
            await self._routes.create(contents)
        except APIStatusError as error:
            taken = isinstance(error, ConflictError)
            if taken or self._routes.refuses_file(error):
                self.started.difference_update(contents)
            if not taken and (alone or not self._routes.refuses_file(error)):
                raise
            self.remote.forget_listings()
            return False
        for path in contents:
            self._written(path)
            self.state.set_mode(path, False)
        return True

    async def _replace(self, path: str, content: bytes) -> None:
        self.started.add(path)
        if self._routes.was_read_as_text(path) and (text := as_text(content)) is not None:
            if await self._routes.write_text(path, text):
                return self._written(path)
            self.conflicts[path] = plan.CHANGED.reason
            return None
        # Only text can be overwritten. Other files are swapped, so the old content stays until the new one is in place.
        new, old = swap_paths(path)
        self.state.swapping.add(path)
        await self._save()
        try:
            await self._routes.create({new: content})
            await self._routes.move(path, old)
            await self._routes.move(new, path)
        except BaseException:
            # The path stays in `swapping`: a request that was cut off may yet take effect.
            with suppress(OpenCorvusError):
                await self.io.shield(self._end_swap(path))
            raise
        self._written(path)
        self.state.set_mode(path, False)
        await self._save()
        await self._routes.delete(old)
        self.state.swapping.remove(path)

    async def _end_swap(self, path: str) -> None:
        """Undo a swap that stopped halfway, or remove the temporary files of one that completed."""
        new, old = swap_paths(path)
        self.remote.forget_listings()
        has_new, has_old, has_file = [await self.remote.kind(name) for name in (new, old, path)]
        if has_old and not has_file:
            await self._routes.move(old, path)
        elif has_old:
            if not has_new and path in self.state.sending:
                self.state.record(path, self.state.sending[path], written=True)
            await self._routes.delete(old)
        if has_new:
            await self._routes.delete(new)
        self.remote.forget_listings()

    def _may_overwrite(self, path: str) -> bool:
        return self.overwrite if isinstance(self.overwrite, bool) else path in self.overwrite

    def _written(self, path: str, content: bool = True) -> None:
        self.state.record(path, self.tree.files[path], written=content)
        self.uploaded.append(path)

    def _skip(self, path: str, reason: str) -> None:
        self.tree.skipped[path] = reason
        del self.tree.files[path]

    async def _advance(self, count: int, stage: Stage, done: int, total: int) -> None:
        self.state.progress[0] += count
        self.unsaved += count
        # The state file grows with the tree, so a large one is saved less often.
        if self.unsaved > len(self.tree.files) // 50:
            await self._save()
        await self._report(stage, done, total)

    async def _save(self) -> None:
        self.unsaved = 0
        await self.io.shield(self.io.offload(self.store.save, self.state))

    async def _report(self, stage: Stage, done: int, total: int) -> None:
        if self.on_progress:
            await self.io.call(self.on_progress, SyncProgress(stage, done, total))


def _expected_sum(found: Remote) -> str:
    """Return the SHA-256 that a remote file must still have when a script changes it, or "any"."""
    return found[:64] if isinstance(found, str) else "any"
