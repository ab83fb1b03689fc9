"""`corvus search`, and the index behind `corvus run --search`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..errors import UnsupportedError
from . import _terminal as terminal
from ._connection import JsonOption

if TYPE_CHECKING:
    from ..client import OpenCorvus
    from ..search import CodeIndex
    from ..tools import Tool


def search(
    query: Annotated[str, typer.Argument(metavar="QUERY", help="Describe what the code does, or give its name.")],
    directory: Annotated[
        Path,
        typer.Option("--directory", "-C", metavar="PATH", exists=True, file_okay=False, help="Search this folder."),
    ] = Path(),
    limit: Annotated[int, typer.Option("--limit", "-n", min=1, metavar="N", help="Show at most N results.")] = 10,
    path: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PATTERN",
            help="Search only the paths that match, such as src or '*.py'. You can repeat this option.",
        ),
    ] = None,
    language: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Search only code in this language. You can repeat this option."),
    ] = None,
    functions: Annotated[bool, typer.Option("--functions", help="Find only functions and methods.")] = False,
    model: Annotated[
        str | None,
        typer.Option(metavar="NAME|FOLDER", help="Use this ONNX embedding model, from Hugging Face or from a folder."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Find code by what it does. This needs no server."""
    from .._core import checks

    index = index_of(directory, model)
    from ..search._ranking import Scope
    from ..search._tool import excerpt

    # The arguments are checked before the first update of the index, which is slow.
    checks.text("the query", query)
    Scope.of(index.root, path or None, language or None, functions)
    _update(index)
    hits = (index.functions if functions else index.search)(query, limit, path=path or None, language=language or None)
    if as_json:
        terminal.write_json([hit.to_dict() for hit in hits])
    elif hits:
        terminal.line("\n\n".join(map(excerpt, hits)))
    else:
        terminal.note("No code matches the query.")


def index_of(folder: str | Path, model: str | None = None) -> CodeIndex:
    try:
        from ..search import CodeIndex
    except ImportError as error:
        raise UnsupportedError(str(error)) from None
    return CodeIndex(folder, model=model)


@contextmanager
def tools(index: CodeIndex | None, project_client: OpenCorvus, client: OpenCorvus) -> Iterator[list[Tool[..., str]]]:
    """Yield the search tool for a run of `client`, which may work in a worktree of `project_client`."""
    if index is None:
        yield []
        return
    if not project_client._runtime.settings.is_loopback:
        raise UnsupportedError(
            f"cannot search: --search needs the server on this machine, and it is at {project_client.base_url}"
        )
    _update(index)
    if client is project_client:
        yield [index.tool()]
        return
    with index._for_checkout(Path(str(client.directory))) as checkout:
        _update(checkout)
        yield [checkout.tool()]


def _update(index: CodeIndex) -> None:
    with terminal.progress_bars() as show:
        index.update(on_progress=lambda step: show("Indexing", step.done, step.total))
