"""Reads, merges and compares the configs of a server."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from ..errors import ServerStartError

Config = dict[str, Any]


def includes(config: Config, part: Config) -> bool:
    """Return whether every setting of `part` is in `config`."""
    return merge(config, part) == config


def merge(base: Config, extra: Config, sources: str | None = None, path: str = "") -> Config:
    """Merge `extra` into a copy of `base`. If `sources` names the two, a setting on which they differ is an error."""
    merged = dict(base)
    for key, value in extra.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            value = merge(base[key], value, sources, f"{path}{key}.")
        elif sources and base.get(key, value) != value:
            # The values are left out, as either may be a key.
            raise ServerStartError(f"There is a conflict between {sources} over {path}{key}. Change one of them.")
        merged[key] = value
    return merged


def parse(variable: str, text: str) -> Config:
    try:
        value = _loads(text)
    except ValueError as error:
        raise ServerStartError(f"{variable} is not valid JSON: {error}") from None
    if not isinstance(value, dict):
        raise ServerStartError(f"{variable} must hold a JSON object.")
    return value


def _loads(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        import json5  # Both servers accept comments and trailing commas. This parser is far slower.

        return json5.loads(text)


def as_config(given: Mapping[str, Any]) -> Config:
    """Check the `config=` option, and return a copy that holds only plain JSON values."""
    try:
        config = json.loads(json.dumps(given, default=_as_dict, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise ServerStartError(f"config= cannot be written as JSON: {error}") from None
    if not isinstance(config, dict):
        raise ServerStartError(f"config= must be a dict of settings, not {type(given).__name__}.")
    return config


def _as_dict(value: object) -> dict[Any, Any]:
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"it holds a {type(value).__name__}")
