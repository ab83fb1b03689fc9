"""What the servers' own tools do with their input: which files they touch, and what they run."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from .._values.approvals import RequestKind
from .._values.results import ToolCall
from .._values.wire import Json

KINDS: dict[str, RequestKind] = {
    **dict.fromkeys(("edit", "write", "apply_patch", "patch", "multiedit"), "edit"),
    **dict.fromkeys(("read", "glob", "grep", "search_code", "list", "lsp"), "read"),
    **dict.fromkeys(("webfetch", "websearch", "codesearch", "external_code_search"), "fetch"),
    "bash": "command",
}
_BOOKKEEPING = ("todowrite", "todoread", "question", "invalid", "StructuredOutput")

OPAQUE = ("batch", "list", "lsp")
"""Tools that read files which neither their input nor their output names in a known form."""
INERT = ("StructuredOutput", "question", "todowrite")
"""Tools that do nothing with the text that they are given."""
HARMLESS = (*_BOOKKEEPING, "capability_search")
"""Tools that touch no file, program or network address."""
DELEGATING = ("task", "delegate_agent")
"""Tools that start a sub-agent, whose own calls pass the plugin."""

_INSTRUCTIONS = ("AGENTS.md", "CLAUDE.md", "CONTEXT.md")
_MENTION = re.compile(r"(?<![\w`])@(\.?[^\s`,.]*(?:\.[^\s`,.]+)*)", re.ASCII)
_HEADER = re.compile(r"\*\*\* (Add File|Update File|Delete File|Move to):(.*)", re.DOTALL)
# What JavaScript's `trim` removes, which is not what Python's `strip` does.
_SPACE = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(map(chr, range(0x2000, 0x200B)))


def may_write(call: ToolCall) -> bool:
    """Whether a call can have changed a file."""
    tool = call.raw["tool"]  # a Python tool may be named like one of the server's
    return KINDS.get(tool) not in ("read", "fetch") and tool not in _BOOKKEEPING


def patch_files(given: Json) -> list[tuple[str, str]]:
    """The action and the path of each header in a patch."""
    lines = str(given.get("patchText", "")).split("\n")
    return [(found[1], found[2].strip(_SPACE)) for line in lines if (found := _HEADER.match(line))]


def named_paths(tool: str, given: Json) -> list[str]:
    """The paths in a call's input, as the model wrote them."""
    if tool in ("apply_patch", "patch"):
        return [path for _, path in patch_files(given)]
    if tool == "bash":
        keys = ["workdir"]
    else:
        keys = ["path"] if tool in ("glob", "grep", "search_code", "list") else ["filePath"]
    edits = given.get("edits") if tool == "multiedit" else None
    inputs = [given, *(each for each in edits if isinstance(each, dict))] if isinstance(edits, list) else [given]
    return [path for each in inputs for key in keys if isinstance(path := each.get(key), str) and path]


def read_along(tool: str, given: Json, directory: str) -> list[Path]:
    """The files of instructions that the servers may add to the output of `read`, from the folders above its file."""
    named = [
        Path(os.path.normpath(os.path.join(directory, name))) for name in named_paths(tool, given) if tool == "read"
    ]
    return [folder / name for path in named for folder in path.parents for name in _INSTRUCTIONS]


def attached_paths(tool: str, given: Json, directory: str) -> list[str]:
    """What OpenCode may attach to a sub-agent's prompt for each `@path` in it: a file, or the names in a folder.

    It starts from the repository's root, which is the project or a folder above it.
    """
    prompt = re.sub(f"[{_SPACE}]", " ", str(given.get("prompt", ""))) if tool == "task" else ""
    found: list[str] = []
    for name in filter(None, _MENTION.findall(prompt.replace("\0", " "))):
        for root in (Path(directory), *Path(directory).parents):
            found.append(path := os.path.normpath(os.path.join(root, os.path.expanduser(name))))
            with suppress(OSError):
                found += [os.path.join(path, entry) for entry in os.listdir(path)]
            if os.path.exists(os.path.join(root, ".git")):
                break
    return found


def resolved_paths(tool: str, given: Json, directory: str, *, local: bool) -> tuple[Path, ...]:
    """Every file that a call may touch. Links are followed only for a project on this machine."""
    headers = patch_files(given) if tool in ("apply_patch", "patch") else []
    moved = {path for (_, path), (action, _) in pairwise(headers) if action == "Move to"}
    removed = moved | {path for action, path in headers if action == "Delete File"}
    found: list[str] = []
    for name in named_paths(tool, given):
        # Node writes a lone surrogate as U+FFFD, and refuses a NUL.
        whole = os.path.join(directory, re.sub("[\0\ud800-\udfff]", "\ufffd", name))
        tidy = os.path.normpath(whole)
        if not local:
            found.append(tidy)
            continue
        # After a link, `..` leads elsewhere for the system than for a tool that tidies the path first. Tools do both.
        found += [os.path.realpath(tidy), os.path.realpath(whole)]
        if name in removed:  # a link goes itself
            found.append(os.path.join(os.path.realpath(os.path.dirname(tidy)), os.path.basename(tidy)))
    return tuple(map(Path, dict.fromkeys(found)))
