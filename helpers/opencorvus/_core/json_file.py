"""Reads and writes the JSON files that the SDK keeps between runs. Each file holds its format version."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from ..errors import StoredDataError

T = TypeVar("T")


class FormatVersionError(StoredDataError):
    """A stored file has a format version that this SDK cannot read."""


@dataclass(frozen=True)
class VersionedJsonFile:
    """A file that holds one JSON object with a `version` key. Its methods block.

    Attributes:
        version: The format version that this SDK reads and writes.
        remedy: What the user can do about a file that cannot be read. Error messages end with it.
        oldest_version: The oldest format version that is also read, if there is one.
    """

    path: Path
    version: int
    remedy: str
    oldest_version: int | None = None

    def read(self, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """Return what `parse` makes of the stored object, or None if the file does not exist.

        Raises:
            FormatVersionError: The file has another format version.
            StoredDataError: The file is not JSON, or `parse` raised `KeyError`, `TypeError` or `ValueError`.
        """
        try:
            data = json.loads(self.path.read_bytes())
            if data["version"] not in range(self.oldest_version or self.version, self.version + 1):
                raise FormatVersionError(
                    f"cannot read {self.path}: it has format version {data['version']!r}, and this SDK reads "
                    f"version {self.version}. Upgrade the SDK, or {self.remedy}"
                )
            return parse(data)
        except FileNotFoundError:
            return None
        except (KeyError, TypeError, ValueError) as error:
            raise StoredDataError(
                f"cannot read {self.path}: it is damaged ({type(error).__name__}: {error}). To go on, {self.remedy}"
            ) from error

    def write(self, data: Mapping[str, Any], *, durable: bool = False) -> None:
        """Replace the file atomically with one that only its owner can read. A set is stored as a sorted list.

        With `durable`, the content is flushed to the disk before it replaces the old content.
        """
        content = json.dumps({"version": self.version, **data}, separators=(",", ":"), default=sorted)
        descriptor, temporary = tempfile.mkstemp(dir=self.path.parent, suffix=".tmp")
        try:
            with open(descriptor, "wb") as file:
                file.write(content.encode())
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            os.replace(temporary, self.path)
        except BaseException:
            Path(temporary).unlink(missing_ok=True)
            raise
