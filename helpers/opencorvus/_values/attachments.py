"""Files that go with a prompt. Text is put into the prompt, so it works on every server and with every model."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable
from pathlib import Path

from attrs import field, frozen

from ..errors import UnsupportedError
from .wire import Json

AttachmentLike = str | os.PathLike[str] | bytes | tuple[str, bytes]

ATTACHMENT = "opencorvus_sdk_attachment"  # in a text part's metadata, the name of the file that it holds

# The binary types that models read. Bytes come with no name to tell them by.
_SIGNATURES = {
    b"\x89PNG": "image/png",
    b"\xff\xd8\xff": "image/jpeg",
    b"GIF87a": "image/gif",
    b"GIF89a": "image/gif",
    b"%PDF-": "application/pdf",
}


@frozen
class Binary:
    name: str
    mime: str
    data: bytes = field(repr=False)

    def check_reader(self, name: str, model: Json) -> None:
        """Raise if a model, as the server lists it, cannot read this file."""
        kind = "pdf" if self.mime == "application/pdf" else "image"
        if not model["capabilities"]["input"][kind]:
            raise UnsupportedError(f"{name} cannot read {self.name}: its modalities on the server have no {kind} input")


def read_attachments(attachments: Iterable[AttachmentLike]) -> list[Json | Binary]:
    """A text part for each text file, and a `Binary` for each image or PDF."""
    match attachments:
        case str() | bytes() | os.PathLike() | tuple((str(), bytes())):
            raise TypeError("attachments are given as a list, such as attachments=['notes.md']")
    return [_read(item, f"attachment-{number}") for number, item in enumerate(attachments, 1)]


def _read(item: AttachmentLike, name: str) -> Json | Binary:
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
    if (text := _as_text(data)) is None:  # once stored, such a part would fail every later turn too
        raise UnsupportedError(f"cannot attach {name}: it is not UTF-8 text, a PDF, or a PNG, JPEG, GIF or WebP image")
    text = f"<attachment name={name!r}>\n{text}\n</attachment>"
    return {"type": "text", "text": text, "metadata": {ATTACHMENT: name}}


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
