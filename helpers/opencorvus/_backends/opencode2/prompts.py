"""How the SDK's prompts are stored on OpenCode 2, where a user message has one text and no parts.

The texts of a prompt's parts are joined, and a record in the message's metadata says where each one ends.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..._values.attachments import Binary, TextPart
from ..._values.checks import RECORD as CHECKS
from ..._values.wire import Json
from ...errors import UnsupportedError
from ..keys import stored_record
from ..values import Prompt, PromptSettings

_RECORD = "opencorvus_sdk_prompt"
_VERSION = 1
SEPARATOR = "\n\n"


def body_of(prompt: Prompt, *, sender: str | None = None, server: Json | None = None) -> Json:
    """The body of `session.prompt`.

    Args:
        sender: It tells the clients that send one message id which of them was first.
        server: The process of the server that gets the prompt. See `other_server.py`.
    """
    texts = [part for part in prompt.parts if isinstance(part, TextPart)]
    files = [{"uri": part.to_json()["url"], "name": part.name} for part in prompt.parts if isinstance(part, Binary)]
    settings = {name: value for name, value in prompt.settings._asdict().items() if value is not None}
    record = _record_of(texts) | {"settings": settings, "sender": sender} | ({"server": server} if server else {})
    metadata = {_RECORD: record} | (stored_record(prompt.key) if prompt.key else {})
    metadata |= {CHECKS: prompt.checks.to_json()} if prompt.checks else {}
    # With the other delivery, the server would merge the prompts of clients that race, and answer them as one.
    delivery = "steer" if any(part.role == "steering" for part in texts) else "queue"
    text = SEPARATOR.join(part.text for part in texts)
    return {"id": prompt.id, "text": text, "files": files, "metadata": metadata, "delivery": delivery}


def imported_record(texts: Sequence[TextPart]) -> Json:
    """The metadata for a message that has none, and whose text is made of these parts."""
    return {_RECORD: _record_of(texts)}


def _record_of(texts: Sequence[TextPart]) -> Json:
    parts = [{"role": part.role, "length": len(part.text), "file_name": part.file_name} for part in texts]
    return {"version": _VERSION, "parts": parts}


def _record_in(message: Json) -> Json:
    record: Json = (message.get("metadata") or {}).get(_RECORD) or {}
    if record and record.get("version") != _VERSION:
        raise UnsupportedError("cannot read a prompt of this thread, because a newer SDK sent it: upgrade the SDK")
    return record


def is_from_sdk(message: Json) -> bool:
    """Whether the SDK sent a message to OpenCode 2, so that its settings are stored with it."""
    return "settings" in _record_in(message)


def sender_of(message: Json) -> str | None:
    return _record_in(message).get("sender")


def server_of(message: Json) -> Json | None:
    return _record_in(message).get("server")


def settings_of(message: Json) -> PromptSettings:
    """The settings that a prompt was sent with, as far as they are stored with it."""
    return PromptSettings(**_record_in(message).get("settings", {}))


def text_parts(message: Json) -> Iterator[TextPart]:
    """The parts that a user message, or the payload of an inbox item, was made from."""
    text, start = message["text"], 0
    if not (record := _record_in(message)):
        yield TextPart(text)
        return
    for part in record["parts"]:
        yield TextPart(text[start : start + part["length"]], part["role"], part["file_name"])
        start += part["length"] + len(SEPARATOR)


def role_of(message: Json) -> str:
    """`continuation` or `steering` for a message that belongs to the turn before it, and otherwise `prompt`."""
    return next((part.role for part in text_parts(message) if part.role in ("continuation", "steering")), "prompt")
