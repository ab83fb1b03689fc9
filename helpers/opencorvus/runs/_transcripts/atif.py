"""Writes and reads a conversation as ATIF 1.8, the Agent Trajectory Interchange Format.

What ATIF has no field for is kept under one key of its `extra` fields. Those additions have a version of their own.
"""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from datetime import UTC, datetime
from typing import Any, get_args

from ..._values.checks import Check
from ..._values.results import Usage
from ..._values.wire import Json
from ...errors import StoredDataError
from .steps import Conversation, StepType, SubAgent, TranscriptCall, TranscriptStep, total_usage

_KEY = "opencorvus_sdk"
_VERSION = 1
_SOURCES = {"prompt": "user", "steering": "user", "model": "agent", "summary": "agent"}

# ATIF needs at least one step, so this one stands in for the steps of a thread that has had no turn.
_NO_STEPS = "The thread has had no turn."


def write(conversation: Conversation) -> Json:
    agent = {"name": conversation.server, "version": conversation.server_version}
    trajectory = _trajectory(conversation.thread_id, conversation.thread_id, agent, conversation.steps)
    return trajectory | _extra(version=_VERSION, title=conversation.title, directory=conversation.directory)


def _trajectory(id: str, thread_id: str, agent: Json, steps: list[TranscriptStep]) -> Json:
    written = [{"step_id": number} | _step(step) for number, step in enumerate(steps, 1)]
    written = written or [{"step_id": 1, "source": "system", "message": _NO_STEPS} | _extra(type="empty")]
    sub_agents = [
        _trajectory(call.id, call.sub_agent.thread_id, agent, call.sub_agent.steps)
        for step in steps
        for call in step.tool_calls
        if call.sub_agent
    ]
    totals = {f"total_{name}": value for name, value in _metrics(total_usage(steps)).items()}
    return _present(
        schema_version="ATIF-v1.8",
        session_id=thread_id,
        trajectory_id=id,
        agent=agent | _present(model_name=next((step.model for step in steps if step.model), None)),
        steps=written,
        final_metrics=totals | {"total_steps": len(written)},
        subagent_trajectories=sub_agents or None,
    )


def _step(step: TranscriptStep) -> Json:
    written = {"timestamp": _timestamp(step.time), "source": _SOURCES.get(step.type, "system"), "message": step.text}
    if step.is_reply:
        usage = step.usage
        written |= _present(
            model_name=step.model,
            reasoning_content=step.reasoning or None,
            tool_calls=[_call(call) for call in step.tool_calls] or None,
            observation={"results": [_result(call) for call in step.tool_calls]} if step.tool_calls else None,
            metrics=_metrics(usage)
            | _extra(reasoning_tokens=usage.reasoning_tokens, cache_write_tokens=usage.cache_write_tokens),
        )
    return written | _extra(
        type=step.type,
        turn_id=step.turn_id,
        attachments=list(step.attachments) or None,
        finish=step.finish,
        error=step.error,
        check=step.check and _check(step.check),
    )


def _check(check: Check) -> Json:
    return _present(
        command=check.command, exit_code=check.exit_code, duration=check.duration, after_step=check.after_step
    )


def _call(call: TranscriptCall) -> Json:
    return {"tool_call_id": call.id, "function_name": call.name, "arguments": deepcopy(call.input)}


def _result(call: TranscriptCall) -> Json:
    reference = call.sub_agent and [{"trajectory_id": call.id, "session_id": call.sub_agent.thread_id}]
    content = call.error if call.status == "error" else call.output
    return _present(source_call_id=call.id, content=content, subagent_trajectory_ref=reference) | _extra(
        status=call.status,
        exit_code=call.exit_code,
        denial=call.denial,
        started=_timestamp(call.started),
        ended=_timestamp(call.ended),
    )


def _metrics(usage: Usage) -> Json:
    """ATIF counts cached tokens as part of the prompt, and reasoning as part of the completion."""
    return {
        "prompt_tokens": usage.input_tokens + usage.cache_read_tokens + usage.cache_write_tokens,
        "completion_tokens": usage.output_tokens + usage.reasoning_tokens,
        "cached_tokens": usage.cache_read_tokens,
        "cost_usd": usage.cost,
    }


def _timestamp(time: float | None) -> str | None:
    return None if time is None else datetime.fromtimestamp(time, UTC).isoformat(timespec="microseconds")


def _present(**values: object) -> Json:
    return {name: value for name, value in values.items() if value is not None}


def _extra(**values: object) -> Json:
    return {"extra": {_KEY: _present(**values)}}


def read(stored: Mapping[str, Any]) -> Conversation:
    if not isinstance(stored, Mapping):
        raise TypeError(f"cannot read the transcript: it must be a dict, not {type(stored).__name__}")
    try:
        if _KEY not in (stored.get("extra") or {}):
            raise StoredDataError("cannot read the transcript: it was not written by Transcript.to_dict()")
        own, agent = _own(stored), stored["agent"]
        if own["version"] != _VERSION:
            raise StoredDataError(
                f"cannot read the transcript: its format has version {own['version']!r}, and this SDK reads version "
                f"{_VERSION}. Upgrade the SDK"
            )
        texts = stored["session_id"], own["title"], own["directory"], agent["name"], agent["version"]
        thread_id, title, directory, server, version = map(_text, texts)
        return Conversation(thread_id, title, directory, server, version, _read_steps(stored))
    except KeyError as error:
        raise StoredDataError(f"cannot read the transcript: {error} is missing") from error
    except (AttributeError, IndexError, TypeError, ValueError) as error:
        raise StoredDataError(f"cannot read the transcript: it is damaged ({error})") from error


def _read_steps(trajectory: Mapping[str, Any]) -> list[TranscriptStep]:
    sub_agents = {
        each["trajectory_id"]: SubAgent(each["session_id"], _read_steps(each))
        for each in trajectory.get("subagent_trajectories") or ()
    }
    return [_read_step(step, sub_agents) for step in trajectory["steps"] if _own(step)["type"] != "empty"]


def _read_step(step: Json, sub_agents: Mapping[str, SubAgent]) -> TranscriptStep:
    own = _own(step)
    if own["type"] not in get_args(StepType):
        raise ValueError(f"a step has the unknown type {own['type']!r}")
    results = {result["source_call_id"]: result for result in (step.get("observation") or {}).get("results", ())}
    return TranscriptStep(
        type=own["type"],
        text=_text(step["message"]),
        turn_id=own["turn_id"],
        time=_read_time(step["timestamp"]),
        attachments=list(own.get("attachments", ())),
        reasoning=_text(step.get("reasoning_content") or ""),
        tool_calls=[
            _read_call(call, results[call["tool_call_id"]], sub_agents) for call in step.get("tool_calls") or ()
        ],
        model=step.get("model_name"),
        usage=_read_usage(step["metrics"]) if step.get("metrics") else Usage(),
        finish=own.get("finish"),
        error=own.get("error"),
        check=_read_check(own["check"], step) if own["type"] == "check" else None,
    )


def _read_check(check: Json, step: Json) -> Check:
    return Check(
        command=_text(check["command"]) if "command" in check else None,
        exit_code=int(check["exit_code"]),
        output=step["message"],
        duration=float(check["duration"]),
        started=_read_time(step["timestamp"]),
        after_step=check["after_step"],
    )


def _read_call(call: Json, result: Json, sub_agents: Mapping[str, SubAgent]) -> TranscriptCall:
    own, references = _own(result), result.get("subagent_trajectory_ref")
    content = None if result.get("content") is None else _text(result["content"])
    return TranscriptCall(
        id=call["tool_call_id"],
        name=_text(call["function_name"]),
        input=deepcopy({**call["arguments"]}),
        status=own["status"],
        output=None if own["status"] == "error" else content,
        error=content if own["status"] == "error" else None,
        exit_code=int(own["exit_code"]) if "exit_code" in own else None,
        denial=own.get("denial"),
        started=_read_time(own["started"]) if "started" in own else None,
        ended=_read_time(own["ended"]) if "ended" in own else None,
        sub_agent=sub_agents[references[0]["trajectory_id"]] if references else None,
    )


def _read_usage(metrics: Json) -> Usage:
    own = _own(metrics)
    return Usage(
        input_tokens=metrics["prompt_tokens"] - metrics["cached_tokens"] - own["cache_write_tokens"],
        output_tokens=metrics["completion_tokens"] - own["reasoning_tokens"],
        reasoning_tokens=own["reasoning_tokens"],
        cache_read_tokens=metrics["cached_tokens"],
        cache_write_tokens=own["cache_write_tokens"],
        cost=float(metrics["cost_usd"]),
    )


def _read_time(timestamp: str) -> float:
    return datetime.fromisoformat(timestamp).timestamp()


def _own(holder: Mapping[str, Any]) -> Json:
    own: Json = holder["extra"][_KEY]
    return own


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"expected a string, and found {type(value).__name__}")
    return value
