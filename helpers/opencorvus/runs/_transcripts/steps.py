"""The parts of a transcript. Every time is in seconds since the epoch, by the server's clock."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from attrs import field, frozen

from ..._values.checks import Check
from ..._values.results import Usage
from ..._values.wire import Json

StepType = Literal["prompt", "steering", "continuation", "check", "model", "summary", "error"]


@frozen
class TranscriptCall:
    """A tool call and its result.

    Attributes:
        exit_code: The exit code of a command. It is None for other tools, and for a command that did not exit.
        denial: The reason for which the call was denied, if it was.
        sub_agent: The work of the sub-agent that the call started or resumed.
    """

    id: str
    name: str
    input: Json
    status: Literal["running", "completed", "error"]
    output: str | None = None
    error: str | None = None
    exit_code: int | None = None
    denial: str | None = None
    started: float | None = None
    ended: float | None = None
    sub_agent: SubAgent | None = None


@frozen
class TranscriptStep:
    """One message or one model call.

    Attributes:
        type: A `prompt` begins a turn, and `steering` is a message from `run.steer`. A `continuation` is a message
            with which the SDK let a turn go on. A `check` is one result of `until=`. A `model` step is a reply of the
            model, and a `summary` is a reply that compacted the history. An `error` says why a turn has no answer.
        turn_id: The id of its turn, which is also the `id` of the run's result.
        attachments: The names of the files that came with a prompt.
        model: The model that replied, as `provider/model`.
        usage: The tokens and the cost of this model call alone, without its sub-agents.
        finish: Why the model's reply ended, such as `stop`, `tool-calls` or `length`.
        error: Why the model call failed, if it did.
        check: The result of a `check` step, whose `text` is the check's output.
    """

    type: StepType
    text: str
    turn_id: str
    time: float
    attachments: list[str] = field(factory=list)
    reasoning: str = ""
    tool_calls: list[TranscriptCall] = field(factory=list)
    model: str | None = None
    usage: Usage = field(factory=Usage)
    finish: str | None = None
    error: str | None = None
    check: Check | None = None

    @property
    def is_reply(self) -> bool:
        """Whether the step is a model call."""
        return self.type in ("model", "summary")


@frozen
class SubAgent:
    """What a sub-agent did for one tool call. Its first step is the prompt that it was given."""

    thread_id: str
    steps: list[TranscriptStep] = field(repr=False)

    @property
    def usage(self) -> Usage:
        """The sum of its model calls, including those of its own sub-agents."""
        return total_usage(self.steps)


@frozen
class Conversation:
    """The data of a `Transcript`, which its formats read and write."""

    thread_id: str
    title: str
    directory: str
    server: str
    server_version: str
    steps: list[TranscriptStep] = field(repr=False)


def total_usage(steps: Iterable[TranscriptStep]) -> Usage:
    total = Usage()
    for step in steps:
        total = sum((call.sub_agent.usage for call in step.tool_calls if call.sub_agent), total + step.usage)
    return total
