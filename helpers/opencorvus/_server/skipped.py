"""Reports the settings that a server found invalid, and left out with no more than a line in its log."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..errors import ServerStartError

_PROJECT_FOLDER = ".opencode"


class SkippedSetting(NamedTuple):
    """A setting that the server runs without.

    Attributes:
        name: Its path in the settings. It is empty for a whole file.
        file: The file that holds it, or None for `config=`.
        logged_at: A moment just after the server read the file, in seconds since the epoch.
    """

    name: str
    file: str | None
    logged_at: float

    def __str__(self) -> str:
        return f"{self.name or 'everything'} in {self.file}" if self.file else self.name

    def is_missing_from(self, directory: str) -> bool:
        """Return whether the file belongs to this project or a folder above it, and has not been edited since."""
        if self.file is None:
            return False
        file = Path(self.file)
        owner = next((each.parent for each in file.parents if each.name == _PROJECT_FOLDER), file.parent)
        spellings = (os.path.abspath(directory), os.path.realpath(directory))
        if not (any(Path(each).is_relative_to(owner) for each in spellings) and file.exists()):
            return False
        return not self.logged_at < file.stat().st_mtime <= time.time()


def refuse_skipped(skipped: Iterable[SkippedSetting], directory: str | None = None) -> None:
    """Raise if there are any such settings. With `directory`, only those of that project's files count."""
    if names := sorted({str(each) for each in skipped if directory is None or each.is_missing_from(directory)}):
        raise ServerStartError(
            f"OpenCode would run without these settings, which it finds invalid: {', '.join(names)}."
            f"\nCorrect {'config=, or ' if directory is None else ''}the file that is named."
        )
