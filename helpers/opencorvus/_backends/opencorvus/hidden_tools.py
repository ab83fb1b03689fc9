"""From 0.1 on, OpenCorvus hides MCP tools until the model asks for them, and lists them without their descriptions.

So a prompt with Python tools carries a note that names them, and says how to ask.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import Any

from ..._values.attachments import TextPart
from ..._values.tool_names import local_name
from ..._values.wire import Json

SEARCH_TOOL = "capability_search"
MOST_IN_A_SEARCH, MOST_AT_ONCE = 5, 10

NOTE_TEXT = re.compile(r"\s*<python-tools>\nThese tools[^\n]*\n(\[[^\n]*\])\n</python-tools>")
_HOW = (
    f"These tools are yours to use for this request. Before the first call of one, load it: call {SEARCH_TOOL} on its "
    f"own, with the tool's ref in exact_refs. One search loads up to {MOST_IN_A_SEARCH} tools, and {MOST_AT_ONCE} can "
    "be loaded at a time: deactivate_refs makes room. If a ref is refused, search for the tool's name, and use the "
    "ref in the result."
)


def note(session_id: str, entry: str, descriptions: Mapping[str, str]) -> TextPart:
    """Return the prompt part for the tools of one MCP entry, which are given by the names that the model will see."""
    owner = {"kind": "mcp_tool", "source": "project", "owner_ref": f"host-session-mcp:session:{session_id}:mcp:{entry}"}
    tools = [{"description": text, "ref": owner | {"local_ref": name}} for name, text in descriptions.items()]
    text = f"<python-tools>\n{_HOW}\n{json.dumps(tools, ensure_ascii=False)}\n</python-tools>"
    return TextPart(text, "note")


def refs_in(prompt: str) -> dict[str, Json]:
    """Return the name of each tool that a prompt's note announces, with the ref that loads it."""
    found = NOTE_TEXT.search(prompt)
    return {tool["ref"]["local_ref"]: tool["ref"] for tool in json.loads(found[1])} if found else {}


def loads_python_tools(tool: str, given: Any) -> bool:
    """Return True if a call only loads Python tools, as a note asked the model to do."""
    refs = given.get("exact_refs") if tool == SEARCH_TOOL and isinstance(given, dict) else None
    names = (
        [str(ref.get("local_ref")) if isinstance(ref, dict) else "" for ref in refs] if isinstance(refs, list) else []
    )
    return bool(names) and all(local_name(name) != name for name in names)
