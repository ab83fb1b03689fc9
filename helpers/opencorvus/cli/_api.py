"""The `corvus api` command, which calls any operation of the server."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from itertools import islice
from typing import Annotated, Any

import typer

from . import _terminal as terminal
from ._connection import DirectoryOption, EmbeddedOption, KindOption, Target, TrustOption, UrlOption


def api(
    context: typer.Context,
    name: Annotated[
        str,
        typer.Argument(metavar="OPERATION_ID", help="Call this operation, such as session.list."),
    ] = "",
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="KEY=VALUE", help="Pass these arguments. KEY:=JSON passes JSON, and KEY@=FILE passes a file."
        ),
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Fetch every page of a list, and print one item on each line.")
    ] = False,
    count: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop after N events of a stream, or N items of --all.")
    ] = None,
    directory: DirectoryOption = None,
    url: UrlOption = None,
    kind: KindOption = None,
    embedded: EmbeddedOption = False,
    trust_project: TrustOption = None,
    wants_help: Annotated[
        bool, typer.Option("--help", "-h", help="Show this message, or the help of the named operation.")
    ] = False,
) -> None:
    """Call an operation of the server's API, and print the reply.

    `corvus api` lists all operations, and `corvus api session` lists those that start with "session.". The names
    of OpenCode 2's operations start with "opencode.", as in opencode.session.list.
    """
    if wants_help and not name:
        return terminal.line(context.get_help())

    from opencorvus_api.codec import encode

    from ._operations import Operation

    if not (operation := Operation.find(name)):
        listed = Operation.in_namespace(name)
        if words:
            raise ValueError(f"cannot call {name}, because it is a namespace: `corvus api {name}` lists its operations")
        width = max(len(each.id) for each in listed)
        return terminal.line("\n".join(f"{each.id:{width}}  {each.summary}" for each in listed))
    if wants_help:
        return terminal.line("\n".join(operation.help()))

    arguments, reply = operation.parse(words or ()), operation.facts.reply
    if every and not operation.is_paged:
        raise ValueError(f"cannot use --all: {operation.id} is not a paged list")
    if count and not (every or reply == "stream"):
        raise ValueError("cannot use --count here: it is for streams and for --all")
    if reply == "bytes" and sys.stdout.isatty():
        raise ValueError(f"cannot print to a terminal: {operation.id} gives a file, so redirect it with > FILE")

    with Target(url, directory, kind, embedded, trust_project=trust_project).connect() as client:
        endpoint = operation.method_of(client)
        if every:
            _print_each(endpoint.iter(**arguments), count)
        elif reply == "stream":
            with endpoint(**arguments) as events:
                _print_each(events, count)
        elif reply == "bytes":
            sys.stdout.buffer.write(endpoint(**arguments))
            sys.stdout.buffer.flush()
        elif reply in ("json", "websocket"):
            terminal.write_json(encode(endpoint(**arguments)), indent=2)
        else:
            endpoint(**arguments)


def _print_each(items: Iterable[Any], count: int | None) -> None:
    from opencorvus_api.codec import encode

    for item in islice(items, count):
        terminal.write_json(encode(item))
