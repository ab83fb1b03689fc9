"""Tells the servers apart, and lists the few differences that affect every request."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

Kind = Literal["opencorvus", "opencode"]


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


TRAITS: dict[Kind | None, Traits] = {
    "opencorvus": Traits("opencorvus"),
    "opencode": Traits(
        "opencode", decodes_directory_twice=True, accepts_any_directory=True, html_for_missing_route=True
    ),
    None: Traits("opencorvus", html_for_missing_route=True),  # This applies until the server is known.
}
KINDS: tuple[Kind, ...] = ("opencorvus", "opencode")
CONTRACT_KIND: Kind = "opencorvus"  # The contract follows this server's document and version numbers.


def kind_of(health: Mapping[str, object]) -> Kind:
    """Return the kind of server that gave this health report."""
    return "opencorvus" if "paths" in health else "opencode"


def kind_of_program(name: str) -> Kind:
    """Return the kind of server that a program's file name suggests."""
    return "opencode" if "opencode" in name.lower() else "opencorvus"
