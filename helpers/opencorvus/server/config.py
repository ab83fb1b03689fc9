"""The inline config of a server: the caller's, the environment's, and the approval policy."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any

from ..errors import ServerStartError, UnsupportedError
from . import rules
from .options import Approvals, Kind

Config = dict[str, Any]

# OpenCode only appends a prompt's own system text. With this agent, a thread's instructions are the whole prompt.
_BLANK_AGENT = {
    "agent": {"instructed": {"mode": "primary", "hidden": True, "prompt": " ", "permission": {"question": "allow"}}}
}


def take_config(kind: Kind, approvals: Approvals, config: Mapping[str, Any], env: dict[str, str]) -> Config:
    """Merge the caller's config with the one in `env`, which is taken out of `env`."""
    own: Config = {}
    variable = f"{kind.upper()}_CONFIG_CONTENT"
    if text := env.pop(variable, None):
        own = _parse(variable, text)
    if kind == "opencode" and (text := env.pop("OPENCODE_PERMISSION", None)):
        own = _merge(own, {"permission": _parse("OPENCODE_PERMISSION", text)}, f"{variable} and OPENCODE_PERMISSION")
    try:
        given = json.loads(json.dumps(config, default=_as_dict, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise ServerStartError(f"config= cannot be written as JSON: {error}") from None
    if not isinstance(given, dict):
        raise ServerStartError(f"config= must be a dict of settings, not {type(config).__name__}.")
    own = _merge(own, given, f"the environment's {variable} and config=")

    if kind == "opencorvus":
        if own.keys() & {"permission", "tool_permissions"}:
            raise ServerStartError("OpenCorvus would ignore the config's permission rules. Use approvals= instead.")
    elif found := rules.conflicts(approvals, own):
        raise ServerStartError(
            f"approvals={approvals!r} conflicts with the config, where {' and '.join(found)}. Change one of them."
        )
    _merge(own, _settings(kind, approvals), f"the config and approvals={approvals!r}")
    return own


def with_policy(kind: Kind, approvals: Approvals, own: Config, reported: Config | None = None) -> Config:
    """The config to start with. `reported` is what an earlier start made of it and of the settings files."""
    config = _merge(own, _settings(kind, approvals))
    if kind == "opencorvus":
        return config
    spelled_out = _merge(_BLANK_AGENT, config | {"permission": rules.rules_of(own)})
    return _merge(spelled_out, rules.policy(approvals, own, reported or own))


def follows_policy(kind: Kind, approvals: Approvals, own: Config, reported: Config) -> bool:
    """Whether the config that a server reports for a project enforces `approvals`."""
    needed = _settings(kind, approvals)
    if kind == "opencode":
        needed |= rules.policy(approvals, own, reported)
    return includes(reported, needed)


def project_check(kind: Kind, approvals: Approvals, own: Config) -> Callable[[str | None, Config], None] | None:
    """The check for projects that the server was not started in. Only OpenCode lets those override "ask"."""

    def check(directory: str | None, reported: Config) -> None:
        if not includes(reported, rules.policy(approvals, own, reported)):
            raise UnsupportedError(
                f"The OpenCode settings for {directory} have permission rules that this server was not started for, "
                "so it could not both ask and keep them. Use OpenCorvus.embedded() with that directory."
            )

    return check if (kind, approvals) == ("opencode", "ask") else None


def includes(config: Config, part: Config) -> bool:
    """Whether every setting of `part` is in `config`."""
    return _merge(config, part) == config


def _settings(kind: Kind, approvals: Approvals) -> Config:
    settings: Config = {"experimental": {"continue_loop_on_deny": True}}
    if kind == "opencorvus":
        settings["permission_mode"] = "ask" if approvals == "ask" else "full_access"
    return settings


def _merge(base: Config, extra: Config, sources: str | None = None, path: str = "") -> Config:
    """Lay `extra` over `base`. When `sources` names the two, a setting on which they differ is an error."""
    merged = dict(base)
    for key, value in extra.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            value = _merge(base[key], value, sources, f"{path}{key}.")
        elif sources and base.get(key, value) != value:
            # The values are left out, as either may be a key.
            raise ServerStartError(f"There is a conflict between {sources} over {path}{key}. Change one of them.")
        merged[key] = value
    return merged


def _parse(variable: str, text: str) -> Config:
    import json5  # both servers take comments and trailing commas

    try:
        value = json5.loads(text)
    except ValueError as error:
        raise ServerStartError(f"{variable} is not valid JSON: {error}") from None
    if not isinstance(value, dict):
        raise ServerStartError(f"{variable} must hold a JSON object.")
    return value


def _as_dict(value: object) -> dict[Any, Any]:
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"it holds a {type(value).__name__}")
