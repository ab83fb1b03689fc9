"""Restores what is lost of the SDK's prompts when OpenCode 2 imports the threads of OpenCode 1.

The import joins the parts of a user message into one text, and drops their metadata. It keeps the ids and the times.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..._values.attachments import Binary, TextPart
from ..._values.wire import Json
from ..values import PromptPart
from . import prompts

# These are the texts that earlier releases wrote, so they stay as they are when the SDK's wording changes.
_CONTINUATION = "Continue with the last request from where you stopped. Do not repeat tool calls that have finished."
_NOTE = "The user has rolled back changes that you made earlier in this conversation."
_ATTACHMENT = re.compile(r"""(?:^|\n\n)(<attachment name=(['"])(.*?)\2>\n.*?\n</attachment>)(?=\n\n|\Z)""", re.DOTALL)


def restored(message: Json, earlier: Json | None, later: Json | None) -> Json:
    """A user message that has no record of its parts, with such a record. The others are its neighbours."""
    text, _, note = message["text"].partition(prompts.SEPARATOR + _NOTE)
    if text.endswith(_CONTINUATION):
        parts = [TextPart(text, "continuation")]
    elif _came_during_step(message, earlier, later):
        parts = [TextPart(text, "steering")]
    else:
        parts = _split(text)
    parts += [TextPart(_NOTE + note, "note")] if note else []
    return message | {"metadata": (message.get("metadata") or {}) | prompts.imported_record(parts)}


def _came_during_step(message: Json, earlier: Json | None, later: Json | None) -> bool:
    """Whether a message was stored while a step was running, which OpenCode 2 itself never does."""
    if not (earlier and later and earlier["type"] == later["type"] == "assistant"):
        return False
    # The steps of an imported fork all seem to have ended when the fork was made.
    return bool(message["time"]["created"] < earlier["time"].get("completed", 0) <= later["time"]["created"])


def _split(text: str) -> list[TextPart]:
    """The prompt and the attached text files."""
    if not (files := list(_ATTACHMENT.finditer(text))):
        return [TextPart(text)]
    parts = [TextPart(found[1], file_name=found[3]) for found in files]
    parts[:0] = [TextPart(prompt)] if (prompt := text[: files[0].start()]) else []
    return parts if prompts.SEPARATOR.join(part.text for part in parts) == text else [TextPart(text)]


def holds(message: Json, parts: Sequence[PromptPart]) -> bool:
    """Whether an imported message is the prompt with these parts. This stands in for the digest that it has lost."""
    text = prompts.SEPARATOR.join(part.text for part in parts if isinstance(part, TextPart))
    files = [part.to_json()["url"].partition(",")[2] for part in parts if isinstance(part, Binary)]
    has_text = message["text"].partition(prompts.SEPARATOR + _NOTE)[0].strip() == text.strip()
    return has_text and [file["data"] for file in message.get("files") or ()] == files
