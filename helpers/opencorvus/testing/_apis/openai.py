"""OpenAI's chat completions."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from ..._values.wire import Json
from .._steps import Call, Failure, Text
from .base import THINKING_BUDGETS, Api, tool_call


class OpenAI(Api):
    package = "@ai-sdk/openai-compatible"
    route = "/chat/completions"
    variants = {effort: {"reasoningEffort": effort} for effort in THINKING_BUDGETS}  # noqa: RUF012
    end_marker: ClassVar[str | None] = "[DONE]"
    _begun = False

    @staticmethod
    def messages(body: Json) -> list[Json]:
        return list(body.get("messages", ()))

    @staticmethod
    def tools(body: Json) -> dict[str, Json]:
        return {tool["function"]["name"]: tool["function"].get("parameters", {}) for tool in body.get("tools", ())}

    @staticmethod
    def error(failure: Failure) -> Json:
        return {"error": {"message": failure.message, "type": "scripted_error"}}

    def text(self, text: Text) -> Iterator[Json]:
        for chunk in text.chunks:
            yield self._delta({"reasoning_content" if text.reasoning else "content": chunk})

    def call(self, call: Call, id: str) -> Iterator[Json]:
        yield self._delta({"tool_calls": [tool_call(id, call.tool, "") | {"index": self.calls}]})
        for chunk in call.chunks:
            yield self._delta({"tool_calls": [{"index": self.calls, "function": {"arguments": chunk}}]})
        self.calls += 1

    def end(self, reason: str | None) -> Iterator[Json]:
        tokens = self.tokens
        prompt, completion = tokens.input + tokens.cached, tokens.output + tokens.reasoning
        usage = {
            "prompt_tokens": prompt,
            "completion_tokens": completion,
            "total_tokens": prompt + completion,
            "prompt_tokens_details": {"cached_tokens": tokens.cached},
            "completion_tokens_details": {"reasoning_tokens": tokens.reasoning},
        }
        yield self._delta({}, reason or ("tool_calls" if self.calls else "stop")) | {"usage": usage}

    def _delta(self, delta: Json, reason: str | None = None) -> Json:
        if not self._begun:
            delta, self._begun = {"role": "assistant"} | delta, True
        choice = {"index": 0, "delta": delta, "finish_reason": reason}
        return {"id": "chatcmpl-scripted", "object": "chat.completion.chunk", "model": self.model, "choices": [choice]}
