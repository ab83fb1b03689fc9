"""`corvus threads`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..errors import ThreadNotFoundError, TurnInProgressError, UnsupportedError
from . import _terminal as terminal
from ._connection import DirectoryOption, EmbeddedOption, JsonOption, KindOption, Target, UrlOption

if TYPE_CHECKING:
    from ..client import OpenCorvus
    from ..runs import Thread


def threads(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[list | [show] ID|NAME]", help="A thread to show. Default: list all.")
    ] = None,
    archived: Annotated[bool, typer.Option("--archived", help="List the archived threads too.")] = False,
    as_json: JsonOption = False,
    directory: DirectoryOption = None,
    url: UrlOption = None,
    kind: KindOption = None,
    embedded: EmbeddedOption = False,
) -> None:
    """List the project's threads, or show one with its turns and changed files."""
    match words or []:
        case [] | ["list"]:
            name = None
        case ["show", name] | [name] if name != "show":
            pass
        case _:
            raise ValueError("name one thread to show, by its id or its name")
    with Target(url, directory, kind, embedded).connect() as client:
        if name is not None:
            return _show(_find(client, name), as_json=as_json)
        found = [_facts(thread) for thread in client.threads.list(archived=archived)]
    if as_json:
        terminal.write_json(found)
    elif not found:
        terminal.note("This project has no threads.")
    else:
        for facts in found:
            terminal.line(_heading(facts))
    return None


def _find(client: OpenCorvus, name: str) -> Thread:
    if name.startswith("ses_"):
        return client.threads.resume(name)
    for thread in client.threads.list(archived=True):
        if thread.key == name:
            return thread
    raise ThreadNotFoundError(f"this project has no thread named {name!r}", status_code=404)


def _facts(thread: Thread) -> dict[str, Any]:
    from datetime import datetime

    updated = datetime.fromtimestamp(thread._logic.session["time"]["updated"] / 1000).astimezone()
    facts = {name: getattr(thread, name) for name in ("id", "key", "title", "archived")}
    return facts | {"updated": updated.isoformat(timespec="seconds")}


def _heading(facts: dict[str, Any]) -> str:
    key = f"[{facts['key']}] " if facts["key"] not in (None, facts["title"]) else ""
    title = terminal.brief(key + facts["title"]) + " (archived)" * facts["archived"]
    return terminal.exact(f"{facts['id']}  {facts['updated'][:16].replace('T', ' ')}  {title}")


def _show(thread: Thread, *, as_json: bool) -> None:
    from attrs import asdict

    from ._job import calls_as_json, listing
    from ._view import gist

    turns, changes, unknown = list(thread.turns(oldest_first=True)), None, None
    try:
        changes = thread.changes()
    except (UnsupportedError, TurnInProgressError) as error:
        unknown = str(error)
    if as_json:
        shown = [
            {name: getattr(turn, name) for name in ("id", "prompt", "text", "final_text", "status", "error")}
            | {"tool_calls": calls_as_json(turn.tool_calls), "usage": asdict(turn.usage)}
            for turn in turns
        ]
        files = {"changes": None if changes is None else changes.to_dict(), "changes_error": unknown}
        return terminal.write_json(_facts(thread) | {"turns": shown} | files)
    terminal.line(_heading(_facts(thread)))
    for turn in turns:
        terminal.line(f"\n{turn.id}  {turn.status}" + (f"  ${turn.usage.cost:.4f}" if turn.usage.cost else ""))
        for item in turn.items:
            if item.call:
                terminal.line(terminal.exact(f"  > {item.call.name} {gist(item.call.input)}"))
            elif item.type != "reasoning":
                speaker = {"prompt": "you", "attachment": "attached"}.get(item.type, "agent")
                terminal.line(f"  {speaker}: " + item.text.strip().replace("\n", "\n    "))
        if turn.error:
            terminal.line(terminal.exact(f"  error: {turn.error}"))
    if changes:
        terminal.line("\n" + "\n".join(listing(changes)))
    elif unknown:
        terminal.note(f"The changed files are not known: {unknown}", dim=True)
    return None
