"""Reads the JSON that has the same form on every server."""

from __future__ import annotations

import re

from .._values.models import Price
from .._values.results import Usage
from .._values.wire import Json

_OUTAGE = re.compile(
    r"overloaded|unavailable|cannot connect|unable to connect|socket|ECONN|\bregion\b|\bcountry\b|location is not supp",
    re.IGNORECASE,
)


def as_mapping(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def is_outage(status: int, said: str) -> bool:
    """Whether a provider's error means that it is down or refuses the region, so that another provider may work."""
    return status in (403, 408, 429, 451) or status >= 500 or bool(_OUTAGE.search(said))


def usage_of(step: Json) -> Usage:
    """Read the `tokens` and the `cost` of a model call."""
    tokens = step.get("tokens") or {}
    cache = tokens.get("cache") or {}
    return Usage(
        int(tokens.get("input") or 0),
        int(tokens.get("output") or 0),
        int(tokens.get("reasoning") or 0),
        int(cache.get("read") or 0),
        int(cache.get("write") or 0),
        step.get("cost") or 0.0,
    )


def price_of(cost: Json) -> Price:
    cache = cost.get("cache") or {}
    return Price(cost.get("input", 0), cost.get("output", 0), cache.get("read", 0), cache.get("write", 0))


def exit_code_of(tool: str, metadata: Json) -> int | None:
    """The exit code of a command. Another tool may keep anything under this name."""
    code = metadata.get("exit")
    return code if tool == "bash" and isinstance(code, int) else None


def changed_lines(metadata: Json) -> int:
    """How many lines a file tool says it added and removed, or 0 if it does not say."""
    counts = (each.get(key) for each in _file_reports(metadata) for key in ("additions", "deletions"))
    return sum(count for count in counts if isinstance(count, int))


def _file_reports(metadata: Json) -> list[Json]:
    files = metadata.get("files")
    return list(map(as_mapping, [metadata, metadata.get("filediff"), *(files if isinstance(files, list) else ())]))


def written_paths(metadata: Json) -> tuple[str, ...]:
    """The files that a file tool says it wrote. Another tool may keep anything under these names."""
    reports = _file_reports(metadata)
    paths = (each.get(key) for each in reports for key in ("filepath", "file", "filePath", "movePath"))
    return tuple(path for path in paths if isinstance(path, str) and path)
