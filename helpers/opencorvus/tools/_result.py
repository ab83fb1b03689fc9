"""Converts a tool's return value to the text and images that the model receives."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator
from typing import NamedTuple

from attrs import field, frozen

from .._core import checks
from .._values.attachments import binary_type
from ._base import ToolError

_IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp")


@frozen
class Image:
    """A picture for the model. A tool may return one, or a list of them and of text.

    Attributes:
        data: The content of a PNG, JPEG, GIF or WebP file.
        mime: Its media type, such as `image/png`.
    """

    data: bytes = field(repr=False)
    mime: str

    def __attrs_post_init__(self) -> None:
        checks.instance("data", self.data, bytes, "bytes, such as path.read_bytes()")
        checks.choice("mime", self.mime, _IMAGE_TYPES)
        if (found := binary_type(self.data)) != self.mime:  # a provider would refuse this turn and every later one
            raise ValueError(f"data is {found or 'no image that a model can read'}, not {self.mime}")

    def _base64(self) -> str:
        return b64encode(self.data).decode()


class Outcome(NamedTuple):
    """The result of a tool call, as it is sent to the model."""

    text: str
    is_error: bool = False
    images: tuple[Image, ...] = ()


def outcome_of(value: object) -> Outcome:
    """Convert a tool's return value. Raise `ToolError` for binary data, which would mislead the model as text."""
    if isinstance(value, Iterator):
        value = list(value)  # A generator runs, and can fail, only when it is consumed.
    items = list(value) if isinstance(value, list | tuple) else [value]
    images = [_as_image(item) for item in items]
    if not any(images):
        return Outcome(as_text(value))
    text = "\n".join(as_text(item) for item, image in zip(items, images, strict=True) if not image)
    return Outcome(text, images=tuple(filter(None, images)))


def _as_image(value: object) -> Image | None:
    if isinstance(value, Image):
        return value
    # Pillow's images have this method, for display in notebooks.
    if callable(draw := getattr(type(value), "_repr_png_", None)):
        value = draw(value)
    if isinstance(value, bytes | bytearray) and (mime := binary_type(bytes(value))) in _IMAGE_TYPES:
        return Image(bytes(value), str(mime))
    return None


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()  # a lone surrogate could not be sent
    if _is_binary(value):
        raise ToolError("The tool ran, but its result is binary. It must return text, JSON, or images in a plain list.")
    if isinstance(value, bytes | bytearray):
        return value.decode(errors="replace")
    from pydantic_core import PydanticSerializationError, to_json

    try:
        return to_json(value, fallback=str).decode()
    except PydanticSerializationError:
        return as_text(str(value))  # The tool succeeded, and an error would make the model call it again.


def _is_binary(value: object, depth: int = 0) -> bool:
    if isinstance(value, bytes | bytearray):
        return b"\0" in value or binary_type(bytes(value)) is not None
    if isinstance(value, dict | list | tuple):
        items = value.values() if isinstance(value, dict) else value
        # The depth is limited, because a value may contain itself.
        return depth < 4 and any(_is_binary(item, depth + 1) for item in items)
    return _as_image(value) is not None
