"""The `corvus run` command, which runs an agent on one prompt."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Unpack

import typer

from ..errors import OpenCorvusError, TurnError, UnsupportedError
from . import _output_files as output_files
from . import _search as searching
from . import _terminal as terminal
from ._connection import DirectoryOption, EmbeddedOption, JsonOption, KindOption, Target, TrustOption, UrlOption
from ._exits import EXPECTED_ERRORS, message_of
from ._threads import latest_thread

if TYPE_CHECKING:
    from ..client import OpenCorvus
    from ..runs import Run, RunEvent, RunResult, Thread
    from ..runs._options import ThreadOptions


_REPEAT = "You can repeat this option."
_DEFAULT_ATTEMPTS = 3


def run(
    prompt: Annotated[
        str, typer.Argument(metavar="PROMPT", help="Say what the agent should do. Give - to read this from stdin.")
    ],
    model: Annotated[
        str | None,
        typer.Option("--model", "-m", metavar="PROVIDER/MODEL", help="Use this model instead of the server's default."),
    ] = None,
    mode: Annotated[
        str | None, typer.Option(metavar="AGENT", help="Use this one of the server's agents, such as plan.")
    ] = None,
    continue_latest: Annotated[
        bool, typer.Option("--continue", "-c", help="Continue the project's most recent conversation (thread).")
    ] = False,
    thread: Annotated[
        str | None,
        typer.Option(metavar="ID|NAME", help="Continue this thread. If no thread has the name, a new one gets it."),
    ] = None,
    until: Annotated[
        str | None,
        typer.Option(
            metavar="COMMAND",
            help="Check the work with this shell command. If it fails, the agent gets its output and tries again.",
        ),
    ] = None,
    max_attempts: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help=f"Give the agent N attempts to pass --until. The default is {_DEFAULT_ATTEMPTS}."
        ),
    ] = None,
    attach: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            exists=True,
            dir_okay=False,
            allow_dash=True,
            help=f"Send this file with the prompt. Give - to send stdin. {_REPEAT}",
        ),
    ] = None,
    append_instructions: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Add this text to the agent's system prompt.")
    ] = None,
    search: Annotated[
        bool, typer.Option("--search", help="Give the agent a tool that finds code by what it does.")
    ] = False,
    output_schema: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            exists=True,
            dir_okay=False,
            help="Make the agent answer with JSON that fits the JSON Schema in this file.",
        ),
    ] = None,
    worktree: Annotated[
        bool,
        typer.Option("--worktree", help="Work in a temporary checkout of HEAD, and save the changes as a patch."),
    ] = False,
    patch: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, help="Write the run's changes to this file, for `git apply`."),
    ] = None,
    transcript: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            dir_okay=False,
            help="Write the whole conversation to this file, even if the run fails. "
            "A name that ends in .md gives Markdown, and one that ends in .json gives the ATIF format.",
        ),
    ] = None,
    allow: Annotated[
        list[str] | None, typer.Option(metavar="TOOL", help=f"Approve every use of this tool, such as bash. {_REPEAT}")
    ] = None,
    edit: Annotated[
        list[str] | None,
        typer.Option(metavar="PATTERN", help=f"Approve edits to the files that match, such as 'src/**'. {_REPEAT}"),
    ] = None,
    command: Annotated[
        list[str] | None,
        typer.Option(metavar="PATTERN", help=f"Approve the commands that match, such as 'pytest *'. {_REPEAT}"),
    ] = None,
    hide: Annotated[
        list[str] | None,
        typer.Option(metavar="PATTERN", help=f"Hide the files that match from the agent's file tools. {_REPEAT}"),
    ] = None,
    confine: Annotated[
        bool,
        typer.Option(
            "--confine",
            help="Let commands write only in the project, and keep them off the network. This implies --embedded.",
        ),
    ] = False,
    trust_project: TrustOption = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Approve every request without asking.")] = False,
    max_steps: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop the run after N calls to the model.")
    ] = None,
    max_cost: Annotated[
        float | None, typer.Option(min=0, metavar="USD", help="Stop the run when it has cost this many dollars.")
    ] = None,
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Stop the run after this many seconds.")
    ] = None,
    quiet: Annotated[
        bool, typer.Option("--quiet", "-q", help="Do not show the tools, the checks, the plan or the cost.")
    ] = False,
    as_json: JsonOption = False,
    events: Annotated[
        bool, typer.Option("--events", help="Print each event as a line of JSON, and then the result.")
    ] = False,
    directory: DirectoryOption = None,
    url: UrlOption = None,
    kind: KindOption = None,
    embedded: EmbeddedOption = False,
) -> None:
    """Run an agent on a prompt, and show its work.

    The agent asks you before it edits a file or runs a command. If there is no terminal to ask on, the request is
    denied. To approve requests in advance, use --edit, --command, --allow or --yes.

    \b
    Example:
      corvus run "Fix the failing test" --edit 'src/**' --until 'pytest -q'
    """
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
    project = Path(os.path.realpath(directory or "."))
    files = job.RunChanges(worktree=worktree, patch=patch, project=project)
    result: RunResult[Any] | None = None
    failure: BaseException | None = None
    try:
        # The arguments are checked first, so that a mistake does not start a server.
        _check_combination(worktree=worktree, thread=thread, continue_latest=continue_latest)
        if max_attempts is not None and until is None:
            raise ValueError(
                "cannot use --max-attempts without --until, which names the check that an attempt must pass"
            )
        if patch:
            output_files.check_writable(patch, "patch")
        if transcript:
            output_files.check_transcript(transcript, project)
        prompt, attachments = job.read_input(prompt, attach or [])
        output = job.read_schema(output_schema) if output_schema else None
        options: RunOptions = {"max_steps": max_steps, "timeout": timeout, "attachments": attachments}
        options["budget"] = None if max_cost is None else Budget(usd=max_cost)
        if until is not None:
            options |= {"until": until, "max_attempts": max_attempts or _DEFAULT_ATTEMPTS}
        check_options("a run", options, RunOptions)
        policy = Policy(edit=edit or (), commands=command or (), hide=hide or ()) if edit or command or hide else None
        settings: ThreadOptions = {"model": model, "mode": mode, "append_instructions": append_instructions}
        settings |= {"policy": policy, "on_question": handlers.on_question}
        check_options("a thread", settings, ThreadOptions)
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
            if continue_latest:
                thread = latest_thread(client, "continue a thread").id
            try:
                conversation = _open_thread(client, thread, prompt, **settings | {"on_approval": handlers.on_approval})
            except UnsupportedError:
                if policy or not yes:
                    raise
                # A server that never asks for approval refuses a handler, and `--yes` needs none there.
                conversation = _open_thread(client, thread, prompt, **settings)
            try:
                with conversation.run_streamed(prompt, output=output, **options) as running:
                    result, failure = _show_until_done(running, show)
                terminal.end_line()  # A log that merges stdout and stderr gets the next note on a new line too.
                files.collect(conversation, result)
            finally:
                if transcript:
                    output_files.write_transcript(conversation, transcript, project)
        if result and not failure:
            files.raise_if_edits_were_denied(result)
    except EXPECTED_ERRORS as error:
        if failure:  # The run's own failure decides the exit code, but a missing patch or transcript is reported too.
            terminal.warn(message_of(error))
        result, failure = error.result if isinstance(error, TurnError) else result, failure or error
    view.finish(result, job.format_changes(files.changes) if files.changes else ())
    if as_json:
        terminal.write_json(({"type": "result"} if events else {}) | job.outcome(result, failure, files))
    elif output_schema and result and not failure:
        terminal.write_json(result.output)
    if failure:
        raise failure


def _check_combination(*, worktree: bool, thread: str | None, continue_latest: bool) -> None:
    if continue_latest and thread is not None:
        raise ValueError("cannot tell which thread to continue: give either --continue or --thread")
    if worktree and (thread or continue_latest):
        option = "--continue" if continue_latest else "--thread"
        raise ValueError(f"cannot move a thread to a worktree: give either --worktree or {option}")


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
