"""Defines the interface that each provider's wire format implements."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar

from ..._values.wire import Json
from .._steps import Call, Failure, Text, Usage

THINKING_BUDGETS = {"low": 1024, "medium": 2048, "high": 4096}


class Api(ABC):
    """A provider's format. The class reads requests, and an instance makes the events of one reply."""

    package: ClassVar[str]
    """The npm package with which the servers call this provider."""
    route: ClassVar[str]
    """The end of the path of a streaming request."""
    family: ClassVar[str] = ""
    """The start of each model's id, by which the servers choose their prompt, tools and workarounds."""
    variants: ClassVar[Mapping[str, Json]]
    end_marker: ClassVar[str | None] = None
    """The data that is sent after the last event, if the format has any."""

    def __init__(self, model: str, tokens: Usage) -> None:
        self.model, self.tokens, self.calls = model, tokens, 0

    @staticmethod
    def requested_model(path: str, body: Json) -> str | None:
        """Return the id of the model, or None if the request does not ask for a stream."""
        return str(body.get("model")) if body.get("stream") else None

    @staticmethod
    @abstractmethod
    def messages(body: Json) -> list[Json]:
        """Return the conversation in OpenAI's format."""

    @staticmethod
    @abstractmethod
    def tools(body: Json) -> dict[str, Json]:
        """Return the schema of each tool, by name."""

    @staticmethod
    @abstractmethod
    def error(failure: Failure) -> Json:
        """Return the body of a failed reply, which also serves as the last event of a failed stream."""

    def start(self) -> Iterator[Json]:
        yield from ()

    @abstractmethod
    def text(self, text: Text) -> Iterator[Json]: ...

    @abstractmethod
    def call(self, call: Call, id: str) -> Iterator[Json]: ...

    @abstractmethod
    def end(self, reason: str | None) -> Iterator[Json]: ...


def text_part(text: str) -> Json:
    return {"type": "text", "text": text}


def media_part(mime: str, base64: str) -> Json:
    url = f"data:{mime};base64,{base64}"
    if mime.startswith("image/"):
        return {"type": "image_url", "image_url": {"url": url}}
    return {"type": "file", "file": {"file_data": url}}


def tool_call(id: str, name: str, arguments: str) -> Json:
    return {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}


def chat_messages(role: str, parts: list[Json], calls: list[Json], results: list[Json]) -> list[Json]:
    """Split a message that holds tool results, as those of Anthropic and Google do."""
    if not parts and not calls:
        return results
    return [*results, {"role": role, "content": parts, **({"tool_calls": calls} if calls else {})}]
