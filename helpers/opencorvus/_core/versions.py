"""The releases of each server that the SDK knows, and the remark for an error on any other release."""

from __future__ import annotations

import re
from typing import NamedTuple

from .detect import ONLY_LINE, Kind, Line

_VERSION = re.compile(r"v?(\d+)\.(\d+)\.(\d+)(?:[-+].*)?", re.ASCII)


class Releases(NamedTuple):
    """The oldest release that is supported, the newest that was run, and the newest whose source was read."""

    name: str
    oldest: str
    run: str
    read: str


KNOWN: dict[Line, Releases] = {
    "opencorvus": Releases("OpenCorvus", "0.0.49", "0.0.52", "0.1.56"),
    "opencode1": Releases("OpenCode", "1.15.13", "1.19.5", "1.19.5"),
    "opencode2": Releases("OpenCode", "2.2.5", "2.2.5", "2.2.5"),
}


def rank(version: str) -> tuple[int, ...] | None:
    """Return the three numbers of a version. A label is ignored, so 0.0.49-beta equals 0.0.49."""
    match = _VERSION.fullmatch(version)
    return tuple(map(int, match.groups())) if match else None


def is_later(version: str, other: str) -> bool:
    """Return whether `version` is later than `other`. The result is False if either has no number."""
    first, second = rank(version), rank(other)
    return first is not None and second is not None and first > second


def line_of_release(kind: Kind, version: str) -> Line:
    """Return the line that a release belongs to by its number. This serves only to word a remark about it."""
    if line := ONLY_LINE.get(kind):
        return line
    return "opencode2" if (rank(version) or ()) >= (2,) else "opencode1"


def caution(kind: Kind, version: str) -> str:
    """Return a remark about a release that the SDK does not know, or an empty string for one that it knows."""
    name, oldest, _, newest = KNOWN[line_of_release(kind, version)]
    if is_later(version, newest):
        return (
            f"{name} {version} is newer than any release that this SDK knows ({newest}): "
            "upgrade the SDK, or see what works with `corvus doctor --features`."
        )
    if is_later(oldest, version) and rank(version) != (0, 0, 0):  # A preview build has that number.
        return f"{name} {version} is older than the oldest release that this SDK supports ({oldest}): upgrade it."
    return ""


def add_to(error: BaseException, remark: str) -> None:
    """End an error's text with a remark, once."""
    if remark and remark not in (text := str(error)):
        error.args = (f"{text}{' ' if text.endswith('.') else '. '}{remark}",)
