"""Saves a task's artifacts and its archive. A file appears whole and checked, or not at all."""

from __future__ import annotations

import hashlib
import os
import secrets
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Any, BinaryIO

from opencorvus_api.api.task.project_archive import OPERATION as ARCHIVE
from opencorvus_api.api.task.read_conversation_artifact import OPERATION as READ
from opencorvus_api.runtime import Call

from .._core.download import download
from ..errors import InternalServerError, ProtocolViolationError
from ._results import Artifact

if TYPE_CHECKING:
    from .._runtime import Runtime

StrPath = str | os.PathLike[str]

_CHUNK = 64 * 1024  # The server allows no larger chunk.
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError)
_BUILD_SECONDS = 600.0  # The server makes the whole archive before it answers.


async def artifacts(runtime: Runtime, task_id: str) -> list[Artifact]:
    found: dict[tuple[str, str], Artifact] = {}
    for turn in await runtime.api.task.turn_artifacts(task_id):
        for output in turn.declared_outputs:
            for file in output.resources:
                locator = {"source": "task_artifact_resource", "ref": file.to_dict()}
                artifact = Artifact(file.path, file.media_type, file.bytes, file.sha256, output.label, locator)
                found[file.path, file.sha256] = artifact
            locator = output.declaration_locator.to_dict()
            for entry in () if output.resources else turn.entries:
                if entry.locator.to_dict() == locator:
                    name = f"{locator['artifact_id']}.json"
                    record = Artifact(name, "application/json", entry.bytes, entry.sha256, output.label, locator)
                    found[name, entry.sha256] = record
    return list(found.values())


async def save_artifacts(
    runtime: Runtime, task_id: str, folder: StrPath, chosen: Iterable[Artifact] | None, *, overwrite: bool
) -> list[Path]:
    wanted = await artifacts(runtime, task_id) if chosen is None else list(chosen)
    plan = await runtime.io.offload(_plan, Path(folder).expanduser(), wanted, overwrite)
    refused: dict[Path, InternalServerError] = {}
    for target, artifact in plan.items():
        if await runtime.io.offload(_digest, target) != artifact.sha256:
            try:
                with _staged(target) as file:
                    await _fetch_artifact(runtime, task_id, artifact, file)
                    await runtime.io.offload(_check_digest, file, artifact)
            except InternalServerError as error:
                refused[target] = error
    if refused:
        # Defect: text that has a byte-order mark, or is not UTF-8, is a 500. The archive has the project's copy.
        with tempfile.TemporaryFile() as archive:
            await download(
                runtime.connection, Call(ARCHIVE, path={"taskID": task_id}), archive, first_byte=_BUILD_SECONDS
            )
            for target, refusal in refused.items():
                await runtime.io.offload(_take_copy, archive, plan[target], target, refusal)
    return list(plan)


def _take_copy(archive: BinaryIO, artifact: Artifact, target: Path, refusal: InternalServerError) -> None:
    try:
        with zipfile.ZipFile(archive).open(f"project/{artifact.path}") as copy, _staged(target) as file:
            shutil.copyfileobj(copy, file)
            _check_digest(file, artifact)
    except (KeyError, ProtocolViolationError, *_ZIP_ERRORS):
        refusal.add_note(
            f"OpenCorvus cannot send {artifact.path!r}, as with text that has a byte-order mark or is not UTF-8, "
            "and the project no longer has that version of it."
        )
        raise refusal from None


async def save_archive(runtime: Runtime, task_id: str, folder: StrPath, *, overwrite: bool) -> Path:
    target = _inside(Path(folder).expanduser(), f"{task_id}.zip")
    if not overwrite and os.path.lexists(target):
        raise _exists(target)
    with _staged(target) as file:
        await download(runtime.connection, Call(ARCHIVE, path={"taskID": task_id}), file, first_byte=_BUILD_SECONDS)
        await runtime.io.offload(_check_zip, file)
    return target


def _plan(folder: Path, wanted: list[Artifact], overwrite: bool) -> dict[Path, Artifact]:
    """Choose each artifact's path, and raise any refusal before the first byte is written."""
    plan: dict[Path, Artifact] = {}
    for artifact in wanted:
        if not isinstance(artifact, Artifact):
            raise TypeError(f"only= takes items of task.artifacts(), not {artifact!r}")
        target = _inside(folder, artifact.path)
        if plan.setdefault(target, artifact).sha256 != artifact.sha256:
            raise ValueError(f"the task delivered two versions of {artifact.path!r}: choose one with only=")
        if target.is_dir():
            raise IsADirectoryError(f"{target} is a folder, so the artifact of that name cannot be saved")
        if not overwrite and os.path.lexists(target) and _digest(target) != artifact.sha256:
            raise _exists(target)
    return plan


def _inside(folder: Path, name: str) -> Path:
    """Return the path for a file that the server names. Neither its name nor a link may lead out of the folder."""
    root, on_windows = folder.resolve(), PureWindowsPath(name)
    if "\0" in name or on_windows.anchor or not on_windows.parts or ".." in on_windows.parts:
        raise ProtocolViolationError(
            f"cannot save {name!r}: the server gave a file name that is not a path inside the download folder"
        )
    if any(part.lower() == ".git" for part in on_windows.parts):
        raise ProtocolViolationError(
            f"cannot save {name!r}: the server gave a file name inside .git, which would change a git repository"
        )
    if not (root / name).parent.resolve().is_relative_to(root):
        raise PermissionError(f"{name!r} would be saved outside {root}, through a link")
    return root / name


def _exists(target: Path) -> FileExistsError:
    return FileExistsError(f"{target} exists: pass overwrite=True to replace it, or choose another folder")


@contextmanager
def _staged(target: Path) -> Iterator[BinaryIO]:
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with partial.open("x+b") as file:
            yield file
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _digest(path: Path) -> str | None:
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _check_digest(file: Any, artifact: Artifact) -> None:
    file.seek(0)
    if (digest := hashlib.file_digest(file, "sha256").hexdigest()) != artifact.sha256:
        raise ProtocolViolationError(
            f"the download of {artifact.path!r} is damaged: its SHA-256 is {digest}, not {artifact.sha256}. "
            "Download it again"
        )
    os.fsync(file.fileno())


def _check_zip(file: BinaryIO) -> None:
    """The server gives no digest of the archive, but each member carries its CRC."""
    try:
        with zipfile.ZipFile(file) as archive:
            if damaged := archive.testzip():
                raise zipfile.BadZipFile(f"{damaged!r} fails its check")
    except _ZIP_ERRORS as error:
        raise ProtocolViolationError(f"the task's archive arrived damaged: {error}") from None
    os.fsync(file.fileno())


async def _fetch_artifact(runtime: Runtime, task_id: str, artifact: Artifact, file: BinaryIO) -> None:
    # Text comes in chunks that end between characters. Anything else comes whole, whatever `max_bytes` says.
    while (offset := file.tell()) < artifact.size:
        body = {"locator": artifact.locator, "byte_offset": offset, "max_bytes": _CHUNK}
        await download(runtime.connection, Call(READ, path={"taskID": task_id}, json=body), file, size=artifact.size)
        if file.tell() == offset:
            raise ProtocolViolationError(
                f"the download of {artifact.path!r} ended after {offset} of its {artifact.size} bytes"
            )
