"""Converts between the capability refs of a version 2 manifest and the lists of version 1."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args
from urllib.parse import quote, unquote

from ._validation import show, trimmed

Kind = Literal[
    "capability_set", "skill", "tool", "mcp_server", "mcp_tool", "mcp_prompt", "mcp_resource",
    "expert_squad", "mission_skill"
]  # fmt: skip
Source = Literal["platform", "project", "package"]

SCHEDULER_ID = "orchestrator"
REGISTRY = "tool-registry"
# For each kind, this holds the source and the owner of the server's own resources.
_DEFAULTS = {
    "skill": ("platform", "skill-manager"),
    "tool": ("platform", "default-tool-registry"),
    **dict.fromkeys(("mcp_server", "mcp_tool", "mcp_prompt", "mcp_resource"), ("project", "default-mcp-registry")),
}
GRANT_LISTS = ("built_in_tool_ids", *(f"{whose}_{kind}_refs" for kind in _DEFAULTS for whose in ("default", "package")))
# Version 1 gives these tools to all. In version 2 an agent still has them and a scheduler gets them as a set, so
# naming one of them again is a fault.
_SHARED_TOOLS = {
    "artifact_search",
    "artifact_read",
    "artifact_select",
    "artifact_snapshot",
    "publish_interactive_artifact",
}
_AGENT_TOOLS = {*_SHARED_TOOLS, "artifact_publish", "read_agent_message"}
_TODO_TOOLS = ("todoread", "todowrite")  # servers of version 2 have one tool, `todo`, in their place


class Ref(NamedTuple):
    kind: str
    source: str
    owner: str
    name: str

    def __str__(self) -> str:
        owner, name = (quote(part, safe="!*'()", errors="surrogatepass") for part in (self.owner, self.name))
        return f"capability:{self.kind}:{self.source}:{owner}:{name}"

    def list_name(self, squad_id: str) -> str | None:
        """Return the name of the version 1 list that holds such a ref, if there is one."""
        return next((key for key in GRANT_LISTS if _ref_in(key, squad_id, self.name) == self), None)


SCHEDULER_TOOLS = Ref("capability_set", "platform", REGISTRY, "scheduler-transport")
SKILL_TOOL = Ref("tool", "platform", REGISTRY, "skill")


def capability_ref(kind: Kind, source: Source, owner: str, name: str) -> str:
    """Spell a capability as a version 2 manifest does.

    Args:
        kind: What it is, such as "tool" or "skill".
        source: "platform" for the server's own, "project" for its settings, or "package" for the squad's.
        owner: Who provides it: the squad's id, or a registry of the server such as "tool-registry".
        name: Its name there.

    Returns:
        The ref, with the owner and the name encoded.

    Raises:
        ValueError: The kind or the source is unknown, or the owner or the name is blank.
    """
    return str(read_ref(str(Ref(kind, source, owner, name))))


def read_ref(text: str) -> Ref:
    """Parse a ref. Raise ValueError, with advice, unless the text is in the canonical form."""
    prefix, *parts = text.split(":")
    if prefix != "capability" or len(parts) != 4:
        raise ValueError(f"is {show(text)}; write capability:KIND:SOURCE:OWNER:NAME, as `capability_ref` does")
    ref = Ref(parts[0], parts[1], unquote(parts[2]), unquote(parts[3]))
    for what, value, known in (("kind", ref.kind, get_args(Kind)), ("source", ref.source, get_args(Source))):
        if value not in known:
            raise ValueError(f"has the {what} {show(value)}; use one of: {', '.join(known)}")
    # The name is a key of the project's settings, which may be any text.
    any_name = ref[:3] == ("mcp_server", "project", "mcp-config")
    if any(not part or part != trimmed(part) for part in (ref.owner, *[ref.name] * (not any_name))):
        raise ValueError(f"is {show(text)}; its owner and name must be text with no white space at either end")
    if str(ref) != text:
        raise ValueError(f"is {show(text)}; encode it as `capability_ref` does: {ref}")
    return ref


def base_set(role: str) -> Ref:
    return Ref("capability_set", "platform", REGISTRY, f"{role}-base")


def given_tools(role: str) -> set[str]:
    """Return the built-in tools that a member has without naming them."""
    return _SHARED_TOOLS if role == SCHEDULER_ID else _AGENT_TOOLS


def _ref_in(list_name: str, squad_id: str, name: str) -> Ref:
    if list_name == "built_in_tool_ids":
        return Ref("tool", "platform", REGISTRY, name)
    whose, _, kind = list_name.removesuffix("_refs").partition("_")
    source, owner = _DEFAULTS[kind] if whose == "default" else ("package", squad_id)
    return Ref(kind, source, owner, name)


def with_refs(member: Mapping[str, Any], squad_id: str) -> dict[str, Any]:
    """Convert a scheduler or an agent from version 1 to version 2."""
    role = member["base_role"]
    lists = {key: member[key] for key in GRANT_LISTS}
    tools = {"todo" if name in _TODO_TOOLS else name for name in member["built_in_tool_ids"]}
    lists["built_in_tool_ids"] = tools - given_tools(role)
    refs = {_ref_in(key, squad_id, name) for key, names in lists.items() for name in names}
    refs.update([base_set(role)] * member["inherit_base_tools"], [SCHEDULER_TOOLS] * (role == SCHEDULER_ID))
    if not member["inherit_base_tools"] and any(ref.kind == "skill" for ref in refs):
        refs.add(SKILL_TOOL)  # servers of version 2 refuse a skill that cannot be loaded
    rest = {key: value for key, value in member.items() if key not in (*GRANT_LISTS, "inherit_base_tools")}
    return {**rest, "capability_refs": sorted({*map(str, refs), *rest.get("capability_refs", ())})}


def with_lists(member: Mapping[str, Any], lists: Mapping[str, list[str]]) -> dict[str, Any]:
    """Convert a scheduler or an agent from version 2 to version 1, with the given lists."""
    tools = [old for name in lists["built_in_tool_ids"] for old in (_TODO_TOOLS if name == "todo" else [name])]
    inherits = str(base_set(member["base_role"])) in member["capability_refs"]
    rest = {key: value for key, value in member.items() if key != "capability_refs"}
    return {**rest, "inherit_base_tools": inherits, **lists, "built_in_tool_ids": list(dict.fromkeys(tools))}
