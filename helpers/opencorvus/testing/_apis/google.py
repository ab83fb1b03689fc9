"""Google's Gemini API."""

from __future__ import annotations

import json
from collections.abc import Iterator
from http import HTTPStatus

from ..._values.wire import Json
from .._steps import Call, Failure, Text
from .base import THINKING_BUDGETS, Api, chat_messages, media_part, text_part, tool_call

_REASONS = {"stop": "STOP", "tool_calls": "STOP", "length": "MAX_TOKENS", "content_filter": "SAFETY"}
_ERRORS = {401: "UNAUTHENTICATED", 403: "PERMISSION_DENIED", 429: "RESOURCE_EXHAUSTED", 503: "UNAVAILABLE"}
# The adapter puts this after an image that a tool returned, outside the tool's result.
_IMAGE_NOTE = "Tool executed successfully and returned this"


class Google(Api):
    package = "@ai-sdk/google"
    route = ":streamGenerateContent"
    family = "gemini-2.5-pro"
    variants = {  # noqa: RUF012
        effort: {"thinkingConfig": {"includeThoughts": True, "thinkingBudget": budget}}
        for effort, budget in THINKING_BUDGETS.items()
    }
    _malformed = False

    @staticmethod
    def requested_model(path: str, body: Json) -> str | None:
        return path.partition("/models/")[2].rpartition(":")[0]

    @staticmethod
    def messages(body: Json) -> list[Json]:
        found = chat_messages("system", _parts(body.get("systemInstruction", {}).get("parts", [])), [], [])
        for message in body.get("contents", ()):
            given = message["parts"]
            functions = [part["functionCall"] for part in given if "functionCall" in part]
            calls = [tool_call(f.get("id", f["name"]), f["name"], json.dumps(f.get("args", {}))) for f in functions]
            results = [_result(part["functionResponse"]) for part in given if "functionResponse" in part]
            parts = _parts(given)
            if results:
                results[-1]["content"] += [part for part in parts if not part.get("text", "").startswith(_IMAGE_NOTE)]
                parts = []
            found += chat_messages("assistant" if message["role"] == "model" else "user", parts, calls, results)
        return found

    @staticmethod
    def tools(body: Json) -> dict[str, Json]:
        declared = [each for tool in body.get("tools", ()) for each in tool.get("functionDeclarations", ())]
        return {each["name"]: each.get("parameters", each.get("parametersJsonSchema", {})) for each in declared}

    @staticmethod
    def error(failure: Failure) -> Json:
        is_server_error = failure.status >= HTTPStatus.INTERNAL_SERVER_ERROR
        status = _ERRORS.get(failure.status, "INTERNAL" if is_server_error else "INVALID_ARGUMENT")
        return {"error": {"code": failure.status, "message": failure.message, "status": status}}

    def text(self, text: Text) -> Iterator[Json]:
        for chunk in text.chunks:
            yield self._event([{"text": chunk, **({"thought": True} if text.reasoning else {})}])

    def call(self, call: Call, id: str) -> Iterator[Json]:
        try:
            arguments = json.loads("".join(call.chunks))
        except ValueError:
            self._malformed = True  # Gemini sends a call whole or not at all
        else:
            yield self._event([{"functionCall": {"name": call.tool, "args": arguments}}])

    def end(self, reason: str | None) -> Iterator[Json]:
        reason = reason or ("MALFORMED_FUNCTION_CALL" if self._malformed else "stop")
        tokens = self.tokens
        usage = {
            "promptTokenCount": tokens.input + tokens.cached,
            "cachedContentTokenCount": tokens.cached,
            "candidatesTokenCount": tokens.output,
            "thoughtsTokenCount": tokens.reasoning,
            "totalTokenCount": tokens.input + tokens.cached + tokens.output + tokens.reasoning,
        }
        yield self._event([], finishReason=_REASONS.get(reason, reason)) | {"usageMetadata": usage}

    def _event(self, parts: list[Json], **extra: str) -> Json:
        candidate = {"content": {"role": "model", "parts": parts}, "index": 0, **extra}
        return {"candidates": [candidate], "modelVersion": self.model}


def _parts(given: list[Json]) -> list[Json]:
    parts = []
    for part in given:
        if "text" in part and not part.get("thought"):
            parts.append(text_part(part["text"]))
        elif "inlineData" in part:
            parts.append(media_part(part["inlineData"]["mimeType"], part["inlineData"]["data"]))
    return parts


def _result(response: Json) -> Json:
    content = response["response"].get("content", response["response"])
    parts = [
        text_part(content if isinstance(content, str) else json.dumps(content)),
        *_parts(response.get("parts", [])),
    ]
    return {"role": "tool", "tool_call_id": response.get("id", response["name"]), "content": parts}
