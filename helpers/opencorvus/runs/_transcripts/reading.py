"""Reads a transcript from what a server has stored. Each session's history is fetched once."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from ..._backends.turn import Step, StoredTurn, UserMessage
from ..._core.info import server_info
from ..._values.results import ToolCall
from ...errors import NotFoundError
from .._history import past_turn, read_history
from .steps import SubAgent, TranscriptCall, TranscriptStep
from .transcript import Transcript

if TYPE_CHECKING:
    from ..._backends.interface import Backend


async def read_transcript(backend: Backend, thread_id: str) -> Transcript:
    thread, server = await backend.read_thread(thread_id), await server_info(backend.runtime.connection)
    turns = [turn async for turn in read_history(backend, thread_id)]
    steps = await _Reader(backend, thread_id).steps(reversed(turns))
    return Transcript(thread.id, thread.title, thread.directory, server.kind, server.version, steps)


class _Reader:
    def __init__(self, backend: Backend, thread_id: str) -> None:
        self._backend = backend
        # For each session, this holds the turns that belong to no tool call yet, the oldest first.
        self._unclaimed: dict[str, deque[StoredTurn]] = {thread_id: deque()}
        self._children: dict[str, list[str]] = {}

    async def steps(self, turns: Iterable[StoredTurn]) -> list[TranscriptStep]:
        return [step for stored in turns for step in await self._steps_of(stored)]

    async def _steps_of(self, stored: StoredTurn) -> list[TranscriptStep]:
        turn = stored.replay()
        calls: dict[str, list[TranscriptCall]] = {}
        for call in turn.calls.values():
            calls.setdefault(call.origin.step_id, []).append(await self._call(call, turn.steps[call.origin.step_id]))
        steps, replies, checks = [], 0, deque(turn.checks)
        for message in stored.messages(turn):
            if isinstance(message, UserMessage):
                steps.append(
                    TranscriptStep(message.role, message.text, stored.id, message.created, message.attachments)
                )
                continue
            steps.append(_reply(message, stored.id, calls.get(message.id, [])))
            replies += message.speaks
            while checks and checks[0].after_step <= replies:
                check = checks.popleft()
                steps.append(TranscriptStep("check", check.output, stored.id, round(check.started, 6), check=check))
        if error := past_turn(stored, self._backend.features.output_tool).error:
            steps.append(TranscriptStep("error", error, stored.id, steps[-1].time if steps else stored.created))
        return steps

    async def _call(self, call: ToolCall, step: Step) -> TranscriptCall:
        origin = call.origin
        is_delegation = origin.tool == self._backend.features.delegate_tool and origin.denial is None
        return TranscriptCall(
            id=call.id,
            name=call.name,
            input=call.input,
            status=call.status,
            output=call.output,
            error=call.error,
            exit_code=call.exit_code,
            denial=origin.denial,
            started=origin.started or None,
            ended=origin.ended,
            sub_agent=await self._sub_agent(call, step) if is_delegation else None,
        )

    async def _sub_agent(self, call: ToolCall, step: Step) -> SubAgent | None:
        """The turns that a call gave to a sub-agent. A later call may resume the same session."""
        session_id = call.origin.sub_agent or await self._unnamed_sub_agent(call, step)
        if session_id is None:
            return None
        turns = await self._turns_of(session_id)
        while turns and turns[0].created < step.created:
            turns.popleft()
        if not turns:
            return None
        own = [turns.popleft()]
        while turns and turns[0].created < (call.origin.ended or 0):
            own.append(turns.popleft())
        return SubAgent(session_id, await self.steps(own))

    async def _unnamed_sub_agent(self, call: ToolCall, step: Step) -> str | None:
        """Find a sub-agent by its time and its prompt. A call that is running or has failed may not name it."""
        if call.session_id not in self._children:
            self._children[call.session_id] = await self._backend.sub_agents_of(call.session_id)
        briefs = [brief for name in ("prompt", "instruction") if isinstance(brief := call.input.get(name), str)]
        for child in self._children[call.session_id]:
            turns = await self._turns_of(child)
            if turns and step.created <= turns[0].created <= (call.origin.ended or turns[0].created):
                prompt = past_turn(turns[0], None).prompt
                if any(brief.strip() in prompt for brief in briefs):
                    return child
        return None

    async def _turns_of(self, session_id: str) -> deque[StoredTurn]:
        if session_id not in self._unclaimed:
            turns = self._unclaimed[session_id] = deque()
            with suppress(NotFoundError):  # A fork names the sub-agents of its original, which may have been deleted.
                async for turn in read_history(self._backend, session_id):
                    turns.appendleft(turn)
        return self._unclaimed[session_id]


def _reply(step: Step, turn_id: str, calls: list[TranscriptCall]) -> TranscriptStep:
    return TranscriptStep(
        type="summary" if step.summary else "model",
        text=step.text(),
        turn_id=turn_id,
        time=step.created,
        reasoning=step.text("reasoning"),
        tool_calls=calls,
        model=step.model,
        usage=step.usage,
        finish=step.finish,
        error=step.error.message if step.error else None,
    )
