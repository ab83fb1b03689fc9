"""The file that tells a user's processes where the shared server is."""

from __future__ import annotations

import json
import os
import tempfile
import warnings
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

from .._backends.settings import Config
from .._core.detect import Kind
from .._core.state import state_folder
from .._values.wire import Approvals
from ..errors import ServerStartError

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Record:
    """The shared server, with what a restart needs. `url` is None until the server is ready."""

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


def home() -> Path:
    """The folder of the record, its lock and the server's log."""
    return state_folder() / "local-server"


def read() -> Record | None:
    path = home() / "server.json"
    try:
        data = json.loads(path.read_text("utf-8-sig"))
        if data["version"] != FORMAT_VERSION:
            raise ServerStartError(
                f"{path} has format version {data['version']!r}, and this SDK reads version {FORMAT_VERSION}. "
                "Upgrade opencorvus-sdk, or stop the shared server with the version that started it."
            )
        record = Record(**{each.name: data[each.name] for each in fields(Record)})
        if not (isinstance(record.pid, int) and record.pid > 0 and isinstance(record.mark, str)):
            raise ValueError("it names no process")
        return record
    except FileNotFoundError:
        return None
    except (ValueError, TypeError, KeyError):
        kept = path.replace(path.with_suffix(".damaged"))
        warnings.warn(f"The shared server's record was damaged, and has been moved to {kept}.", stacklevel=2)
        return None


def write(record: Record) -> None:
    """Replace the record in one step. Like any temporary file, it is readable by its owner alone."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=home(), delete=False) as file:
        json.dump({"version": FORMAT_VERSION, **asdict(record)}, file)
    os.replace(file.name, home() / "server.json")


def remove() -> None:
    (home() / "server.json").unlink(missing_ok=True)
