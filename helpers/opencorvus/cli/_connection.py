"""Chooses the server for a command: the one at a URL, an embedded one, or the shared one."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Literal, cast

import typer

from . import _terminal as terminal

if TYPE_CHECKING:
    from .._core.detect import Kind
    from ..client import EmbeddedOptions, OpenCorvus


class ServerKind(StrEnum):
    opencorvus = "opencorvus"
    opencode = "opencode"


UrlOption = Annotated[
    str | None,
    typer.Option(
        "--url",
        metavar="URL",
        help="Use the server at this address. The default is OPENCORVUS_SERVER_URL, or else a shared "
        "background server that corvus starts.",
    ),
]
DirectoryOption = Annotated[
    str | None,
    typer.Option(
        "--directory",
        "-C",
        metavar="PATH",
        help="Use this folder on the server's machine as the project. The default is the current folder.",
    ),
]
KindOption = Annotated[
    ServerKind | None,
    typer.Option("--kind", help="Choose which kind of server to start, or say which kind is at --url."),
]
EmbeddedOption = Annotated[
    bool, typer.Option("--embedded", help="Start a private server, and stop it when the command ends.")
]
TrustOption = Annotated[
    bool | None,
    typer.Option(
        "--trust-project/--no-trust-project",
        help="Use all of the agent settings in the project, or none of them. By default, a project is refused if "
        "its settings could run code. This implies --embedded.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as one line of JSON.")]


@dataclass
class Target:
    """The options that choose a server and a project."""

    url: str | None
    directory: str | None
    kind: ServerKind | None
    embedded: bool = False
    confine: bool = False
    trust_project: bool | None = None
    accepts_no_approvals: bool = False

    def __post_init__(self) -> None:
        if self.confine or self.trust_project is not None:
            if self.url is not None:
                raise ValueError(
                    "cannot choose a server: --confine and --[no-]trust-project start a server, "
                    "so they cannot go with --url"
                )
            self.embedded = True
        if self.embedded and self.url is not None:
            raise ValueError("cannot choose a server: give either --url or --embedded")
        if self.url is None and not self.embedded:
            self.url = os.environ.get("OPENCORVUS_SERVER_URL") or None

    @contextmanager
    def connect(self) -> Iterator[OpenCorvus]:
        from .. import local_server
        from .._core.io import drive
        from ..client import OpenCorvus

        kind = cast("Kind | None", self.kind and self.kind.value)
        if self.url is not None:
            approvals: Literal["allow"] | None = "allow" if self.accepts_no_approvals else None
            with OpenCorvus(self.url, directory=self.directory, kind=kind, approvals=approvals) as client:
                here = self.directory is None and client._runtime.settings.is_loopback
                client = client.with_options(directory=".") if here else client
                # A raw operation does not detect which user name to send, so it is detected here.
                drive(client._runtime.connection.settle())
                yield client
        elif self.embedded:
            guards: EmbeddedOptions = {"confine": self.confine, "trust_project": self.trust_project}
            with OpenCorvus.embedded(**guards | {"directory": self.directory, "kind": kind}) as client:
                yield client
        else:
            was_running = local_server.status()
            with OpenCorvus.local(directory=self.directory, kind=kind) as client:
                if not was_running:
                    terminal.note(
                        "Started a shared server in the background. To stop it, run `corvus server stop`.", dim=True
                    )
                yield client
