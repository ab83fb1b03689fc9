"""Finds a project's secret files on the server's own disk.

A session's rules cannot protect them, because the server's search shows a file whatever the rules say of reading it.
"""

from __future__ import annotations

import shlex
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..._policy.secret_files import SECRET_FILES, is_secret
from ...errors import UnsupportedError
from ..secret_search import CREDENTIAL_IN_GIT_CONFIG, DEPENDENCIES
from .shell import run_command

if TYPE_CHECKING:
    from ..._runtime import Runtime

_SECONDS = 120


def _named(patterns: Iterable[str]) -> str:
    return r"\( " + " -o ".join(f"-iname {shlex.quote(pattern)}" for pattern in sorted(patterns)) + r" \)"


# It prints "." first, which shows that it ran. It matches only the last part of each pattern, so it finds too many.
_FIND = rf"""find . -path . -print0 -o \( {_named(DEPENDENCIES)} -o -path '*/.git/objects' \) -prune -o \
    {_named({pattern.rpartition("/")[2] for pattern in SECRET_FILES})} ! -type d \
    \( ! -path '*/.git/*' -o ! -exec sh -c 'grep -qiE "$0" "$1"; [ $? = 1 ]' '{CREDENTIAL_IN_GIT_CONFIG}' {{}} \; \) \
    -print0 2>/dev/null"""


async def find_secret_files(runtime: Runtime) -> list[str]:
    status, exit_code, output = await run_command(runtime, f"sh -c {shlex.quote(_FIND)}", _SECONDS)
    # The code is 1 if a folder cannot be listed, in which case the agent cannot search it either.
    if exit_code not in (0, 1) or ".\0" not in output:
        raise UnsupportedError(
            f"cannot check the project for secret files: `find` did not finish on the server ({status}, code "
            f'{exit_code}). Install it there, or give the client approvals="allow" to let the agent read every file'
        )
    paths = output.partition(".\0")[2].split("\0")[:-1]
    return [path.removeprefix("./") for path in paths if is_secret(path)]
