"""Which releases of each server the SDK knows, and saying so when a call fails on another."""

from __future__ import annotations

import re
from typing import NamedTuple

from .detect import Kind

_VERSION = re.compile(r"v?(\d+)\.(\d+)\.(\d+)(?:[-+].*)?", re.ASCII)


class Releases(NamedTuple):
    """The oldest that is supported, the newest that was run, and the newest whose source was read."""

    name: str
    oldest: str
    run: str
    read: str


KNOWN: dict[Kind, Releases] = {
    "opencorvus": Releases("OpenCorvus", "0.0.49", "0.0.52", "0.1.56"),
    "opencode": Releases("OpenCode", "1.15.13", "1.19.5", "1.19.5"),
}


def rank(version: str) -> tuple[int, ...] | None:
    """The three numbers. A label does not count: the contract 0.0.49 is that of the server 0.0.49-beta."""
    match = _VERSION.fullmatch(version)
    return tuple(map(int, match.groups())) if match else None


def is_later(version: str, other: str) -> bool:
    """False if either has no number."""
    first, second = rank(version), rank(other)
    return first is not None and second is not None and first > second


def caution(kind: Kind, version: str) -> str:
    """What to tell of a release outside the known ones, or nothing."""
    name, oldest, _, newest = KNOWN[kind]
    if is_later(version, newest):
        return (
            f"{name} {version} is newer than any release that this SDK knows ({newest}): "
            "upgrade the SDK, or see what works with `corvus doctor --features`."
        )
    if is_later(oldest, version) and rank(version) != (0, 0, 0):  # a preview build has that number
        return f"{name} {version} is older than the oldest release that this SDK supports ({oldest}): upgrade it."
    return ""


def add_to(error: BaseException, remark: str) -> None:
    """End an error's text with a remark, once."""
    if remark and remark not in (text := str(error)):
        error.args = (f"{text}{' ' if text.endswith('.') else '. '}{remark}",)
