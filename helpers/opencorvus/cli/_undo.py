"""The `corvus undo` command, which puts back the files that the last turn changed."""

from __future__ import annotations

from typing import Annotated

import typer

from . import _terminal as terminal
from ._connection import DirectoryOption, EmbeddedOption, JsonOption, KindOption, Target, TrustOption, UrlOption
from ._threads import find_thread, latest_thread


def undo(
    thread: Annotated[
        str | None, typer.Option(metavar="ID|NAME", help="Undo a turn of this thread instead of the most recent one.")
    ] = None,
    turn: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Undo this turn and all later ones. `corvus threads NAME` shows the ids."),
    ] = None,
    skip: Annotated[
        list[str] | None,
        typer.Option(metavar="PATH", help="Leave this file or folder as it is. You can repeat this option."),
    ] = None,
    as_json: JsonOption = False,
    directory: DirectoryOption = None,
    url: UrlOption = None,
    kind: KindOption = None,
    embedded: EmbeddedOption = False,
    trust_project: TrustOption = None,
) -> None:
    """Put back the files that the last turn changed.

    If you have changed one of those files since, nothing is undone. The files that this command replaces are kept in
    a backup, from which `corvus restore` brings them back.
    """
    from .._files.backups import how_to_restore
    from ._job import format_changes

    with Target(url, directory, kind, embedded, trust_project=trust_project).connect() as client:
        conversation = latest_thread(client, "undo a turn") if thread is None else find_thread(client, thread)
        chosen = next((each for each in conversation.turns() if turn in (None, each.id)), None)
        if chosen is None:
            missing = "no turns" if turn is None else f"no turn {turn!r}"
            raise ValueError(f"cannot undo a turn: the thread {conversation.id} has {missing}")
        undone = conversation.rollback(chosen.id, skip=skip or ())
    prompt = terminal.escape_line(terminal.shorten(chosen.prompt))
    if as_json:
        backup = str(undone.backup) if undone.backup else None
        terminal.write_json(
            {"thread_id": conversation.id, "turn_id": chosen.id, "changes": undone.to_dict(), "backup": backup}
        )
    elif undone.files or undone.ignored or undone.backup:
        terminal.line(f'These changes of the turn "{prompt}" were undone:')
        terminal.line("\n".join(format_changes(undone)))
        for path in undone.ignored:
            terminal.line(terminal.escape_line(f"The ignored file {path} is as it was before the turn."))
        if undone.backup:
            terminal.note(f"The agent's versions of the files are {how_to_restore(undone.backup)}.")
    else:
        terminal.line(f'No file was put back: the turn "{prompt}" changed none, or it has already been undone.')
