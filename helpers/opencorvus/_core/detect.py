"""Tells the servers apart, and lists the few differences that affect every request."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

Kind = Literal["opencorvus", "opencode"]
Line = Literal["opencorvus", "opencode1", "opencode2"]
"""A family of releases with one API. OpenCode has two lines, which share a kind and a command name."""


class Traits(NamedTuple):
    """How a server treats any request.

    Attributes:
        user: Its default user for Basic auth.
        decodes_directory_twice: It reads `50%20off` as `50 off`, and escaping twice breaks its prompts.
        accepts_any_directory: It opens a folder that does not exist, and fails later with no reason.
        html_for_missing_route: It answers a route that it lacks with its web page.
    """

    user: str
    decodes_directory_twice: bool = False
    accepts_any_directory: bool = False
    html_for_missing_route: bool = False


_OPENCODE_1 = Traits("opencode", decodes_directory_twice=True, accepts_any_directory=True, html_for_missing_route=True)
TRAITS: dict[Line | Kind | None, Traits] = {
    "opencorvus": Traits("opencorvus"),
    "opencode1": _OPENCODE_1,
    "opencode2": Traits("opencode", accepts_any_directory=True, html_for_missing_route=True),
    "opencode": _OPENCODE_1,  # This applies until the line is known.
    None: Traits("opencorvus", html_for_missing_route=True),  # This applies until the server is known.
}
KINDS: tuple[Kind, ...] = ("opencorvus", "opencode")
KIND_OF_LINE: dict[Line, Kind] = {"opencorvus": "opencorvus", "opencode1": "opencode", "opencode2": "opencode"}
ONLY_LINE: dict[Kind, Line] = {"opencorvus": "opencorvus"}  # For these kinds, no request has to find the line.
CONTRACT_KIND: Kind = "opencorvus"  # The contract follows this server's document and version numbers.


def line_of_report(health: Mapping[str, object]) -> Line:
    """Return the line of the server that gave this reply to `/global/health`. OpenCode 2 has no such route."""
    return "opencorvus" if "paths" in health else "opencode1"


def line_of_program(version: str) -> Line:
    """Return the line of an OpenCode program from its `--version`, where only OpenCode 2 prints its own name."""
    return "opencode2" if re.match(r"opencode\S* v", version) else "opencode1"


def kind_of_program(name: str) -> Kind:
    """Return the kind of server that a program's file name suggests."""
    return "opencode" if "opencode" in name.lower() else "opencorvus"
