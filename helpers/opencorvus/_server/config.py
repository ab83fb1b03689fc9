"""The caller's inline config for a server, from `config=` and from the environment."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from .._backends import launcher_for
from .._backends.settings import Config, merge, parse
from .._core.detect import Kind
from .._values.wire import Approvals
from ..errors import ServerStartError


def take_config(kind: Kind, approvals: Approvals, config: Mapping[str, Any], env: dict[str, str]) -> Config:
    """Merge the caller's config with the one in `env`, which is taken out of `env`."""
    launcher, variable = launcher_for(kind), f"{kind.upper()}_CONFIG_CONTENT"
    own = parse(variable, text) if (text := env.pop(variable, None)) else {}
    own = launcher.take_from_environment(own, env)
    try:
        given = json.loads(json.dumps(config, default=_as_dict, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise ServerStartError(f"config= cannot be written as JSON: {error}") from None
    if not isinstance(given, dict):
        raise ServerStartError(f"config= must be a dict of settings, not {type(config).__name__}.")
    own = merge(own, given, f"the environment's {variable} and config=")
    launcher.check_config(approvals, own)
    merge(own, launcher.settings(approvals), f"the config and approvals={approvals!r}")
    return own


def _as_dict(value: object) -> dict[Any, Any]:
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"it holds a {type(value).__name__}")
