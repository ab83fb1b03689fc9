"""The list of settings that a checkout may have without being trusted. A setting that is not listed is refused.

A harmless setting runs no code, reads nothing outside the project, and does not change where requests go. Permission
rules are harmless here, because the approvals of a run are enforced whatever a project's rules say.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from .._values.tool_names import CLIENT

SUBSTITUTION = re.compile(r"\{(env|file):")
"""The servers replace these with a variable's value or a file's content, anywhere in a settings file."""

# A rule is a test of a value, or the rules for an object's keys, in which "*" stands for any other key.
Rule = Callable[[Any], bool] | Mapping[str, "Rule"]


def _any_value(*keys: str) -> dict[str, Rule]:
    return dict.fromkeys(keys, lambda value: True)


def _is_empty(value: Any) -> bool:
    return not value


def _is_switched_off(value: Any) -> bool:
    """Whether a section of formatters or language servers only switches some off."""
    return value is False or (isinstance(value, dict) and all(entry == {"disabled": True} for entry in value.values()))


def is_plain_template(text: Any) -> bool:
    """Whether a command's template runs no shell line and attaches no file from outside the project."""
    return isinstance(text, str) and "!`" not in text and not re.search(r"(?<![\w`])@(~|/|\w:|\S*\.\.)", text)


_AGENT = _any_value(
    *("color", "description", "disable", "disabled", "hidden", "maxSteps", "mode", "model", "name", "permission"),
    *("permissions", "prompt", "prompt_append", "reasoningEffort", "steps", "system", "temperature", "textVerbosity"),
    *("tools", "top_p", "variant"),
)
_COMMAND = _any_value("agent", "description", "model", "subagent", "subtask") | {"template": is_plain_template}
_MODEL = _any_value("attachment", "limit", "modalities", "name", "reasoning", "temperature", "tool_call")
_PROVIDER: Rule = {
    **_any_value("blacklist", "name", "whitelist"),
    "models": {"*": _MODEL},
    "options": _any_value("chunkTimeout", "headerTimeout", "timeout"),
}
# OpenCorvus writes a profile for each of the machine's shells into every project that it opens.
_SHELL = re.compile(r"((/|\w:\\).*[/\\])?(bash|zsh|fish|sh|pwsh|powershell|cmd)(\.exe)?", re.IGNORECASE)
_TERMINAL_PROFILE: Rule = {
    **_any_value("icon", "label"),
    "command": lambda value: bool(_SHELL.fullmatch(str(value))),
    "args": lambda value: value in ([], ["-NoLogo"]),
    "env": _any_value("COLORTERM", "TERM"),
}
_MCP_ENTRY: Rule = {"enabled": lambda value: value is False, "disabled": lambda value: value is True}
_SETTINGS: Rule = {
    **_any_value("$schema", "default_agent", "disabled_providers", "enabled_providers", "model", "small_model"),
    **_any_value("permission", "permission_migration", "permission_mode", "permissions", "skill_policy", "tools"),
    **_any_value("compaction", "media", "snapshot", "snapshots", "subagent_depth", "tool_output", "watcher"),
    **_any_value("keybinds", "layout", "locale", "logLevel", "theme", "timezone", "tui", "username"),
    **_any_value("primary_assistant_capabilities", "prompt", "prompt_profile", "skill_mounts"),
    **_any_value("instructions"),  # The caller checks the files that these name.
    **{key: {"*": _AGENT} for key in ("agent", "agents", "mode")},
    **{key: {"*": _COMMAND} for key in ("command", "commands")},
    **{key: {"*": _PROVIDER} for key in ("provider", "providers")},
    **dict.fromkeys(("formatter", "lsp"), _is_switched_off),
    **dict.fromkeys(("plugin", "plugins"), _is_empty),
    **dict.fromkeys(("autoupdate", "update"), lambda value: value in (False, "disable", "notify")),
    "terminal": {**_any_value("default_profile_id"), "profiles": {"*": _TERMINAL_PROFILE}},
    "share": lambda value: value in ("disabled", "manual"),
    "mcp": {"servers": {"*": _MCP_ENTRY}, "*": _MCP_ENTRY},
    "experimental": _any_value(
        *("auto_question", "continue_loop_on_deny", "disable_paste_summary", "mcp_timeout", "primary_tools"),
        *("subagent_depth", "todo"),
    ),
}


def unlisted_key(settings: Mapping[str, Any]) -> str | None:
    """Return the dotted path of the first setting that is not known to be harmless, if there is one."""
    if isinstance(entries := settings.get("mcp"), dict):
        settings = {**settings, "mcp": {name: each for name, each in entries.items() if not _is_sdk_entry(name, each)}}
    return next(_unlisted(settings, _SETTINGS, ""), None)


def substituting_key(value: Any, path: str = "") -> str | None:
    """Return the dotted path of the first setting that takes its text from a variable or a file, if there is one."""
    if isinstance(value, dict | list):
        items = value.items() if isinstance(value, dict) else enumerate(value)
        return next(filter(None, (substituting_key(item, f"{path}.{key}") for key, item in items)), None)
    return path[1:] if isinstance(value, str) and SUBSTITUTION.search(value) else None


def _is_sdk_entry(name: str, entry: Any) -> bool:
    """Whether this is an entry for Python tools, which OpenCorvus stores in the project and never connects itself."""
    is_unused = isinstance(entry, dict) and entry.get("type") == "remote" and entry.get("enabled") is False
    return is_unused and bool(CLIENT.fullmatch(name))


def _unlisted(value: Any, rule: Rule | None, path: str) -> Iterator[str]:
    if isinstance(rule, Mapping) and isinstance(value, dict):
        for key, item in value.items():
            yield from _unlisted(item, rule.get(key, rule.get("*")), f"{path}.{key}")
    elif not (callable(rule) and rule(value)):
        yield path[1:]
