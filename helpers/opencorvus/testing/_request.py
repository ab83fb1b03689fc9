"""Defines `ModelRequest`, a request that a server sent to the scripted model."""

from __future__ import annotations

import base64
import json
import re
from dataclasses import dataclass
from typing import Any

from .._backends.opencorvus import hidden_tools
from .._policy import wording
from . import _opencode2
from ._apis import APIS, ApiName

_SESSION_STATE = re.compile(r"<session-state\b.*?</session-state>\s*", re.DOTALL)
_TOOL_MEDIA = "Attached media from tool result:"
_SUBAGENT_NOTE = "You are a subagent spawned by another session.\n"
_TITLE_OPENINGS = ("You are a title generator", "You name conversations")
_IMAGE = re.compile(r"data:(.*?);base64,(.*)", re.DOTALL)


@dataclass(frozen=True, repr=False)
class ModelRequest:
    """One request to the model. Its properties read the same in every provider's format.

    Attributes:
        body: The request as sent, in the provider's format.
        headers: Its HTTP headers, with names in lower case.
        api: The format.
        name: The model's name in the script, where the body has another.
    """

    body: dict[str, Any]
    headers: dict[str, str]
    api: ApiName = "openai"
    name: str | None = None

    @property
    def model(self) -> str:
        """The model that was asked, as in "scripted/main"."""
        return f"scripted/{self.name or self.body.get('model')}"

    @property
    def messages(self) -> list[dict[str, Any]]:
        """The conversation, in OpenAI's format. Calls of built-in tools have the names that a script uses."""
        messages = APIS[self.api].messages(self.body)
        return list(map(_opencode2.manual_message, messages)) if self._is_from_opencode2 else messages

    @property
    def system(self) -> str:
        """The system prompt."""
        return "\n".join(_texts(self.messages, "system"))

    @property
    def prompts(self) -> list[str]:
        """The text of each user message, oldest first, without the notes that the servers and the SDK add.

        Anthropic's format joins user messages that have no answer between them.
        """
        texts = (wording.NOTE_TEXT.sub("", text) for text in self._prompts_with_notes())
        return [hidden_tools.NOTE_TEXT.sub("", _SESSION_STATE.sub("", text)) for text in texts]

    @property
    def prompt(self) -> str:
        """The text of the newest user message."""
        return prompts[-1] if (prompts := self.prompts) else ""

    @property
    def tools(self) -> list[str]:
        """The names of the tools that a step can call.

        Python tools count even where the server hides them until they are loaded. The tool that loads them does not.
        """
        return list(dict.fromkeys([*self.tool_schemas, *self._loadable_tools]))

    @property
    def tool_schemas(self) -> dict[str, dict[str, Any]]:
        """The schema of each tool's input as the model sees it, by name. A tool that is still hidden has none."""
        return {name: schema for name, schema in self._offered_tools.items() if name != hidden_tools.SEARCH_TOOL}

    @property
    def tool_results(self) -> list[str]:
        """The tool results since the newest user message. The list is empty on a turn's first step."""
        return _texts(self._without_loading(), "tool")

    @property
    def tool_images(self) -> list[tuple[str, bytes]]:
        """The media type and the data of each image that tools have returned since the newest user message."""
        parts = [part for message in self._since_prompt() for part in _parts(message)]
        found = [_IMAGE.fullmatch(part["image_url"]["url"]) for part in parts if "image_url" in part]
        return [(image[1], base64.b64decode(image[2])) for image in found if image]

    @property
    def _offered_tools(self) -> dict[str, dict[str, Any]]:
        tools = APIS[self.api].tools(self.body)
        if not self._is_from_opencode2:
            return tools
        # OpenCode 2 lists its tools in a request for a summary too, but does not run a call there.
        return {} if self._needs_summary_heading else _opencode2.manual_tools(tools)

    @property
    def _is_from_opencode2(self) -> bool:
        return _opencode2.is_sender(self.headers)

    @property
    def _needs_summary_heading(self) -> bool:
        return self._is_from_opencode2 and _opencode2.asks_for_summary(self.prompt)

    @property
    def _loadable_tools(self) -> dict[str, dict[str, Any]]:
        """The Python tools that the model must load before it can call them, each with its ref."""
        return hidden_tools.refs_in(prompts[-1]) if (prompts := self._prompts_with_notes()) else {}

    @property
    def _follows_loading(self) -> bool:
        answers = [message for message in self._since_prompt() if message["role"] == "assistant"]
        return bool(answers) and _loads_tools(answers[-1])

    @property
    def _last_text(self) -> str:
        return _text(self.messages[-1])

    def _without_loading(self) -> list[dict[str, Any]]:
        kept, loading = [], False
        for message in self._since_prompt():
            loading = _loads_tools(message) if message["role"] == "assistant" else loading
            kept += [] if loading else [message]
        return kept

    def _prompts_with_notes(self) -> list[str]:
        messages = self.messages
        return [_text(messages[at]).removeprefix(_SUBAGENT_NOTE) for at in _prompt_positions(messages)]

    def _since_prompt(self) -> list[dict[str, Any]]:
        messages = self.messages
        return messages[max(_prompt_positions(messages), default=-1) + 1 :]

    def __repr__(self) -> str:
        return f"<ModelRequest to {self.model}: {self.prompt[:200]!r}, {len(self.tool_results)} tool results>"


def answer_internal_request(request: ModelRequest) -> str | None:
    """Answer a request that a server makes for itself. Return None if the request is part of a turn."""
    if request._offered_tools:
        return None
    if any(opening in request.system for opening in _TITLE_OPENINGS):
        return "Scripted thread"
    revision = re.search(r"baseRevision must be (\d+)", request.prompt)
    covered = re.search(r"coveredOccurrenceIDs must be exactly (\[.*?\])", request.prompt)
    if "Memory Organizer" in request.system and revision and covered:  # OpenCorvus retries until it gets this shape
        memory = {"baseRevision": int(revision[1]), "coveredOccurrenceIDs": json.loads(covered[1])}
        return json.dumps(memory | {"disposition": "organized", "markdown": "# Memory\n"})
    return None


def _prompt_positions(messages: list[dict[str, Any]]) -> list[int]:
    return [at for at, message in enumerate(messages) if _is_prompt(message, messages[at - 1] if at else {})]


def _is_prompt(message: dict[str, Any], previous: dict[str, Any]) -> bool:
    """Return True for a real prompt. OpenCode also uses user messages for images that a tool's result cannot hold."""
    text = _text(message)
    holds_tool_media = text.startswith(_TOOL_MEDIA) or (not text and previous.get("role") == "tool")
    return message["role"] == "user" and not holds_tool_media


def _loads_tools(answer: dict[str, Any]) -> bool:
    searches = [
        each["function"]
        for each in answer.get("tool_calls") or ()
        if each["function"]["name"] == hidden_tools.SEARCH_TOOL
    ]
    return any(hidden_tools.loads_python_tools(each["name"], json.loads(each["arguments"])) for each in searches)


def _parts(message: dict[str, Any]) -> list[dict[str, Any]]:
    content = message.get("content") or []
    return [{"text": content}] if isinstance(content, str) else content


def _text(message: dict[str, Any]) -> str:
    return "\n".join(part["text"] for part in _parts(message) if "text" in part)


def _texts(messages: list[dict[str, Any]], role: str) -> list[str]:
    return [_text(message) for message in messages if message["role"] == role]
