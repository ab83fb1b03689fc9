"""Reads what is particular to OpenCorvus in its messages, events and turns."""

from __future__ import annotations

from collections.abc import Container, Mapping
from typing import TYPE_CHECKING

from attrs import evolve

from ..._values.wire import Json
from ..message_api.reader import Reader
from ..message_api.turn import MessageTurn
from ..values import ServerRequest
from .hidden_tools import SEARCH_TOOL, loads_python_tools

if TYPE_CHECKING:
    from ..._values.models import Model
    from ..._values.results import ToolCall

DELEGATE_TOOL = "delegate_agent"


class OpenCorvusReader(Reader):
    def tool_error(self, state: Json) -> str | None:
        if state["status"] == "error":
            return str((state.get("failure") or {}).get("message", "the tool failed"))
        # Defect: an MCP tool that reports an error still counts as completed.
        failed = ((state.get("metadata") or {}).get("mcp_tool_result") or {}).get("is_error")
        return state.get("output", "") if failed else None

    def only_loads_tools(self, part: Json) -> bool:
        state = part["state"]
        if state["status"] == "pending":
            return bool(part["tool"] == SEARCH_TOOL)
        return state["status"] != "error" and loads_python_tools(part["tool"], state.get("input"))

    def status_in(self, event: Json) -> Json | None:
        return event["properties"]["status"] if event["type"] == "agent.execution.lifecycle" else None

    def sub_agent_of(self, part: Json) -> str | None:
        metadata = part["state"].get("metadata") or {}
        return metadata.get("childSessionID") if part["tool"] == DELEGATE_TOOL else None

    def delegating_step(self, session: Json) -> str | None:
        delegation: Json = (session.get("metadata") or {}).get("delegation") or {}
        return delegation.get("parentMessageID")

    def is_sub_agent(self, session: Json) -> bool:
        return session.get("kind") != "assistant" or self.delegating_step(session) is not None

    def call_behind(self, request: Json) -> tuple[str, str] | None:
        if tool := request.get("tool"):
            return tool["messageID"], tool["callID"]
        return (request["messageID"], request["toolCallID"]) if "toolCallID" in request else None

    def request(self, raw: Json) -> ServerRequest:
        # Defect: OpenCorvus calls no plugin for the tools that it makes for a task, such as those of a squad.
        provider = raw.get("providerKind", "builtin")
        reaches_plugin = provider == "builtin" or (provider == "mcp" and not raw.get("taskID"))
        return evolve(super().request(raw), tool=raw.get("toolName", ""), reaches_plugin=reaches_plugin)

    def permission_in(self, request: Json) -> str:
        return str(request.get("effectClass") or request["toolName"])


READER = OpenCorvusReader()


def had_nothing_to_compact(cause: str | None) -> bool:
    """Whether an error only says that the history is too short for a summary."""
    return "completed without a durable summary" in (cause or "")


class OpenCorvusTurn(MessageTurn):
    """A turn on OpenCorvus. The models in `drop_summaries` never get a summary that ends their request."""

    def __init__(self, session_id: str, models: Mapping[str, Model], drop_summaries: Container[str | None]) -> None:
        super().__init__(READER, session_id, models)
        self._drop_summaries = drop_summaries
        self._broken_round: int | None = None

    @property
    def lost_context(self) -> bool:
        if super().lost_context:
            return True
        drops_summary = self.spoke is not None and self.spoke.model in self._drop_summaries and not self.answer
        return drops_summary and any(step.ends_history for step in self._summaries)

    @property
    def ended_early(self) -> bool:
        # Defect: only the reason `tool-calls` brings the model its results, and some providers give another reason.
        # Defect: a thread of one or two turns cannot be compacted, so its turn fails when it outgrows the context.
        finish = self.last.finish if self.last else None
        return finish in ("stop", "other", "unknown") or had_nothing_to_compact(self.cause)

    @property
    def needs_abort(self) -> bool:
        return self._broken_round == self.round

    def _note_call(self, call: ToolCall, raw: Json) -> None:
        super()._note_call(call, raw)
        if (call.error or "").startswith("Permission continuation is stale"):
            self._broken_round = self.steps[call.origin.step_id].round
