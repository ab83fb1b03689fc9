"""Downloads what has changed on the server since the last sync, unless it has also changed locally."""

from __future__ import annotations

import os
from hashlib import sha256
from pathlib import Path, PureWindowsPath

from .._backends.remote_folder import RemoteFolder
from .._backends.server_files import RUNTIME_FOLDER, SERVER_FOLDER, SERVER_LINES, without_additions
from .._files import disk
from .._files.disk import EXECUTABLE, LINK, PLAIN, File
from .._files.scan import digest_of, same_content
from .._files.writing import Writer, writer_for
from ..errors import OpenCorvusError
from ._results import PullResult
from ._state import State, SyncStateStore
from ._survey import Survey, fetch, survey

_MAX_SINGLE_READS = 20  # A command fetches more files than this faster than single reads do.


class Pull:
    def __init__(self, remote: RemoteFolder, store: SyncStateStore, state: State, root: Path) -> None:
        self.remote = remote
        self.store = store
        self.state = state
        self.root = root
        self.conflicts: dict[str, str] = {}
        self.skipped: dict[str, str] = {}
        self.backup: Path | None = None

    async def run(self) -> PullResult:
        io, state = self.remote.runtime.io, self.state
        there = await survey(self.remote, "pull", state.synced, state.marker or f"{RUNTIME_FOLDER}/synced-never")
        own = state.synced.keys() - SERVER_LINES.keys()
        if own and not there.has_marker and own.isdisjoint([*there.digests, *there.unreadable]):
            raise OpenCorvusError(
                f"cannot pull: the server has none of the files that were synced from {self.root}. It may be a new "
                "container, so nothing was pulled or deleted. sync() sends the files again"
            )
        contents = await self._fetch(self._changed(there), there)
        incoming: dict[str, File | None] = {
            path: File(EXECUTABLE if path in there.executable else PLAIN, content) for path, content in contents.items()
        }
        incoming |= dict.fromkeys(sorted(state.synced.keys() - there.digests.keys() - there.unreadable))

        def write() -> dict[str, File | None]:
            with writer_for(self.root) as writer:
                return self._write_incoming(incoming, writer)

        written = await io.shield(io.offload(write))
        return PullResult(
            sorted(path for path, file in written.items() if file),
            sorted(path for path, file in written.items() if not file),
            sorted(self.conflicts),
            sorted(self.skipped),
            self.skipped | self.conflicts,
            str(self.backup) if self.backup else None,
        )

    def _changed(self, there: Survey) -> list[str]:
        state, changed = self.state, []
        for path in sorted([*there.digests, *there.unreadable]):
            known = state.synced.get(path)
            if not known and path in there.older:
                continue  # The file was on the server before the first sync.
            if refusal := _unsafe_name_reason(path):
                self.skipped[path] = refusal
            elif path in there.unreadable:
                self.skipped[path] = "on the server it is a link, lies behind one, or cannot be read"
            elif (known or "")[:64] != there.digests[path] or (path in there.executable) != (path in state.executable):
                changed.append(path)
        return changed

    async def _fetch(self, paths: list[str], there: Survey) -> dict[str, bytes]:
        def is_exact(path: str, content: bytes | None) -> bool:
            return content is not None and sha256(content).hexdigest() == there.digests[path]

        contents = {}
        for path in paths if len(paths) <= _MAX_SINGLE_READS else ():
            if isinstance(content := await self.remote.content(path), bytes) and is_exact(path, content):
                contents[path] = content
        if rest := [path for path in paths if path not in contents]:
            for path, fetched in (await fetch(self.remote, rest)).items():
                if is_exact(path, fetched):
                    contents[path] = fetched
                else:
                    self.skipped[path] = "it changed on the server during the pull"
        return contents

    def _write_incoming(self, incoming: dict[str, File | None], writer: Writer) -> dict[str, File | None]:
        """Write the files that conflict with no local change, all or none, and update the state.

        Local files are read only now, so that edits during the download are seen.
        """
        state, wanted, agreed = self.state, {}, {}
        for path, theirs in incoming.items():
            try:
                ours = disk.read(self.root, path, theirs)
            except OSError as error:
                self.conflicts[path] = f"the local file cannot be read: {error.strerror}"
                continue
            if theirs and path in SERVER_LINES:
                theirs = File(theirs.mode, without_additions(path, theirs.data, ours.data if ours else b""))
            base, here, there = state.synced.get(path), _digest(path, ours), _digest(path, theirs)
            if path in SERVER_LINES and not base and _same(there, digest_of(path, b"")):
                continue  # The server created this file.
            if not (_same(here, base) or _same(here, there) or _same(there, base)):
                self.conflicts[path] = _conflict_reason(base, ours, theirs)
            elif theirs is None and ours and self._mode_changed(path, ours):
                self.conflicts[path] = "deleted on the server, and its mode has changed here"
            elif theirs and not ours and base:
                continue  # The file was deleted locally, and its content is unchanged on the server.
            else:
                agreed[path] = theirs
                if (result := self._merged(path, ours, theirs)) != ours:
                    wanted[path] = result
        for path in disk.obstructed(self.root, wanted):
            self.conflicts[path] = "a local folder, file or link is in its way"
            del wanted[path], agreed[path]
        self.backup = writer.write("pull", wanted)
        for path, file in agreed.items():
            self._record(path, file, wanted.get(path))
        self._rescan(wanted)
        return wanted

    def _mode_changed(self, path: str, file: File) -> bool:
        return os.name != "nt" and (file.mode == EXECUTABLE) != (path in self.state.executable)

    def _merged(self, path: str, ours: File | None, theirs: File | None) -> File | None:
        """Take the content and the mode, each from the side that changed it."""
        if not ours or not theirs:
            return theirs
        there = digest_of(path, theirs.data)
        keep = (
            ours.mode == LINK or same_content(there, self.state.synced.get(path)) or _same(there, _digest(path, ours))
        )
        mode = theirs.mode if ours.mode != LINK and self._mode_changed(path, theirs) else ours.mode
        return File(mode, ours.data if keep else theirs.data)

    def _record(self, path: str, theirs: File | None, written: File | None) -> None:
        state = self.state
        if theirs is None:
            return state.forget(path)
        if not same_content(digest := digest_of(path, theirs.data), state.synced.get(path)):
            state.record(path, digest, written=bool(written) and path not in state.found)
        state.set_mode(path, theirs.mode == EXECUTABLE)

    def _rescan(self, written: dict[str, File | None]) -> None:
        state = self.state
        try:
            tree = state.scan(self.root)
            tree.wait_for_clock_tick()
            tree.hash(list(tree.unhashed))
            state.cache = tree.cache
            # A pulled file that is ignored locally must not look deleted to the next sync.
            state.found |= {path for path, file in written.items() if file and path not in tree.files}
            for path in SERVER_LINES.keys() & tree.files.keys():
                if same_content(tree.files[path], state.synced.get(path)):
                    state.synced[path] = tree.files[path]
            state.root_hash = tree.root_hash()
        finally:
            self.store.save(state)


def _digest(path: str, file: File | None) -> str | None:
    """Return a file's digest. A link gets a value that matches no content, so that it is never replaced."""
    return None if file is None else "link" if file.mode == LINK else digest_of(path, file.data)


def _same(one: str | None, other: str | None) -> bool:
    return other is None if one is None else same_content(one, other)


def _conflict_reason(base: str | None, ours: File | None, theirs: File | None) -> str:
    if ours and ours.mode == LINK:
        return "changed on the server, and a link here"
    if not base:
        return "new on the server, and the folder has another version"
    return f"{'changed' if theirs else 'deleted'} on the server, and {'changed' if ours else 'deleted'} here"


def _unsafe_name_reason(path: str) -> str | None:
    """Return why a path from the server is unsafe to write, or None if it is safe."""
    names = path.split("/")
    if "\\" in path or PureWindowsPath(path).is_absolute() or {"", ".", ".."} & set(names):
        return "the name could lead out of the folder"
    if os.name == "nt" and (":" in path or any(name != name.rstrip(". ") or "~" in name for name in names)):
        return "Windows could take the name for another"
    if {".git", SERVER_FOLDER} & {name.lower() for name in names}:
        return "it belongs to git or to the server"
    return "the name is not UTF-8" if any("\ud800" <= character <= "\udfff" for character in path) else None
