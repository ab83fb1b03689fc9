"""The parts of a prompt. An attached text file is put into the prompt, so it works with every server and model."""

from __future__ import annotations

import base64
import io
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from attrs import field, frozen

from ..errors import UnsupportedError
from .wire import Json

AttachmentLike = str | os.PathLike[str] | bytes | tuple[str, bytes]

# These names are stored in the metadata of a prompt's parts.
ATTACHMENT = "opencorvus_sdk_attachment"  # Its value is the name of the file that the text holds.
NOTE = "opencorvus_sdk_note"
CONTINUATION = "opencorvus_sdk_continuation"
STEERING = "opencorvus_sdk_steering"
ANNOUNCED = "opencorvus_sdk_announced_steering_1"  # Its value is how many steering messages the turn will have.
_MARKS = {"prompt": (), "note": (NOTE,), "continuation": (CONTINUATION,), "steering": (CONTINUATION, STEERING)}

# The binary types that models read. They are recognised by their first bytes, since bytes have no file name.
_SIGNATURES = {
    b"\x89PNG": "image/png",
    b"\xff\xd8\xff": "image/jpeg",
    b"GIF87a": "image/gif",
    b"GIF89a": "image/gif",
    b"%PDF-": "application/pdf",
}


@frozen
class TextPart:
    """Text in a user message.

    Attributes:
        role: A `note` is what the SDK tells the model beside a prompt. A `continuation` lets a turn go on after the
            server has ended it, and `steering` is a message from `run.steer`. Both belong to the turn before them.
        file_name: The name of the attached file that the text holds.
    """

    text: str
    role: Literal["prompt", "note", "continuation", "steering"] = "prompt"
    file_name: str | None = None

    def metadata(self) -> Json:
        """What is stored with the text, so that the history shows its role."""
        return dict.fromkeys(_MARKS[self.role], True) if self.file_name is None else {ATTACHMENT: self.file_name}

    def to_json(self) -> Json:
        """The part as OpenCode 1 and OpenCorvus take it. A key's stored digest is made from this on every server."""
        return {"type": "text", "text": self.text} | ({"metadata": metadata} if (metadata := self.metadata()) else {})


@frozen
class Binary:
    """An image or a PDF in a user message."""

    name: str
    mime: str
    data: bytes = field(repr=False)

    @property
    def kind(self) -> str:
        """The kind of input that a model needs in order to read it."""
        return "pdf" if self.mime == "application/pdf" else "image"

    def to_json(self) -> Json:
        """See `TextPart.to_json`."""
        url = f"data:{self.mime};base64,{base64.b64encode(self.data).decode()}"
        return {"type": "file", "mime": self.mime, "filename": self.name, "url": url}


def read_attachments(attachments: Iterable[AttachmentLike]) -> list[TextPart | Binary]:
    """A `TextPart` for each text file, and a `Binary` for each image or PDF."""
    match attachments:
        case str() | bytes() | os.PathLike() | tuple((str(), bytes())):
            raise TypeError("attachments are given as a list, such as attachments=['notes.md']")
    return [_read(item, f"attachment-{number}") for number, item in enumerate(attachments, 1)]


def _read(item: AttachmentLike, name: str) -> TextPart | Binary:
    match item:
        case str() | os.PathLike():
            name, data = Path(item).name, Path(item).expanduser().read_bytes()
        case bytes() | bytearray():
            data = bytes(item)
        case (str(name), bytes() | bytearray() as content):
            data = bytes(content)
        case _:
            raise TypeError(f"an attachment is a path, bytes, or a pair of a name and bytes, not {type(item).__name__}")
    mime = binary_type(data)
    if mime:
        return Binary(name, mime, data)
    if (text := _as_text(data)) is None:  # Once it was stored, such a part would fail every later turn too.
        raise UnsupportedError(f"cannot attach {name}: it is not UTF-8 text, a PDF, or a PNG, JPEG, GIF or WebP image")
    return TextPart(f"<attachment name={name!r}>\n{text}\n</attachment>", file_name=name)


def binary_type(data: bytes) -> str | None:
    """The media type of an image or a PDF that models can read."""
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "image/webp"
    return next((mime for start, mime in _SIGNATURES.items() if data.startswith(start)), None)


def _as_text(data: bytes) -> str | None:
    try:
        text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError:
        return None
    return None if "\0" in text else text
