"""The file that tells a user's processes where the shared server is."""

from __future__ import annotations

import os
import warnings
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from .._core.detect import Kind
from .._core.json_file import FormatVersionError, VersionedJsonFile
from .._core.state import state_folder
from ..errors import ServerStartError, StoredDataError
from .config import Config
from .options import Approvals

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Record:
    """The shared server, with what a restart needs.

    Attributes:
        url: It is None until the server is ready.
        launcher: The launcher's name. A record without it belongs to the first launcher of its `kind`.
        setup: A digest of the settings that the SDK added, which shows whether another version of it did so.
    """

    pid: int
    mark: str
    url: str | None
    kind: Kind
    approvals: Approvals
    executable: str
    log_level: str | None
    username: str
    password: str = field(repr=False)
    config: Config = field(repr=False)
    env: dict[str, str | None] = field(repr=False)
    launcher: str | None = None
    setup: str | None = None


def home() -> Path:
    """Return the folder of the record, its lock and the server's log."""
    return state_folder() / "local-server"


def _file() -> VersionedJsonFile:
    remedy = "stop the shared server with the version that started it"
    return VersionedJsonFile(home() / "server.json", FORMAT_VERSION, remedy)


def _parse(data: dict[str, Any]) -> Record:
    record = Record(**{each.name: data[each.name] for each in fields(Record) if each.name in data})
    if not (isinstance(record.pid, int) and record.pid > 0 and isinstance(record.mark, str)):
        raise ValueError("it names no process")
    return record


def exists() -> bool:
    return os.path.exists(_file().path)


def read() -> Record | None:
    file = _file()
    try:
        return file.read(_parse)
    except FormatVersionError as error:
        raise ServerStartError(str(error)) from error
    except StoredDataError:
        kept = file.path.replace(file.path.with_suffix(".damaged"))
        warnings.warn(f"The shared server's record was damaged, and has been moved to {kept}.", stacklevel=2)
        return None


def write(record: Record) -> None:
    """Replace the record atomically. Only its owner can read it."""
    _file().write(asdict(record))


def remove() -> None:
    (home() / "server.json").unlink(missing_ok=True)
