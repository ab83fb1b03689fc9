"""Anthropic's Messages API."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from ..._values.wire import Json
from .._steps import Call, Failure, Text
from .base import THINKING_BUDGETS, Api, chat_messages, media_part, text_part, tool_call

_REASONS = {"stop": "end_turn", "tool_calls": "tool_use", "length": "max_tokens", "content_filter": "refusal"}
_ERRORS = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    529: "overloaded_error",
}


class Anthropic(Api):
    package = "@ai-sdk/anthropic"
    route = "/messages"
    family = "claude-sonnet-4-5"
    variants = {  # noqa: RUF012
        effort: {"thinking": {"type": "enabled", "budgetTokens": budget}} for effort, budget in THINKING_BUDGETS.items()
    }
    _index = -1
    _open: str | None = None  # This is the type of the block that is being streamed.

    @staticmethod
    def messages(body: Json) -> list[Json]:
        found = chat_messages("system", _parts(body.get("system", [])), [], [])
        for message in body.get("messages", ()):
            blocks = _blocks(message["content"])
            calls = [tool_call(b["id"], b["name"], json.dumps(b["input"])) for b in blocks if b["type"] == "tool_use"]
            results = [
                {"role": "tool", "tool_call_id": block["tool_use_id"], "content": _parts(block.get("content", []))}
                for block in blocks
                if block["type"] == "tool_result"
            ]
            found += chat_messages(message["role"], _parts(blocks), calls, results)
        return found

    @staticmethod
    def tools(body: Json) -> dict[str, Json]:
        return {tool["name"]: tool.get("input_schema", {}) for tool in body.get("tools", ())}

    @staticmethod
    def error(failure: Failure) -> Json:
        kind = _ERRORS.get(failure.status, "api_error" if failure.status >= 500 else "invalid_request_error")
        return {"type": "error", "error": {"type": kind, "message": failure.message}}

    def start(self) -> Iterator[Json]:
        usage = {"input_tokens": self.tokens.input, "cache_read_input_tokens": self.tokens.cached, "output_tokens": 1}
        message = {"id": "msg_scripted", "type": "message", "role": "assistant", "model": self.model, "content": []}
        yield {"type": "message_start", "message": message | {"usage": usage}}

    def text(self, text: Text) -> Iterator[Json]:
        kind = "thinking" if text.reasoning else "text"
        if self._open != kind:
            yield from self._begin({"type": kind, kind: ""})
        for chunk in text.chunks:
            yield self._delta({"type": f"{kind}_delta", kind: chunk})

    def call(self, call: Call, id: str) -> Iterator[Json]:
        yield from self._begin({"type": "tool_use", "id": id, "name": call.tool, "input": {}})
        for chunk in call.chunks:
            yield self._delta({"type": "input_json_delta", "partial_json": chunk})
        yield from self._close()
        self.calls += 1

    def end(self, reason: str | None) -> Iterator[Json]:
        yield from self._close()
        reason = reason or ("tool_calls" if self.calls else "stop")
        delta = {"stop_reason": _REASONS.get(reason, reason), "stop_sequence": None}
        usage = {"output_tokens": self.tokens.output + self.tokens.reasoning}
        yield {"type": "message_delta", "delta": delta, "usage": usage}
        yield {"type": "message_stop"}

    def _begin(self, block: Json) -> Iterator[Json]:
        yield from self._close()
        self._index, self._open = self._index + 1, block["type"]
        yield {"type": "content_block_start", "index": self._index, "content_block": block}

    def _delta(self, delta: Json) -> Json:
        return {"type": "content_block_delta", "index": self._index, "delta": delta}

    def _close(self) -> Iterator[Json]:
        if self._open == "thinking":
            yield self._delta({"type": "signature_delta", "signature": "scripted"})
        if self._open:
            yield {"type": "content_block_stop", "index": self._index}
        self._open = None


def _blocks(content: Any) -> list[Json]:
    return [text_part(content)] if isinstance(content, str) else list(content)


def _parts(content: Any) -> list[Json]:
    parts = []
    for block in _blocks(content):
        source = block.get("source", {})
        if block["type"] == "text":
            parts.append(text_part(block["text"]))
        elif source.get("type") == "base64":
            parts.append(media_part(source["media_type"], source["data"]))
    return parts
