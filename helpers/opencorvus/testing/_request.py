"""What a server asked the scripted model."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from typing import Any

_SESSION_STATE = re.compile(r"<session-state\b.*?</session-state>\s*", re.DOTALL)


@dataclass(frozen=True, repr=False)
class ModelRequest:
    """One request to the model.

    Attributes:
        body: The chat completion request, as sent.
        headers: Its HTTP headers, with names in lower case.
    """

    body: dict[str, Any]
    headers: dict[str, str]

    @property
    def model(self) -> str:
        """The model that was asked, as in "scripted/main"."""
        return f"scripted/{self.body.get('model')}"

    @property
    def messages(self) -> list[dict[str, Any]]:
        """The conversation, in OpenAI's format."""
        return list(self.body.get("messages", ()))

    @property
    def system(self) -> str:
        """The system prompt."""
        return "\n".join(_texts(self.messages, "system"))

    @property
    def prompts(self) -> list[str]:
        """The text of each user message, oldest first, without the state notes that OpenCorvus adds."""
        return [_SESSION_STATE.sub("", text) for text in _texts(self.messages, "user")]

    @property
    def prompt(self) -> str:
        """The text of the newest user message."""
        return prompts[-1] if (prompts := self.prompts) else ""

    @property
    def tools(self) -> list[str]:
        """The names of the tools on offer."""
        return [tool["function"]["name"] for tool in self.body.get("tools", ())]

    @property
    def tool_results(self) -> list[str]:
        """What tools have returned since the newest user message. It is empty on a turn's first step."""
        messages = self.messages
        start = max((at for at, message in enumerate(messages) if message["role"] == "user"), default=0)
        return _texts(messages[start:], "tool")

    def __repr__(self) -> str:
        return f"<ModelRequest to {self.model}: {self.prompt[:200]!r}, {len(self.tool_results)} tool results>"


def housekeeping_answer(request: ModelRequest) -> str | None:
    """The answer to a request that a server makes for itself, or None if the request is part of a turn."""
    if request.tools:
        return None
    if "You are a title generator" in request.system:
        return "Scripted thread"
    revision = re.search(r"baseRevision must be (\d+)", request.prompt)
    covered = re.search(r"coveredOccurrenceIDs must be exactly (\[.*?\])", request.prompt)
    if "Memory Organizer" in request.system and revision and covered:  # OpenCorvus retries until it gets this shape
        memory = {"baseRevision": int(revision[1]), "coveredOccurrenceIDs": json.loads(covered[1])}
        return json.dumps(memory | {"disposition": "organized", "markdown": "# Memory\n"})
    return None


def _texts(messages: list[dict[str, Any]], role: str) -> list[str]:
    contents = [message.get("content") or "" for message in messages if message["role"] == role]
    return [each if isinstance(each, str) else "\n".join(p["text"] for p in each if "text" in p) for each in contents]
