"""`corvus run`."""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Unpack

import typer

from ..errors import OpenCorvusError, TurnError, UnsupportedError
from . import _terminal as terminal
from ._connection import DirectoryOption, EmbeddedOption, JsonOption, KindOption, Target, UrlOption
from ._exits import EXPECTED, message_of

if TYPE_CHECKING:
    from ..client import OpenCorvus
    from ..runs import Run, RunResult, Thread
    from ..runs._options import RunOptions, ThreadOptions


def run(
    prompt: Annotated[str, typer.Argument(metavar="PROMPT", help="What to ask. With -, it is read from stdin.")],
    model: Annotated[str | None, typer.Option("--model", "-m", metavar="PROVIDER/MODEL", help="The model.")] = None,
    mode: Annotated[str | None, typer.Option(metavar="AGENT", help="The server's agent, such as plan.")] = None,
    thread: Annotated[
        str | None, typer.Option(metavar="ID|NAME", help="Go on with a thread. A new name starts one.")
    ] = None,
    attach: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", exists=True, dir_okay=False, help="Send a file along. Repeatable."),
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
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Approve everything.")] = False,
    max_steps: Annotated[int | None, typer.Option(min=1, metavar="N", help="The most model calls.")] = None,
    max_cost: Annotated[float | None, typer.Option(min=0, metavar="USD", help="Stop at this cost.")] = None,
    timeout: Annotated[float | None, typer.Option(metavar="SECONDS", help="Abort the turn after this long.")] = None,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Show no tools, plan or cost.")] = False,
    as_json: JsonOption = False,
    directory: DirectoryOption = None,
    url: UrlOption = None,
    kind: KindOption = None,
    embedded: EmbeddedOption = False,
) -> None:
    """Run an agent on a prompt, and show its work as it goes."""
    from .._agent.budget import Budget
    from .._agent.options import check_options
    from .._values.policy import Policy
    from ..runs._options import RunOptions
    from ._answers import Operator
    from ._view import View

    view = View(text=not as_json, progress=not quiet and (not as_json or sys.stderr.isatty()))
    operator = Operator(view, allow_all=yes, allowed=allow or ())
    result: RunResult[Any] | None = None
    failure: BaseException | None = None
    try:
        prompt = _read(prompt)
        options: RunOptions = {"max_steps": max_steps, "timeout": timeout, "attachments": attach or ()}
        options["budget"] = None if max_cost is None else Budget(usd=max_cost)
        check_options({"model": model, **options}, RunOptions)  # before a server is started for nothing
        policy = Policy(edit=edit or (), commands=command or (), hide=hide or ()) if edit or command or hide else None
        with Target(url, directory, kind, embedded).connect() as client:
            settings: ThreadOptions = {"model": model, "mode": mode, "on_question": operator.on_question}
            settings["policy"] = policy
            try:
                conversation = _open(client, thread, prompt, **settings | {"on_approval": operator.on_approval})
            except UnsupportedError:
                if policy or (allow and not yes):
                    raise
                # A server that never asks takes no handler. The run warns of it.
                conversation = _open(client, thread, prompt, **settings)
            with conversation.run_streamed(prompt, **options) as running:
                try:
                    for event in running:
                        view.show(event)
                    result = running.result()
                except KeyboardInterrupt:
                    running.interrupt()
                    with suppress(OpenCorvusError):
                        result = _work_of(running)
                    raise
    except EXPECTED as error:
        result, failure = error.result if isinstance(error, TurnError) else result, error
    view.finish(result)
    if as_json:
        terminal.write_json(_outcome(result, failure))
    if failure:
        raise failure


def _read(prompt: str) -> str:
    if prompt == "-":
        try:
            prompt = sys.stdin.buffer.read().decode("utf-8-sig")
        except UnicodeDecodeError:
            raise ValueError("the prompt on stdin is not UTF-8 text") from None
    if not prompt.strip():
        raise ValueError("the prompt is empty")
    return prompt


def _open(client: OpenCorvus, name: str | None, prompt: str, **settings: Unpack[ThreadOptions]) -> Thread:
    if name is None:
        return client.threads.start(title=terminal.exact(terminal.brief(prompt)), **settings)
    if name.startswith("ses_"):
        return client.threads.resume(name, **settings)
    return client.threads.get_or_create(name, **settings)


def _work_of(ended: Run[Any]) -> RunResult[Any] | None:
    try:
        return ended.result()
    except TurnError as error:
        work: RunResult[Any] | None = error.result
        return work


def _outcome(result: RunResult[Any] | None, failure: BaseException | None) -> dict[str, Any]:
    """What `--json` prints. A run that failed keeps the work that it did."""
    from attrs import asdict

    outcome: dict[str, Any] = {"ok": failure is None, "error": None}
    if failure:
        other = "interrupted" if isinstance(failure, KeyboardInterrupt) else "bad_input"
        outcome["error"] = {"code": getattr(failure, "code", other), "message": message_of(failure)}
    if result is None:
        return outcome
    outcome |= {name: getattr(result, name) for name in ("thread_id", "text", "final_text", "model", "steps")}
    return outcome | {
        "usage": asdict(result.usage) | {"total_tokens": result.usage.total_tokens},
        "tool_calls": [
            {name: getattr(call, name) for name in ("name", "input", "status", "output", "error")}
            for call in result.tool_calls
        ],
        "todos": [asdict(todo) for todo in result.todos],
        "denied": [{"tool": each.tool, "input": each.input, "reason": each.reason} for each in result.denied],
    }
