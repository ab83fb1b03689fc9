"""Answers a server's requests from a transcript, and compares what the tools do with what they did in the record.

Two of the servers never tell a model a command's exit code. So the replay watches the runs of this process, and reads
the prompts and the results of the calls from them.
"""

from __future__ import annotations

import json
import math
import os
import threading
import time
import uuid
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest
from typing import TYPE_CHECKING

from .._core.checks import instance
from .._values.attachments import TextPart
from .._values.results import ToolCall
from .._values.tool_names import local_name
from ..runs._state import OBSERVERS, RunState
from ..runs._transcripts.steps import TranscriptCall, TranscriptStep
from ..runs._transcripts.transcript import Transcript
from . import _recorded
from ._request import ModelRequest
from ._steps import Call, Piece, say

if TYPE_CHECKING:
    from ..runs._request import RunRequest

_WAIT_FOR_RESULT = 60.0  # The run learns of a call's result at about the time at which the model is asked again.
_EXCERPT = 500


class ReplayError(Exception):
    """A run departed from the transcript that was replayed. The message says where and how."""


class _Agent:
    """How far the thread, or one of its sub-agents, has come in its recorded steps.

    Attributes:
        steps: The prompts, replies and checks that are still to come, each with its number in the record.
        brief: The prompt that a sub-agent waits for. It is None once the sub-agent has begun, and for the thread.
        sent: The calls whose results have not been compared yet, by their new ids, each with the number of its step.
    """

    def __init__(self, name: str, steps: list[TranscriptStep], brief: str | None = None) -> None:
        self.name = name
        self.brief = brief
        self.steps = deque(
            (number, step)
            for number, (step, following) in enumerate(zip_longest(steps, steps[1:]), 1)
            if _recorded.is_replayed(step, following) or step.check or (step.type == "prompt" and brief is None)
        )
        self.sent: dict[str, tuple[int, TranscriptCall]] = {}

    def departure(self, number: int | None, account: str) -> ReplayError:
        place = f"at step {number} of" if number else "after the last step of"
        return ReplayError(f"the run departs from the record {place} {self.name}: {account}")


class Replay:
    """A transcript that is being replayed. `ScriptedModel.replay` makes it."""

    def __init__(self, transcript: Transcript, project: str | os.PathLike[str]) -> None:
        instance("the transcript", transcript, Transcript, "a Transcript, as Transcript.from_dict() returns")
        self._project = os.path.realpath(project)
        self._paths = _recorded.PathMap(transcript.directory, self._project)
        self._paths.check_commands(transcript.steps)
        self._thread = _Agent("the thread", transcript.steps)
        self._agents = [self._thread]
        self._callers: dict[str, _Agent] = {}  # This maps the id of each call that was sent to the agent that made it.
        self._sessions: dict[str, str] = {}
        self._summaries = deque(step.text for step in transcript.steps if step.type == "summary" and step.text)
        self._steering = {
            number: step.text for number, step in enumerate(transcript.steps, 1) if step.type == "steering"
        }
        self._runs: deque[tuple[str, RunState]] = deque()  # These runs' prompts have not reached the model yet.
        self._run: RunState | None = None
        self._compared_checks = 0
        self._departure: ReplayError | None = None
        self._lock = threading.Lock()
        OBSERVERS.append(self._note_run)

    @property
    def remaining(self) -> int:
        """How many recorded replies have not been given, without those of sub-agents that have not been started."""
        return sum(step.is_reply for agent in tuple(self._agents) for _, step in tuple(agent.steps))

    def verify(self) -> None:
        """Check that the runs have followed the record to its end. Call it after the last run.

        Raises:
            ReplayError: A run departed from the record, or a part of the record has not happened.
        """
        with self._lock:
            with self._keeping_departure():
                for agent in self._agents:
                    self._compare_calls(agent, wait=0)
                self._compare_check()
            reached = self._thread.steps[0][0] if self._thread.steps else math.inf
            for number, text in self._steering.items():
                if number < reached:
                    raise self._thread.departure(number, f"the run was not steered with {_excerpt(text)}")
            for agent in self._agents:
                _check_finished(agent)

    @contextmanager
    def _keeping_departure(self) -> Iterator[None]:
        """Raise the first departure again. A sub-agent's failure does not end a run, so its parent must fail too."""
        if self._departure:
            raise self._departure
        try:
            yield
        except ReplayError as error:
            self._departure = error
            raise

    def _close(self) -> None:
        if self._note_run in OBSERVERS:
            OBSERVERS.remove(self._note_run)

    def _note_run(self, directory: str, request: RunRequest, run: RunState) -> None:
        if request.parts and os.path.realpath(directory) == self._project:
            parts = (part for part in request.parts if isinstance(part, TextPart) and part.file_name is None)
            self._runs.append(("\n".join(part.text for part in parts if part.role == "prompt"), run))

    def _answer(self, request: ModelRequest) -> list[Piece]:
        with self._lock, self._keeping_departure():
            return self._next_reply(request)

    def _next_reply(self, request: ModelRequest) -> list[Piece]:
        if not request.tools and self._run and self._summaries and not self._has_new_prompt():
            return [say(self._paths.apply(self._summaries.popleft()))]
        agent = self._sender(request)
        self._compare_calls(agent, wait=_WAIT_FOR_RESULT)
        if agent is self._thread:
            self._compare_check()
            self._compare_prompt(request)
        if not agent.steps:
            raise agent.departure(
                None, f"the model was called again, and its last prompt is {_excerpt(request.prompt)}"
            )
        number, step = agent.steps.popleft()
        calls = [self._call(agent, number, call, request) for call in _recorded.calls_of(step)]
        return _recorded.reply(step, calls, self._paths)

    def _sender(self, request: ModelRequest) -> _Agent:
        """A request names its agent by the calls in its history, or by its prompt if it is a sub-agent's first."""
        ids = [call["id"] for message in request.messages for call in message.get("tool_calls") or ()]
        known = next((self._callers[id] for id in reversed(ids) if id in self._callers), None)
        if known and (known is self._thread or known.steps or known.sent):
            return known
        waiting = [agent for agent in self._agents if agent.brief is not None and agent.brief in request.prompt]
        if not waiting:
            return known or self._thread
        agent = max(waiting, key=lambda each: len(each.brief or ""))
        agent.brief = None
        return agent

    def _has_new_prompt(self) -> bool:
        return any(run.turn.prompts and run.outcome is None for _, run in tuple(self._runs))

    def _compare_check(self) -> None:
        thread = self._thread
        if not (self._run and thread.steps and (recorded := thread.steps[0][1].check)):
            return
        number, _ = thread.steps.popleft()
        if not (checks := self._run.turn.checks[self._compared_checks :]):
            raise thread.departure(
                number, "the record has a check here, but the run made none. Give it the same until="
            )
        self._compared_checks += 1
        if (check := checks[0]).exit_code != recorded.exit_code:
            account = f"the check exited with code {check.exit_code}, but in the record it exited with code "
            raise thread.departure(number, f"{account}{recorded.exit_code}{_ending(check.output)}")

    def _compare_prompt(self, request: ModelRequest) -> None:
        thread, prompt = self._thread, None
        for waiting in tuple(self._runs):
            if waiting[1].outcome is None and waiting[1].turn.prompts:
                self._runs.remove(waiting)
                (prompt, self._run), self._compared_checks = waiting, 0
                break
        if self._run is None:
            raise ReplayError(f"cannot replay the transcript: this process has started no run in {self._project}")
        for number, text in list(self._steering.items()):
            if any(text in heard or self._paths.apply(text) in heard for heard in request.prompts):
                del self._steering[number]
        if not thread.steps:
            return
        number, step = thread.steps[0]
        expected = self._paths.apply(step.text)
        if step.type != "prompt":
            if prompt is not None:
                raise thread.departure(number, f"the recorded turn goes on, but a new prompt came: {_excerpt(prompt)}")
        elif prompt is None:
            account = f"the recorded turn had ended, but the model was called again with {_excerpt(request.prompt)}"
            raise thread.departure(number, account)
        elif prompt not in (expected, step.text):
            start = max(len(os.path.commonprefix([prompt, expected])) - _EXCERPT // 2, 0)  # noqa: RUF071
            account = f"the prompt is {_excerpt(prompt, start)}, but the record has {_excerpt(expected, start)}"
            raise thread.departure(number, account)
        else:
            thread.steps.popleft()
            if thread.steps and thread.steps[0][1].type == "prompt":
                raise thread.departure(number, "the record has no reply to this prompt")

    def _call(self, agent: _Agent, number: int, call: TranscriptCall, request: ModelRequest) -> Piece:
        tools = [local_name(tool) for tool in request.tools]
        name, given = _recorded.for_server(call.name, self._paths.apply(call.input), tools, self._sessions)
        if name not in tools and (call.status != "error" or call.denial is not None):
            account = f"the record calls the tool {call.name!r}, which is missing. The tools are {', '.join(tools)}"
            raise agent.departure(number, account)
        id = f"call_{uuid.uuid4().hex[:16]}"
        self._callers[id], agent.sent[id] = agent, (number, call)
        if call.sub_agent:
            title = f"the sub-agent that step {number} of {agent.name} started"
            self._agents.append(_Agent(title, call.sub_agent.steps, _recorded.brief_of(given).strip()))
        return Call(name, (json.dumps(given),), id)

    def _compare_calls(self, agent: _Agent, wait: float) -> None:
        sent, agent.sent = agent.sent, {}
        for id, (number, recorded) in sent.items():
            if recorded.status == "running":
                continue
            call, name = self._result(id, wait), _recorded.describe(recorded, self._paths)
            if call is None:
                raise agent.departure(number, f"the run has no result for {name}")
            if recorded.sub_agent and call.origin.sub_agent:
                self._sessions[recorded.sub_agent.thread_id] = call.origin.sub_agent
            now = _outcome(call.status, call.exit_code, call.origin.denial)
            before = _outcome(recorded.status, recorded.exit_code, recorded.denial)
            if now != before:
                detail = _ending(call.origin.denial or call.error or call.output or "")
                raise agent.departure(number, f"{name} {now}, but in the record it {before}{detail}")

    def _result(self, id: str, wait: float) -> ToolCall | None:
        """The call with this id, once the run knows how it ended."""
        deadline = time.monotonic() + wait
        while self._run:
            is_last_try = self._run.outcome is not None or time.monotonic() >= deadline
            for call in reversed(list(self._run.turn.calls.values())):
                if call.origin.call_id == id and call.status != "running":
                    return call
            if is_last_try:
                break
            time.sleep(0.01)
        return None


def _check_finished(agent: _Agent) -> None:
    if agent.steps:
        number, step = agent.steps[0]
        if step.type == "prompt":
            raise agent.departure(number, f"the prompt {_excerpt(step.text)} was not sent")
        raise agent.departure(number, "the run ended before the model was asked for this reply")


def _outcome(status: str, exit_code: int | None, denial: str | None) -> str:
    if denial is not None:
        return "was denied"
    if exit_code is not None:
        return f"exited with code {exit_code}"
    return "failed" if status == "error" else "completed"


def _ending(result: str) -> str:
    return f". Its result ends with {result.strip()[-_EXCERPT:]!r}" if result.strip() else ""


def _excerpt(text: str, start: int = 0) -> str:
    return repr("..." * bool(start) + text[start : start + _EXCERPT] + "..." * (len(text) > start + _EXCERPT))
