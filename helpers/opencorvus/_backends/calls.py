"""What the servers' own tools do with their input: which files they touch, and what they run."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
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
_BOOKKEEPING = ("todowrite", "todoread", "todo", "question", "invalid", "StructuredOutput")

OPAQUE = ("batch", "list", "lsp")
"""Tools that read files which neither their input nor their output names in a known form."""
INERT = ("StructuredOutput", "question", "todowrite", "todo")
"""Tools that do nothing with the text that they are given."""
HARMLESS = (*_BOOKKEEPING, "capability_search")
"""Tools that touch no file, program or network address."""
DELEGATING = ("task", "delegate_agent")
"""Tools that start a sub-agent, whose own calls pass the plugin."""

OWN_PROCESS = Path("/proc/self")
"""Stands for any path that leads through here, since only the server knows where that ends."""

_INSTRUCTIONS = ("AGENTS.md", "AGENT.md", "CLAUDE.md", "CONTEXT.md")
_MOST_INCLUDES = 1000
_MOST_LINKS = 64
_MENTION = re.compile(r"(?<![\w`])@(\.?[^\s`,.]*(?:\.[^\s`,.]+)*)", re.ASCII)
_ATTACHMENT = re.compile(r"(?:attachment:/*|/attachment/[^/]+/)([^/]+)", re.IGNORECASE)
_HEADER = re.compile(r"\*\*\* (Add File|Update File|Delete File|Move to):(.*)", re.DOTALL)
# What JavaScript's `trim` removes, which is not what Python's `strip` does.
_SPACE = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(map(chr, range(0x2000, 0x200B)))


def may_write(call: ToolCall) -> bool:
    """Whether a call can have changed a file."""
    tool = call.origin.tool  # A Python tool may be named like one of the server's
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


def real_path(path: str | Path) -> Path:
    """Where an absolute path leads for the server, or `OWN_PROCESS`."""
    here, names, links = Path(), list(reversed(Path(path).parts)), 0
    while names and links < _MOST_LINKS:
        here = Path(os.path.normpath(here / re.sub("^//$", "/", names.pop())))
        if here in (OWN_PROCESS, Path("/proc/thread-self")):
            return OWN_PROCESS
        if os.path.islink(here):
            names += reversed(Path(os.readlink(here)).parts)
            here, links = here.parent, links + 1
    return Path(os.path.realpath(path))


def stored_attachments(tool: str, given: Json, directory: str) -> list[Path]:
    """Where OpenCorvus may look when `read` is given the name of an attachment in place of a path."""
    names = [name.strip(_SPACE) for name in named_paths(tool, given) if tool == "read"]
    return [
        root / ".opencorvus/.r/project/attachments" / _as_node_has_it(found[1])
        for found in filter(None, map(_ATTACHMENT.fullmatch, names))
        for root in (Path(directory), *Path(directory).parents)
    ]


def read_along(tool: str, given: Json, directory: str, home: str) -> Iterator[Path]:
    """The files that the servers may add to the output of `read`.

    Those are the instructions in the project's folders above its file. OpenCorvus adds each `@path` in them, at any
    depth and from anywhere on the machine.
    """
    roots = {os.path.normpath(directory), os.path.realpath(directory)}
    found = [
        path
        for name in (named_paths(tool, given) if tool == "read" else ())
        for folder in Path(os.path.normpath(os.path.join(directory, _as_node_has_it(name)))).parents
        if any(str(folder).startswith(root) and str(folder) != root for root in roots)
        for file in _INSTRUCTIONS
        for path in _in_any_case(folder / file)
    ]
    for path in found:
        yield path
        if len(found) > _MOST_INCLUDES:
            raise PermissionError(f"the instructions beside this file, such as {path}, include too many others")
        text = path.read_bytes().decode(errors="replace") if path.is_file() else ""
        for name in _mentions(text):
            whole = os.path.join(home, name[2:].lstrip("/")) if name.startswith("~/") else path.parent / name
            found += [each for each in _in_any_case(Path(os.path.normpath(whole))) if each not in found]


def _in_any_case(path: Path) -> list[Path]:
    """The files that OpenCorvus may take for this one."""
    if real_path(path) == OWN_PROCESS:
        return [path]
    alike = [path]
    with suppress(OSError):
        alike += [path.parent / name for name in os.listdir(path.parent) if name.lower() == path.name.lower()]
    return [each for each in dict.fromkeys(alike) if os.path.exists(each) and not os.path.isdir(each)]


def _mentions(text: str) -> list[str]:
    return [name for name in _MENTION.findall(re.sub(f"[\0{_SPACE}]", " ", text)) if name]


def _as_node_has_it(name: str) -> str:
    """Node writes a lone surrogate as U+FFFD, and refuses a NUL."""
    return re.sub("[\0\ud800-\udfff]", "\ufffd", name)


def attached_names(tool: str, given: Json) -> list[str]:
    """Each `@path` in a sub-agent's prompt on OpenCode."""
    return _mentions(str(given.get("prompt", ""))) if tool == "task" else []


def searched_folder(tool: str, path: Path) -> Path:
    """Where a search of `path` looks."""
    # Defect: given a file, or a name that does not exist, OpenCode searches the whole folder around it.
    return path.parent if tool in ("grep", "glob") and not os.path.isdir(path) else path


def attached_paths(tool: str, given: Json, directory: str) -> list[str]:
    """What OpenCode may attach to a sub-agent's prompt for each `@path` in it: a file, or the names in a folder.

    It starts from the repository's root, which is the project or a folder above it.
    """
    found: list[str] = []
    for name in attached_names(tool, given):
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
        whole = os.path.join(directory, _as_node_has_it(name))
        tidy = os.path.normpath(whole)
        if name == "~" or name.startswith("~/"):  # OpenCode 2 takes this for its home folder.
            found.append(os.path.normpath(os.path.expanduser(_as_node_has_it(name))))
        if not local:
            found.append(tidy)
            continue
        # After a link, `..` leads elsewhere for the system than for a tool that tidies the path first. Tools do both.
        found += [str(real_path(tidy)), str(real_path(whole))]
        if name in removed:  # Deleting or moving a link affects the link itself, and not its target.
            found.append(os.path.join(os.path.realpath(os.path.dirname(tidy)), os.path.basename(tidy)))
    return tuple(map(Path, dict.fromkeys(found)))
