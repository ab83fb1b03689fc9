"""Stores a turn's checks in its session's metadata, because OpenCode 2 cannot change a stored message."""

from __future__ import annotations

from ..._values.checks import RECORD
from ..._values.wire import Json


def record_name(prompt: Json) -> str:
    """The name of a turn's record. A fork's copy of the prompt has another id, but the same time."""
    return f"{RECORD}_{prompt['time']['created']}"


def records_in(metadata: Json) -> Json:
    """The records of all turns of a session."""
    return {name: record for name, record in metadata.items() if name.startswith(f"{RECORD}_")}
