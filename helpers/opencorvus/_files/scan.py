"""Scans a folder and hashes its files, for sync and search. Results of the last scan are reused."""

from __future__ import annotations

import errno
import os
import stat
import time
from collections.abc import Collection
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from .._backends.server_files import MAX_UPLOAD, SERVER_FOLDER, SERVER_LINES, strip_additions
from .._policy.gitignore import covers
from .._policy.secret_files import is_secret
from .ignore import GitIgnoreQuery, IgnoreFile, ignored_by, inherited, is_ignored

_NEVER_SENT = (".git", SERVER_FOLDER)
MAX_TEXT = 20 * 1024 * 1024
TOO_LARGE = f"too large for the server, which takes {MAX_UPLOAD // 1024} KiB, or {MAX_TEXT // 2**20} MiB of UTF-8 text"


def as_text(content: bytes) -> str | None:
    """Decode the content for the server's text routes, or return None if it is not text."""
    try:
        return None if b"\0" in content else content.decode()
    except UnicodeDecodeError:
        return None


def is_within_size_limits(content: bytes) -> bool:
    return len(content) <= MAX_UPLOAD or (len(content) <= MAX_TEXT and as_text(content) is not None)


def digest_of(path: str, content: bytes) -> str:
    """Return the content's SHA-256. If the server appends to this file, the SHA-256 of the user's part follows."""
    digest = sha256(content).hexdigest()
    if path in SERVER_LINES:
        digest += sha256(strip_additions(path, content.decode(errors="replace")).encode()).hexdigest()
    return digest


def same_content(one: str, other: str | None) -> bool:
    """Return whether two digests describe the same content, apart from the server's additions."""
    return other is not None and one[-64:] == other[-64:]


@dataclass
class ScanCache:
    """The results of a scan, which let the next scan skip hashing and rule matching.

    Attributes:
        files: "<stamp> <digest>" by path. A stamp is the file's size, times and inode. A file that is too large
            has an empty digest.
        folders: A digest of the ignore rules in force, by "path/".
        ignored: The files and the "folders/" that those rules left out.
    """

    files: dict[str, str] = field(default_factory=dict)
    folders: dict[str, str] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)


class SkippedFileError(Exception):
    """A file cannot be synced or indexed. The message gives the reason."""


@dataclass
class Tree:
    """A folder's files, by relative POSIX path.

    Attributes:
        files: The digest of each included file.
        skipped: Why each other file, or whole folder, is left out. Ignored ones are not listed.
        unhashed: The stamp of each file whose digest is not yet known.
        links: The file that each link leads to.
        executable: The files that their owner may run.
    """

    root: Path
    cache: ScanCache = field(default_factory=ScanCache)
    files: dict[str, str] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)
    unhashed: dict[str, str] = field(default_factory=dict)
    links: dict[str, str] = field(default_factory=dict)
    coarse_clock: bool = False
    executable: set[str] = field(default_factory=set)

    def root_hash(self) -> str:
        """Return one digest of all paths and contents. It is the same on every machine."""
        files = self.files
        return sha256("".join([f"{path}\0{files[path][:64]}\n" for path in sorted(files)]).encode()).hexdigest()

    def leave_out_secrets(self, reason: str, include: Collection[str] = ()) -> None:
        """Skip the secret files and the links to them, apart from those that match the gitignore patterns `include`."""
        for path in [*self.files, *self.unhashed]:
            names = {path, self.links.get(path, path)}
            if any(is_secret(name) and not covers(include, name) for name in names):
                self.files.pop(path, None)
                self.unhashed.pop(path, None)
                self.executable.discard(path)
                self.skipped[path] = reason

    def size(self, path: str) -> int:
        return int(self.cache.files[path].partition(":")[0])

    def smallest(self, among: Collection[str]) -> str | None:
        """Return the smallest of the first 100 of these files, leaving out files that the server creates."""
        paths = (path for path in among if path in self.files and path not in SERVER_LINES)
        return min(islice(paths, 100), key=self.size, default=None)

    def read(self, path: str) -> bytes:
        """Read a file's current content, or raise `SkippedFileError`."""
        file = os.path.join(self.root, *self.links.get(path, path).split("/"))
        try:
            if os.path.realpath(file, strict=True) != file or not os.path.isfile(file):
                raise SkippedFileError("replaced by a link or a folder during the sync")
            if os.path.getsize(file) > MAX_TEXT:
                raise SkippedFileError(TOO_LARGE)
            content = Path(file).read_bytes()
        except OSError as error:
            raise SkippedFileError(f"cannot be read: {error.strerror}") from error
        if not is_within_size_limits(content):
            raise SkippedFileError(TOO_LARGE)
        return content

    def wait_for_clock_tick(self) -> None:
        """Call this before `hash`. An edit in the same tick as the last one could leave a file's stamp as it is.

        After one tick, such an edit is part of the hashed content, and any later edit changes the stamp.
        """
        time.sleep(2 if self.coarse_clock else 0.02)

    def hash(self, paths: list[str]) -> None:
        for path in paths:
            stamp = self.unhashed.pop(path)
            try:
                self.files[path] = digest = digest_of(path, self.read(path))
            except SkippedFileError as reason:
                self.skipped[path], digest = str(reason), ""
                if str(reason) != TOO_LARGE:
                    continue
            self.cache.files[path] = f"{stamp} {digest}"


def scan(root: Path, known: ScanCache) -> Tree:
    """Walk the resolved path `root`. Only ignore files are opened, so call `Tree.hash` for the new digests."""
    if not root.is_dir():
        raise NotADirectoryError(errno.ENOTDIR, "There is no folder to sync", str(root))
    walk = _Walk(Tree(root), known)
    rules = None if walk.enter("") else inherited(root)
    level = [_Folder("", rules, "".join(f"{file.outer}\0{file.text}\0" for file in rules or ()))]
    while level:
        level = walk.level(level)
    walk.follow_links()
    return walk.tree


class _Folder(NamedTuple):
    """A folder to scan. `rules` are inherited, or None if git decides. `rules_key` changes when they do."""

    prefix: str
    rules: list[IgnoreFile] | None
    rules_key: str


class _Walk:
    def __init__(self, tree: Tree, known: ScanCache) -> None:
        self.tree = tree
        self.known = known
        self.known_ignored = set(known.ignored)
        self.links: list[str] = []
        self.checkouts: list[GitIgnoreQuery] = []
        self.git_ignores: set[str] = set()

    def enter(self, prefix: str) -> bool:
        """Start asking git about this folder and its subfolders. Return False if git does not manage it."""
        if checkout := GitIgnoreQuery.at(self.tree.root / prefix, prefix):
            self.checkouts.append(checkout)
        return checkout is not None

    def level(self, folders: list[_Folder]) -> list[_Folder]:
        """Scan the folders of one depth, with one query to git, and return their subfolders."""
        listings = []
        for folder in folders:
            try:
                entries = {entry.name: entry for entry in os.scandir(f"{self.tree.root}/{folder.prefix}")}
            except OSError as error:
                if not folder.prefix:
                    raise
                self.tree.skipped[folder.prefix[:-1]] = f"cannot be read: {error.strerror}"
                continue
            if folder.prefix and ".git" in entries:
                self.enter(folder.prefix)
            listings.append((folder, entries))
        if self.checkouts:
            paths = [folder.prefix + name for folder, entries in listings for name in entries]
            self.git_ignores = ignored_by(self.checkouts, paths)
        return [inner for folder, entries in listings for inner in self._folder(*folder, entries)]

    def _folder(
        self, prefix: str, rules: list[IgnoreFile] | None, rules_key: str, entries: dict[str, os.DirEntry[str]]
    ) -> list[_Folder]:
        tree, known_files = self.tree, self.known.files
        if ".gitignore" in entries and entries[".gitignore"].is_file():
            # This raises for a file that git would misread.
            own = IgnoreFile(tree.root / prefix / ".gitignore", prefix)
            if rules is not None:
                rules, rules_key = [*rules, own], f"{rules_key}{prefix}\0{own.text}"
        if rules is None:
            rules_key = "git"
        elif not prefix or "\0" in rules_key:
            rules_key = sha256(rules_key.encode(errors="surrogateescape")).hexdigest()[:16]
        tree.cache.folders[prefix] = rules_key
        same_rules = self.known.folders.get(prefix) == rules_key

        folders = []
        for name, entry in entries.items():
            path = prefix + name
            if path in self.git_ignores:
                continue
            if same_rules and path in known_files and entry.is_file(follow_symlinks=False):
                self._file(path, entry)
            elif not self._is_included(path, entry, rules or [], same_rules):
                continue
            elif entry.is_dir(follow_symlinks=False):
                folders.append(_Folder(f"{path}/", rules, rules_key))
            elif entry.is_symlink():
                self.links.append(path)
            elif entry.is_file():
                self._file(path, entry)
            else:
                tree.skipped[path] = "not a regular file"
        return folders

    def _is_included(self, path: str, entry: os.DirEntry[str], rules: list[IgnoreFile], same_rules: bool) -> bool:
        is_folder = entry.is_dir(follow_symlinks=False)
        key = f"{path}/" if is_folder else path
        if same_rules and key in self.known.folders:
            return True
        if entry.name.lower() in _NEVER_SENT:
            return False
        if (same_rules and key in self.known_ignored) or is_ignored(rules, path, is_folder):
            self.tree.cache.ignored.append(key)
            return False
        if "\\" in entry.name or any("\ud800" <= character <= "\udfff" for character in entry.name):
            self.tree.skipped[path] = "the server takes no name that has a backslash or is not UTF-8"
            return False
        return True

    def _file(self, path: str, source: os.DirEntry[str] | Path) -> None:
        tree = self.tree
        try:
            status = source.stat()
        except OSError as error:
            tree.skipped[path] = f"cannot be read: {error.strerror}"
            return
        if status.st_mode & stat.S_IXUSR and os.name != "nt":
            tree.executable.add(path)
        # The change time reveals an edit that restores the modification time.
        stamp = f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_ino}"
        known = self.known.files.get(path, "")
        known_stamp, _, digest = known.partition(" ")
        if known_stamp != stamp:
            tree.unhashed[path] = stamp
            tree.coarse_clock |= status.st_ctime_ns % 10**9 == 0 or (
                os.name == "nt" and status.st_mtime_ns % 10**9 == 0
            )
            return
        tree.cache.files[path] = known
        if digest:
            tree.files[path] = digest
        else:
            tree.skipped[path] = TOO_LARGE

    def follow_links(self) -> None:
        """Treat a link to an included file as a copy of that file, because the server cannot create links."""
        tree = self.tree
        for path in self.links:
            target = Path(os.path.realpath(tree.root / path))
            if not target.is_relative_to(tree.root):
                tree.skipped[path] = "a link that leads out of the folder"
            elif (source := target.relative_to(tree.root).as_posix()) in tree.files or source in tree.unhashed:
                tree.links[path] = source
            else:
                tree.skipped[path] = "a link to a folder, or to a file that is not sent"
        for path, source in tree.links.items():
            self._file(path, tree.root / source)
