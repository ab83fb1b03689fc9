"""Answers approvals and questions from the command's options, or by asking at the terminal."""

from __future__ import annotations

import json
from collections.abc import Collection, Hashable

from .._policy.policy import Policy
from .._values.approvals import ApprovalRequest, Deny, Question, QuestionRequest
from . import _terminal as terminal
from ._view import View, summarize_input

_NO_TERMINAL_REASON = "Nobody is there to answer. Go on without this."
_OUTSIDE = "external_directory"
_EDITING = ("edit", "write_local")  # These are OpenCode's and OpenCorvus's names for the permission to edit a file.
_EVERY_ORDINARY_FILE = Policy(edit=["**"])


class TerminalHandlers:
    """The approval and question handlers of a run.

    A request that the policy leaves open is approved only by `--yes`, `--allow` or a typed answer.
    """

    def __init__(self, view: View, *, allow_all: bool, allowed: Collection[str]) -> None:
        self._view = view
        self._allow_all = allow_all
        self._allowed = set(allowed)
        self._always: set[Hashable] = set()

    def on_approval(self, request: ApprovalRequest) -> bool | Deny:
        scope, description = _scope_of_always(request)
        if self._allow_all or _required_allow_names(request) <= self._allowed or scope in self._always:
            return True
        with self._view.paused_at(request):
            if not terminal.is_interactive():
                what = terminal.escape_line(f"{request.tool} {summarize_input(request.input)}")
                terminal.warn(
                    f"denied {what}: there is no terminal to ask on. "
                    "To approve it in advance, use --edit, --command, --allow or --yes."
                )
                return Deny(_NO_TERMINAL_REASON)
            where = " outside the project" if request.outside or request.permission == _OUTSIDE else ""
            where = " again with the same input" if request.permission == "doom_loop" else where
            terminal.note(
                terminal.escape_line(f"The agent wants to use {request.tool}{where}:"), fg="yellow", bold=True
            )
            _show_input(request)
            return self._ask_for_approval(scope, description)

    def _ask_for_approval(self, scope: Hashable, description: str) -> bool | Deny:
        prompt = terminal.escape_line(f"Allow? y = yes, a = always, for this run ({description}), n = no: ")
        while True:
            answer = terminal.ask(prompt) or "n"
            if answer.lower() in ("a", "always"):
                self._always.add(scope)
                return True
            if answer.lower() in ("y", "yes"):
                return True
            if answer.lower() in ("n", "no"):
                return Deny()
            if sum(len(word) > 1 for word in answer.split()) > 1:
                return Deny(answer)
            terminal.note("Please type y, a or n. To refuse and tell the agent why, type a sentence.")

    def on_question(self, request: QuestionRequest) -> list[list[str]] | Deny:
        with self._view.paused_at(request):
            if not terminal.is_interactive():
                terminal.warn("the agent's question was not answered, because there is no terminal to ask on")
                return Deny(_NO_TERMINAL_REASON)
            answers = []
            for question in request.questions:
                if not (answer := _ask_question(question)):
                    return Deny()
                answers.append(answer)
            return answers


def _required_allow_names(request: ApprovalRequest) -> set[str]:
    """Return the names that `--allow` must list to approve a request.

    Allowing a file tool does not allow it to work outside the project.
    """
    if request.permission == _OUTSIDE or (request.outside and request.kind == "read"):
        return {_OUTSIDE}
    return {request.tool, _OUTSIDE} if request.outside and request.kind == "edit" else {request.tool}


def _scope_of_always(request: ApprovalRequest) -> tuple[Hashable, str]:
    """Return a key that is equal for the requests that the answer "always" covers, and words for those requests."""
    if request.kind == "command":
        return (request.permission, request.command, request.paths), "this exact command"
    if request.kind == "edit" and request.paths:
        if request.permission in _EDITING and not request.outside and _EVERY_ORDINARY_FILE.allows(request):
            return "edits", "edits in the project"
        return ("edit", request.permission, request.paths), "edits to this file"
    if request.kind == "read" and request.paths:
        return (request.tool, request.permission, request.paths), "reading this path"
    if request.kind == "tool" and request.permission != "doom_loop":
        return (request.tool, request.permission), f"every use of {request.tool}"
    return (request.tool, request.permission, json.dumps(request.input, sort_keys=True)), "this exact call"


def _show_input(request: ApprovalRequest) -> None:
    """Print a request's input. An edit is printed as a diff, with the files that it would change."""
    if not request.diff:
        for name, value in request.input.items():
            _show_argument(name, value)
        return
    for path in request.paths:
        _show_argument("file", str(path))
    if request.input.get("replaceAll"):
        _show_argument("replaceAll", True)
    terminal.diff(request.diff)


def _show_argument(name: str, value: object) -> None:
    """Print an argument in full, indented so that it cannot be mistaken for the command's own output."""
    lines = (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)).split("\n")
    shown = [f"  {name}: {lines[0]}"] if len(lines) == 1 else [f"  {name}:", *(f"    | {line}" for line in lines)]
    terminal.note("\n".join(map(terminal.escape_line, shown)))


def _ask_question(question: Question) -> list[str]:
    terminal.note(terminal.escape_line(f"The agent asks: {question.question}"), fg="yellow", bold=True)
    numbered = {str(number): option for number, option in enumerate(question.options, 1)}
    for number, option in numbered.items():
        terminal.note(terminal.escape_line(f"  {number}. {option.label}: {option.description}".rstrip(": ")))
    choices = "" if not numbered else "numbers or " if question.multiple else "a number or "
    answer = terminal.ask(f"Answer with {choices}text, or Enter to decline: ") or ""
    picked = answer.replace(",", " ").split() if question.multiple else [answer]
    if picked and all(each in numbered for each in picked):
        return [numbered[each].value for each in picked]
    return [answer] if answer else []
