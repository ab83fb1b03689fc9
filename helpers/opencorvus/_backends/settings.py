"""Laying one server config over another."""

from __future__ import annotations

from typing import Any

from ..errors import ServerStartError

Config = dict[str, Any]


def includes(config: Config, part: Config) -> bool:
    """Whether every setting of `part` is in `config`."""
    return merge(config, part) == config


def merge(base: Config, extra: Config, sources: str | None = None, path: str = "") -> Config:
    """Lay `extra` over `base`. When `sources` names the two, a setting on which they differ is an error."""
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
    import json5  # both servers take comments and trailing commas

    try:
        value = json5.loads(text)
    except ValueError as error:
        raise ServerStartError(f"{variable} is not valid JSON: {error}") from None
    if not isinstance(value, dict):
        raise ServerStartError(f"{variable} must hold a JSON object.")
    return value
