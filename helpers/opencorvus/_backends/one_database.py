"""Finds a thread that has gone on under the other line of OpenCode, when both lines use one database.

OpenCode 2 imports the threads of OpenCode 1 once. From then on each line keeps its turns in tables of its own, and no
route tells of the other's. So this reads the file itself, which is possible only on the server's machine.
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from .._values.thread_settings import METADATA_KEY
from ..errors import UnsupportedError

if TYPE_CHECKING:
    from .._runtime import Runtime

USUAL_DATABASE = "opencode.db"


class Tables(NamedTuple):
    """Where a line keeps its threads. `is_prompt` is an SQL condition on a row of `messages`."""

    title: str
    sessions: str
    messages: str
    is_prompt: str


OPENCODE_1 = Tables("OpenCode 1", "session", "message", "json_extract(data, '$.role') = 'user'")
OPENCODE_2 = Tables("OpenCode 2", "session_v2", "session_message", "type = 'user'")

# The other line's thread has the same id if it was imported, and otherwise it can still have the same key.
_QUERY = """
SELECT other.id FROM kv AS import, {own.sessions} AS own CROSS JOIN {other.sessions} AS other
WHERE import.key = 'migration.v1-v2' AND own.id = :thread
  AND (other.id = own.id OR (
    :key IS NOT NULL AND other.directory = own.directory AND json_extract(other.metadata, :path) = :key
    AND other.parent_id IS NULL
  ))
  AND EXISTS (
    SELECT 1 FROM {other.messages}
    WHERE session_id = other.id AND time_created > import.time_updated AND {other.is_prompt}
  )
"""


def user_folder(env: Mapping[str, str], variable: str, usual: str) -> Path:
    return Path(env.get(variable) or Path(env.get("HOME") or Path.home(), usual), "opencode")


def data_folder(env: Mapping[str, str]) -> Path:
    return user_folder(env, "XDG_DATA_HOME", ".local/share")


def check_not_continued(runtime: Runtime, thread_id: str, key: str | None, own: Tables) -> None:
    """Raise if the other line has newer turns of this thread, which this server would leave out. This blocks."""
    # A server that the SDK did not start may use another file. That file then lacks the thread, and nothing is found.
    env = runtime.caller_environment or os.environ
    database = data_folder(env) / (env.get("OPENCODE_DB") or USUAL_DATABASE)
    if not (runtime.settings.is_loopback and os.path.isfile(database)):
        return
    import sqlite3

    other = OPENCODE_2 if own is OPENCODE_1 else OPENCODE_1
    values = {"thread": thread_id, "key": key, "path": f"$.{METADATA_KEY}.key"}
    try:
        with closing(sqlite3.connect(f"{database.absolute().as_uri()}?mode=ro", uri=True)) as connection:
            found = connection.execute(_QUERY.format(own=own, other=other), values).fetchone()
    except sqlite3.Error:  # A database that only one line has used lacks the other's tables.
        return
    if found:
        where = "it has gone on" if found[0] == thread_id else f"its key {key!r} has gone on as thread {found[0]}"
        raise UnsupportedError(
            f"cannot run thread {thread_id}: {where} under {other.title}, and {own.title} cannot see those turns. "
            f"Both use {database}, but OpenCode 2 imports the threads of OpenCode 1 only once. Continue the thread "
            f"with {other.title}, or call thread.fork() to go on here without those turns"
        )
