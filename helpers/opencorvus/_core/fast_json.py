"""The JSON parser for replies and events. It is about twice as fast as `json`, and keeps integers of any length."""

import json
from typing import Any

from jiter import from_json


def loads(data: bytes) -> Any:
    """Raises `ValueError` or `RecursionError`, as `json.loads` does."""
    try:
        return from_json(data)
    except ValueError:  # it refuses half an emoji, which JavaScript sends, and nesting beyond 200 levels
        return json.loads(data)
