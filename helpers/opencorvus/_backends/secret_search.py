"""What counts as a project's own secret file, for the check before a run on a server without the SDK's plugin."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path

from .._policy.secret_files import is_secret

# Git's config is in every repository, so it counts only if it matches this. `grep -iE` can read the pattern too.
CREDENTIAL_IN_GIT_CONFIG = "https?://[^/ ]+@|extraheader|password|token"
DEPENDENCIES = ("node_modules", "site-packages")


def has_credential(git_config: str) -> bool:
    return any(re.search(CREDENTIAL_IN_GIT_CONFIG, line, re.IGNORECASE) for line in git_config.split("\n"))


def local_secrets(directory: str) -> Iterator[str]:
    """The secret files of a project on this machine."""
    for parent, folders, files in os.walk(directory):
        is_in_git = ".git" in Path(parent).relative_to(directory).parts
        folders[:] = [name for name in folders if name not in DEPENDENCIES and not (is_in_git and name == "objects")]
        for path in (Path(parent, name) for name in files):
            if not (is_secret(path) and os.access(path, os.R_OK)):
                continue
            if not is_in_git or has_credential(path.read_text("utf-8", "replace")):
                yield path.relative_to(directory).as_posix()
