"""The `corvus run` command, which runs an agent on one prompt."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Unpack

import typer

from ..errors import OpenCorvusError, TurnError, UnsupportedError
from . import _search as searching
from . import _terminal as terminal
from ._connection import DirectoryOption, EmbeddedOption, JsonOption, KindOption, Target, TrustOption, UrlOption
from ._exits import EXPECTED_ERRORS

if TYPE_CHECKING:
    from ..client import OpenCorvus
    from ..runs import Run, RunEvent, RunResult, Thread
    from ..runs._options import ThreadOptions


def run(
    prompt: Annotated[str, typer.Argument(metavar="PROMPT", help="What to ask. With -, it is read from stdin.")],
    model: Annotated[str | None, typer.Option("--model", "-m", metavar="PROVIDER/MODEL", help="The model.")] = None,
    mode: Annotated[str | None, typer.Option(metavar="AGENT", help="The server's agent, such as plan.")] = None,
    thread: Annotated[
        str | None, typer.Option(metavar="ID|NAME", help="Go on with a thread. A new name starts one.")
    ] = None,
    attach: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            exists=True,
            dir_okay=False,
            allow_dash=True,
            help="Send a file along, or stdin with -. Repeatable.",
        ),
    ] = None,
    append_instructions: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Add this to the agent's system prompt.")
    ] = None,
    search: Annotated[bool, typer.Option("--search", help="Give the agent semantic code search.")] = False,
    output_schema: Annotated[
        Path | None,
        typer.Option(metavar="FILE", exists=True, dir_okay=False, help="Answer with JSON that fits this JSON Schema."),
    ] = None,
    worktree: Annotated[
        bool, typer.Option("--worktree", help="Work in a checkout of HEAD, and leave the project as it is.")
    ] = False,
    patch: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Write the run's changes here, for git apply.")
    ] = None,
    allow: Annotated[list[str] | None, typer.Option(metavar="TOOL", help="Approve this tool. Repeatable.")] = None,
    edit: Annotated[
        list[str] | None, typer.Option(metavar="PATTERN", help="Approve edits to these files, as 'src/**'. Repeatable.")
    ] = None,
    command: Annotated[
        list[str] | None, typer.Option(metavar="PATTERN", help="Approve this command, as 'pytest *'. Repeatable.")
    ] = None,
    hide: Annotated[
        list[str] | None, typer.Option(metavar="PATTERN", help="Keep these files from the file tools. Repeatable.")
    ] = None,
    confine: Annotated[
        bool, typer.Option("--confine", help="Keep commands inside the project and off the network. Starts a server.")
    ] = False,
    trust_project: TrustOption = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Approve everything.")] = False,
    max_steps: Annotated[int | None, typer.Option(min=1, metavar="N", help="The most model calls.")] = None,
    max_cost: Annotated[float | None, typer.Option(min=0, metavar="USD", help="Stop at this cost.")] = None,
    timeout: Annotated[float | None, typer.Option(metavar="SECONDS", help="Abort the turn after this long.")] = None,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Show no tools, plan or cost.")] = False,
    as_json: JsonOption = False,
    events: Annotated[
        bool, typer.Option("--events", help="Print each event as a line of JSON, and then the outcome.")
    ] = False,
    directory: DirectoryOption = None,
    url: UrlOption = None,
    kind: KindOption = None,
    embedded: EmbeddedOption = False,
) -> None:
    """Run an agent on a prompt, and show its work as it goes."""
    from .._policy.policy import Policy
    from ..runs._budget import Budget
    from ..runs._options import RunOptions, ThreadOptions, check_options
    from . import _job as job
    from ._answers import TerminalHandlers
    from ._view import View

    def show(event: RunEvent) -> None:
        view.show(event)
        if events:
            terminal.write_json(event.to_dict())

    as_json = as_json or events
    view = View(text=not (as_json or output_schema), progress=not quiet and (not as_json or sys.stderr.isatty()))
    handlers = TerminalHandlers(view, allow_all=yes, allowed=allow or ())
    files = job.RunChanges(worktree=worktree, patch=patch)
    result: RunResult[Any] | None = None
    failure: BaseException | None = None
    try:
        # The arguments are checked first, so that a mistake does not start a server.
        if worktree and thread:
            raise ValueError("cannot move a thread to a worktree: give either --worktree or --thread")
        files.check()
        prompt, attachments = job.read_input(prompt, attach or [])
        output = job.read_schema(output_schema) if output_schema else None
        options: RunOptions = {"max_steps": max_steps, "timeout": timeout, "attachments": attachments}
        options["budget"] = None if max_cost is None else Budget(usd=max_cost)
        check_options(options, RunOptions)
        policy = Policy(edit=edit or (), commands=command or (), hide=hide or ()) if edit or command or hide else None
        settings: ThreadOptions = {"model": model, "mode": mode, "append_instructions": append_instructions}
        settings |= {"policy": policy, "on_question": handlers.on_question}
        check_options(settings, ThreadOptions)
        target = Target(url, directory, kind, embedded, confine, trust_project, accepts_no_approvals=yes and not policy)
        index = searching.index_of(directory or ".") if search else None
        with (
            target.connect() as project_client,
            files.client_for_run(project_client) as client,
            searching.tools(index, project_client, client) as tools,
        ):
            if tools:
                settings["tools"] = tools
            job.warn_of_unknown_tools(client, allow or ())
            try:
                conversation = _open_thread(client, thread, prompt, **settings | {"on_approval": handlers.on_approval})
            except UnsupportedError:
                if policy or not yes:
                    raise
                # A server that never asks for approval refuses a handler, and `--yes` needs none there.
                conversation = _open_thread(client, thread, prompt, **settings)
            with conversation.run_streamed(prompt, output=output, **options) as running:
                result, failure = _show_until_done(running, show)
            files.collect(conversation, result)
    except EXPECTED_ERRORS as error:
        result, failure = error.result if isinstance(error, TurnError) else result, failure or error
    view.finish(result, job.format_changes(files.changes) if files.changes else ())
    if as_json:
        terminal.write_json(({"type": "result"} if events else {}) | job.outcome(result, failure, files))
    elif output_schema and result and not failure:
        terminal.write_json(result.output)
    if failure:
        raise failure


def _show_until_done(
    running: Run[Any], show: Callable[[RunEvent], None]
) -> tuple[RunResult[Any] | None, BaseException | None]:
    """Show a run's events, and return its result together with the error that ended it early, if any."""
    try:
        for event in running:
            show(event)
        return running.result(), None
    except (OpenCorvusError, KeyboardInterrupt) as error:
        running.interrupt()
        return _partial_result(running), error


def _open_thread(client: OpenCorvus, name: str | None, prompt: str, **settings: Unpack[ThreadOptions]) -> Thread:
    if name is None:
        return client.threads.start(title=terminal.escape_line(terminal.shorten(prompt)), **settings)
    if name.startswith("ses_"):
        return client.threads.resume(name, **settings)
    return client.threads.get_or_create(name, **settings)


def _partial_result(ended: Run[Any]) -> RunResult[Any] | None:
    try:
        return ended.result()
    except TurnError as error:
        work: RunResult[Any] | None = error.result
        return work
    except OpenCorvusError:
        return None
