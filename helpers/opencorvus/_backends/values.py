"""The values that pass between a backend and the rest of the SDK. They have the same form for every server."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from attrs import field, frozen

from .._values.approvals import QuestionRequest
from .._values.attachments import Binary, TextPart
from .._values.checks import CheckRecord
from .._values.events import ModelRetry
from .._values.thread_settings import ThreadSettings
from .._values.wire import Json

PromptPart = TextPart | Binary


@frozen
class StoredThread:
    """A session as the server has stored it.

    Attributes:
        created: When it was made, in seconds since the epoch.
        updated: When it was last used.
        parent_id: The session that it was forked from or that delegated to it, if the server records that.
        is_sub_agent: Whether an agent started the session, so that it is not a thread of the user's.
        metadata: The records that the SDK and other programs keep with the session.
        tool_slot: The part of a Python tool's name that is reserved for this thread, if the server's reply shows it.
        raw: The server's JSON, which only the backend reads.
    """

    id: str
    directory: str
    title: str
    created: float
    updated: float
    archived: bool
    parent_id: str | None
    is_sub_agent: bool
    metadata: Json
    tool_slot: str | None
    raw: Json = field(repr=False)


class TextMatches(NamedTuple):
    """The path, the number and the text of each line that a search found, and whether it may have left some out."""

    lines: list[tuple[str, int, str]]
    was_cut: bool


class ThreadStatus(NamedTuple):
    """Whether a session has a running turn.

    Attributes:
        error: Why its last turn failed, if the server says so in the status.
        retry: The model call that the server is about to repeat.
    """

    is_busy: bool = False
    error: str | None = None
    retry: ModelRetry | None = None


class PromptSettings(NamedTuple):
    """How the server is to answer a prompt. None leaves a choice to the server.

    Attributes:
        instructions: Text for the system prompt, on a server that takes it with each prompt.
        model: As `provider/model`.
        output_schema: The JSON Schema of the answer, on a server that has an output tool of its own.
    """

    agent: str | None = None
    instructions: str | None = None
    model: str | None = None
    variant: str | None = None
    output_schema: Json | None = None


class KeyRecord(NamedTuple):
    """An idempotency key, and the digest of the prompt that it was given for."""

    name: str
    digest: str


class Prompt(NamedTuple):
    """A user message that is ready to be sent.

    Attributes:
        key: The idempotency key to store with it.
        may_repeat: Whether the same message may reach the server twice. The server must then keep it only once.
        checks: The record to store with it if its turn needs a passed check.
        thread: The thread's settings, if this is a run's first prompt.
    """

    id: str
    parts: Sequence[PromptPart]
    settings: PromptSettings
    key: KeyRecord | None = None
    may_repeat: bool = False
    checks: CheckRecord | None = None
    thread: ThreadSettings | None = None


class SentElsewhere(Exception):
    """Another client has sent a prompt with the same id, and the server runs that one."""


class PromptReply(NamedTuple):
    """The last step of a turn, from a server whose reply to a prompt waits for the turn's end."""

    step_id: str
    is_answer: bool
    raw: Json


@frozen
class ServerRequest:
    """An approval or a question that the server waits for.

    Attributes:
        call: The ids of the step and of the tool call that raised it, if the server names them.
        question: The questions, or None for an approval.
        permission: The server's name for what an approval is about.
        leaves_project: Whether the server says that the call reaches outside the project.
        tool: The tool's name on the server, if the request has it.
        reaches_plugin: Whether the plugin will see the call, so that a hook can change its input and its output.
    """

    id: str
    session_id: str
    raw: Json = field(repr=False)
    call: tuple[str, str] | None = None
    question: QuestionRequest | None = None
    permission: str = ""
    leaves_project: bool = False
    tool: str = ""
    reaches_plugin: bool = True


class RequestClosed(NamedTuple):
    """A request has its answer, perhaps from another client, or has expired. `granted` is None if that is unknown."""

    id: str
    granted: bool | None = None


class Answer(NamedTuple):
    """The answer to an approval or a question.

    Attributes:
        denial: The reason for refusing the request, or None to grant it.
        answers: One list of values for each question, when questions are answered.
    """

    request_id: str
    session_id: str
    is_question: bool = False
    denial: str | None = None
    answers: list[list[str]] | None = None
