"""What an agent asks of its operator, and what a handler may answer."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, Literal

from attrs import field, frozen

from .plain import Event, Plain
from .wire import Json


class ApprovalWarning(UserWarning):
    """A request was denied because it had no working handler, or the server never asks."""


RequestKind = Literal["edit", "command", "read", "fetch", "tool", "other"]


@frozen
class ApprovalRequest(Event):
    """A tool call that waits for permission.

    Attributes:
        tool: The tool's name.
        input: The arguments with which the tool will run.
        permission: The server's name for the permission, such as `edit` or `external_directory`.
        session_id: The thread's id, or that of the sub-agent that asks.
        kind: What the call does, in the same words for every server, model and tool name. `edit` is any change to a
            file, and `tool` is a tool of an MCP server or a plugin.
        paths: The files that it touches, a move's target included, or a command's own working folder. They are
            absolute, with `..` resolved, and links too if the project is on this machine.
        command: The shell line of a `command`.
        diff: What an `edit` would change, as a unified diff to show to a person.
        outside: Whether it reaches outside the project. A command may do so even if this is False.
        directory: The project in which the call runs.
    """

    type: ClassVar[Literal["approval"]] = "approval"
    id: str
    tool: str
    input: Json
    permission: str
    session_id: str
    raw: Json = field(repr=False)
    kind: RequestKind = "other"
    paths: tuple[Path, ...] = ()
    command: str | None = None
    diff: str | None = field(default=None, repr=False)
    outside: bool = False
    directory: Path | None = field(default=None, repr=False)


@frozen
class Option(Plain):
    """A suggested answer. A handler may give its `label` or its `value`."""

    label: str
    value: str
    description: str = ""


@frozen
class Question(Plain):
    """One question. Free text is a valid answer too; several answers are valid only when `multiple` is set."""

    question: str
    header: str = ""
    options: tuple[Option, ...] = ()
    multiple: bool = False


@frozen
class QuestionRequest(Event):
    """Questions that wait for their answers."""

    type: ClassVar[Literal["question"]] = "question"
    tool: ClassVar[str] = "question"
    id: str
    questions: tuple[Question, ...]
    session_id: str
    raw: Json = field(repr=False)

    @property
    def input(self) -> Json:
        """The questions as the model wrote them. OpenCode 2 sends a form instead, so they are read from that."""
        return {"questions": self.raw.get("questions") or [question.to_dict() for question in self.questions]}


Request = ApprovalRequest | QuestionRequest


@frozen
class Deny:
    """A handler's refusal. The model reads the reason of a refused tool call."""

    reason: str = "The user denied this."

    def __bool__(self) -> bool:
        return False


@frozen
class Defer:
    """A handler's way to leave a request open. The turn waits until `thread.resolve` answers it, from any process."""

    def __bool__(self) -> bool:
        return False


@frozen
class Denial(Plain):
    """A request that was refused. `error` is what its handler raised, if it did."""

    request: Request
    reason: str
    error: BaseException | None = None

    @property
    def tool(self) -> str:
        return self.request.tool

    @property
    def input(self) -> Json:
        return self.request.input

    def __reduce__(self) -> tuple[Any, ...]:
        return Denial, (self.request, self.reason, self.error and _picklable(self.error))


def _picklable(error: BaseException) -> BaseException:
    """The error, or a stand-in with its message. Many errors pickle but cannot be read back, which breaks a pool."""
    import pickle

    with suppress(Exception):
        if str(pickle.loads(pickle.dumps(error))) == str(error):
            return error
    stand_in = RuntimeError(str(error))
    stand_in.add_note(f"It stands for a {type(error).__name__}, which cannot be pickled.")
    return stand_in


Answers = str | Sequence[str | Sequence[str]]
ApprovalHandler = Callable[[ApprovalRequest], bool | Deny | Defer | Awaitable[bool | Deny | Defer]]
QuestionHandler = Callable[[QuestionRequest], Answers | Deny | Defer | Awaitable[Answers | Deny | Defer | None] | None]


def approve_all(request: ApprovalRequest) -> bool:
    """An `on_approval` handler that lets the agent do anything."""
    return True


def wire_answers(questions: Sequence[Question], answers: object) -> list[list[str]]:
    """Check a handler's answers, which neither server does, and give one list of values for each question."""
    if isinstance(answers, str):
        answers = [answers]
    if not isinstance(answers, list | tuple):
        raise TypeError(f"on_question must return a list with one answer for each question, not {answers!r}")
    if len(questions) == 1 and len(answers) > 1 and all(isinstance(answer, str) for answer in answers):
        answers = [answers]
    if len(answers) != len(questions):
        raise ValueError(f"on_question gave {len(answers)} answers to {len(questions)} questions")
    return [_chosen(question, answer) for question, answer in zip(questions, answers, strict=True)]


def _chosen(question: Question, answer: object) -> list[str]:
    chosen = [answer] if isinstance(answer, str) else answer
    if not isinstance(chosen, list | tuple) or not all(isinstance(text, str) for text in chosen):
        raise TypeError(f"an answer must be a string or a list of strings, not {answer!r}")
    if len(chosen) > 1 and not question.multiple:
        raise ValueError(f"{question.question!r} takes one answer, and on_question gave {len(chosen)}")
    values = {option.label: option.value for option in question.options}
    values |= {option.value: option.value for option in question.options}
    return [values.get(text) or text for text in chosen]
