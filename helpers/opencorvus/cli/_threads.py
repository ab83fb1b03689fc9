"""The `corvus threads` command, which lists threads or shows one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..errors import GitNotFoundError, StoredDataError, ThreadNotFoundError, TurnInProgressError, UnsupportedError
from . import _terminal as terminal
from ._connection import DirectoryOption, EmbeddedOption, JsonOption, KindOption, Target, TrustOption, UrlOption

if TYPE_CHECKING:
    from ..client import OpenCorvus
    from ..runs import Thread


def threads(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[list | [show] ID|NAME]",
            help="Show the thread with this id or name. Without one, all threads are listed.",
        ),
    ] = None,
    archived: Annotated[bool, typer.Option("--archived", help="List the archived threads too.")] = False,
    as_json: JsonOption = False,
    directory: DirectoryOption = None,
    url: UrlOption = None,
    kind: KindOption = None,
    embedded: EmbeddedOption = False,
    trust_project: TrustOption = None,
) -> None:
    """List the project's conversations (threads), or show one."""
    match words or []:
        case [] | ["list"]:
            name = None
        case ["show", name] | [name] if name != "show":
            pass
        case _:
            raise ValueError("cannot tell which thread is meant: name one thread to show, by its id or its name")
    with Target(url, directory, kind, embedded, trust_project=trust_project).connect() as client:
        if name is not None:
            return _show(find_thread(client, name), as_json=as_json)
        found = [_summary_of(thread) for thread in client.threads.list(archived=archived)]
    if as_json:
        terminal.write_json(found)
    elif not found:
        terminal.note("This project has no threads.")
    else:
        for summary in found:
            terminal.line(_heading(summary))
    return None


def latest_thread(client: OpenCorvus, action: str) -> Thread:
    """Return the thread that was used most recently. `action` says what it is needed for, in an error."""
    if threads := client.threads.list():
        return threads[0]
    raise ThreadNotFoundError(
        f"cannot {action}: this project has no threads yet. `corvus run PROMPT` starts one.", status_code=404
    )


def find_thread(client: OpenCorvus, name: str) -> Thread:
    if name.startswith("ses_"):
        return client.threads.resume(name)
    for thread in client.threads.list(archived=True):
        if thread.key == name:
            return thread
    raise ThreadNotFoundError(
        f"this project has no thread named {name!r}. `corvus threads` lists them.", status_code=404
    )


def _summary_of(thread: Thread) -> dict[str, Any]:
    from datetime import datetime

    updated = datetime.fromtimestamp(thread._state.stored.updated).astimezone()
    summary = {name: getattr(thread, name) for name in ("id", "key", "title", "archived")}
    return summary | {"updated": updated.isoformat(timespec="seconds")}


def _heading(summary: dict[str, Any]) -> str:
    key = f"[{summary['key']}] " if summary["key"] not in (None, summary["title"]) else ""
    title = terminal.shorten(key + summary["title"]) + " (archived)" * summary["archived"]
    return terminal.escape_line(f"{summary['id']}  {summary['updated'][:16].replace('T', ' ')}  {title}")


def _show(thread: Thread, *, as_json: bool) -> None:
    from attrs import asdict

    from ._job import calls_as_json, format_changes
    from ._view import summarize_input

    turns, changes, changes_error = list(thread.turns(oldest_first=True)), None, None
    try:
        changes = thread.changes()
    except (UnsupportedError, GitNotFoundError, StoredDataError, TurnInProgressError) as error:
        changes_error = str(error)
    if as_json:
        shown = [
            {name: getattr(turn, name) for name in ("id", "prompt", "text", "final_text", "status", "error")}
            | {"tool_calls": calls_as_json(turn.tool_calls), "usage": asdict(turn.usage)}
            for turn in turns
        ]
        files = {"changes": None if changes is None else changes.to_dict(), "changes_error": changes_error}
        return terminal.write_json(_summary_of(thread) | {"turns": shown} | files)
    terminal.line(_heading(_summary_of(thread)))
    for turn in turns:
        terminal.line(f"\n{turn.id}  {turn.status}" + (f"  ${turn.usage.cost:.4f}" if turn.usage.cost else ""))
        for item in turn.items:
            if item.call:
                terminal.line(terminal.escape_line(f"  > {item.call.name} {summarize_input(item.call.input)}"))
            elif item.type != "reasoning":
                speaker = {"prompt": "you", "attachment": "attached"}.get(item.type, "agent")
                terminal.line(f"  {speaker}: " + item.text.strip().replace("\n", "\n    "))
        if turn.error:
            terminal.line(terminal.escape_line(f"  error: {turn.error}"))
    if changes:
        terminal.line("\n" + "\n".join(format_changes(changes)))
    elif changes_error:
        terminal.note(f"The changed files are not known: {changes_error}", dim=True)
    return None
