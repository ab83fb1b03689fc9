"""Writes a package to a folder, and loads one from a folder."""

from __future__ import annotations

import errno
import json
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ._manifest import SquadLike
from ._package import MANIFEST_FILE, render_package, validate_package
from ._validation import Faults, repeats

# Git, file managers and the server create these files. They are not part of the package.
_IGNORED_NAMES = {".git", ".DS_Store", "Thumbs.db", "desktop.ini", ".opencorvus-meta.json"}
# The server parses these files, so their byte-order marks and line endings are normalized.
_TEXT_FILE = re.compile(
    r"expert-squad\.jsonc|README\.md|selector\.md|agents/[^/]+/system\.md"
    r"|(agents/[^/]+/)?(skills/.+/SKILL\.md|mcp/[^/]+\.jsonc?)"
)
# On Windows, a virus scanner or an indexer can hold new files open for a moment.
_RENAME_PAUSES = [min(0.05 * 2**attempt, 0.5) for attempt in range(9)] if sys.platform == "win32" else []


@dataclass(frozen=True)
class WrittenPackage:
    """The absolute folder of a package, and its files as relative POSIX paths."""

    directory: Path
    files: list[str]


def write_package(directory: str | os.PathLike[str], definition: SquadLike) -> WrittenPackage:
    """Validate a definition and write it as a new folder, which appears whole or not at all.

    Args:
        directory: The folder to create.
        definition: A `Squad`, or a mapping with `manifest` and `files`.

    Returns:
        A record of the folder that was written.

    Raises:
        FileExistsError: Something is at `directory`, even an empty folder.
        SquadValidationError: The input breaks a rule. `diagnostics` lists each fault.
    """
    files = render_package(definition)
    target = Path(directory).expanduser().absolute()
    _refuse_existing(target)
    new_parents = [parent for parent in target.parents if not parent.exists()]
    staging = None
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        staging = Path(tempfile.mkdtemp(prefix=f".{target.name[:50]}.staging-", dir=target.parent))
        for path, content in files.items():
            (staging / path).parent.mkdir(parents=True, exist_ok=True)
            (staging / path).write_bytes(content)
        _rename_into_place(staging, target)
    except BaseException as error:
        try:
            if staging:
                shutil.rmtree(staging)
        except OSError as second:
            error.add_note(f"The staging folder {staging} could not be removed: {second}")
        for parent in new_parents:
            with suppress(OSError):
                parent.rmdir()
        raise
    return WrittenPackage(target, list(files))


def _refuse_existing(target: Path) -> None:
    if os.path.lexists(target):
        raise FileExistsError(
            errno.EEXIST, "Cannot write the package, because the path exists; choose a new folder", str(target)
        )


def _rename_into_place(staging: Path, target: Path) -> None:
    for pause in [*_RENAME_PAUSES, None]:
        _refuse_existing(target)  # On POSIX, the rename would replace an empty folder.
        try:
            os.rename(staging, target)
            return
        except OSError as error:
            _refuse_existing(target)
            if pause is None or not isinstance(error, PermissionError):
                raise
            time.sleep(pause)


def load_package(folder: str | os.PathLike[str]) -> dict[str, Any]:
    """Read and validate a package folder, and give its definition.

    The manifest may have comments and trailing commas. Prompts, skills, MCP declarations, the readme and the selector
    come back as text, without a byte-order mark and with plain newlines. Other files come back as their exact bytes.

    Args:
        folder: The package's local folder.

    Returns:
        The definition, with its `manifest` and `files`.

    Raises:
        SquadValidationError: The input breaks a rule. `diagnostics` lists each fault.
    """
    root = Path(folder).expanduser()
    faults = Faults()
    files: dict[str, Any] = {}
    for path, entry in _walk(root, ""):
        if not entry.is_file(follow_symlinks=False):
            faults.add(f"files.{path}", "is a link or a special file, which the server refuses; put a copy there")
            continue
        try:
            file = Path(entry)
            files[path] = file.read_text(encoding="utf-8-sig") if _TEXT_FILE.fullmatch(path) else file.read_bytes()
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            faults.add(f"files.{path}", f"{entry.path}:{line}: this is not UTF-8 text; save the file as UTF-8")
    faults.raise_any()
    try:
        manifest = _parse(files.pop(MANIFEST_FILE))
    except KeyError:
        faults.add(f"files.{MANIFEST_FILE}", f"is not in {root}; name the package's own folder")
    except (ValueError, RecursionError) as error:
        place, _, reason = str(error).removeprefix("<string>").partition(" ")
        reason = f"{place}: {reason}" if place.startswith(":") else f": {error}"
        faults.add(f"files.{MANIFEST_FILE}", f"{root / MANIFEST_FILE}{reason}; correct the syntax")
    faults.raise_any()
    return validate_package({"manifest": manifest, "files": files})


def _walk(folder: Path, prefix: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name in _IGNORED_NAMES:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(Path(entry), f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry


def _parse(text: str) -> Any:
    # The standard parser is hundreds of times faster, which counts for a large generated manifest.
    with suppress(json.JSONDecodeError):
        return json.loads(text, object_pairs_hook=_dict_without_duplicates)
    import json5

    return json5.loads(text, object_pairs_hook=_dict_without_duplicates)


def _dict_without_duplicates(pairs: Any) -> dict[str, Any]:
    if twice := repeats(key for key, _ in pairs):
        raise ValueError(f"the key {twice[0]!r} appears twice in one object")
    return dict(pairs)
