"""Previews of a JSON document that is still arriving."""

from __future__ import annotations

import json
import re
from typing import Any

_OPEN_NUMBER = "+-.0123456789eE"
_SURROGATE = re.compile("[\ud800-\udfff]")


class PartialJson:
    """Collects the chunks of a JSON document, such as a tool's input while it streams.

    Adding a chunk only stores it. The text is parsed when `value` or `complete` is next read.
    """

    def __init__(self) -> None:
        self._chunks: list[str] = []
        self._parsed: tuple[Any, bool] | None = None

    def add(self, chunk: str) -> None:
        """Append the next piece of text.

        Args:
            chunk: The text, which may end anywhere in the document.

        Raises:
            TypeError: The chunk is not a string.
        """
        if not isinstance(chunk, str):
            raise TypeError(f"a chunk must be str, not {type(chunk).__name__}")
        self._chunks.append(chunk)
        self._parsed = None

    def reset(self) -> None:
        """Start on a new document."""
        self._chunks = []
        self._parsed = None

    @property
    def value(self) -> Any:
        """The value parsed so far, as `parse_partial_json` reads it. Act on it only once `complete` is true."""
        return self._read()[0]

    @property
    def complete(self) -> bool:
        """Whether the text is a whole document that no further chunk could change."""
        return self._read()[1]

    def _read(self) -> tuple[Any, bool]:
        if self._parsed is None:
            self._chunks = ["".join(self._chunks)]
            self._parsed = _parse(self._chunks[0])
        return self._parsed


def parse_partial_json(text: str) -> Any:
    """Preview the start of a JSON document: `{"path": "src/ap` gives `{"path": "src/ap"}`.

    An open string, array or object holds what has arrived. An unfinished key, number or literal is left out.
    Text with nothing to show, or that is not JSON, gives None. `PartialJson.complete` tells whether it is all there.
    """
    return _parse(text)[0]


def _parse(text: str) -> tuple[Any, bool]:
    from pydantic_core import from_json

    if not text.isascii() and _SURROGATE.search(text):  # JavaScript can cut a chunk in the middle of an emoji
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    try:
        return json.loads(text), not text[-1].isdigit()
    except (ValueError, RecursionError):
        pass
    if text[-1:].isdigit() and text.replace("\\\\", "").replace('\\"', "").count('"') % 2 == 0:
        text = text.rstrip(_OPEN_NUMBER)  # An unfinished number is dropped, because 12 may turn out to be 1200.
    try:
        return from_json(text, allow_partial="trailing-strings"), False
    except ValueError:
        return None, False
