"""Takes files out of the output of the servers' tools that search and list. Unknown lines are removed too."""

from __future__ import annotations

import os
import re
from collections.abc import Callable

IsShown = Callable[[str], bool]  # It takes an absolute path.

_NOTHING = "No files found"
_CUT = "(Results are truncated. Use a more specific path or pattern.)"
_FOLDER = re.compile(
    r"<path>(.*?)</path>\n<type>directory</type>\n<entries>\n(.*)\n\n\(([^\n]*)\)\n</entries>", re.DOTALL
)


def filtered(tool: str, output: str, is_shown: IsShown) -> str:
    """A tool's output with only the files that may be shown. Counts are redone, or they would reveal the others."""
    if tool in ("grep", "search_code"):
        return _matches(output, is_shown)
    if tool == "glob":
        return _paths(output, is_shown)
    if tool == "skill":  # A skill lists the files beside its instructions.
        return re.sub(r"(?m)^<file>(.*)</file>\n", lambda line: line[0] * _known(line[1], is_shown), output)
    return _entries(output, is_shown) if tool == "read" else output


def _known(path: str, is_shown: IsShown) -> bool:
    """A piece of a name that has a line break is no file, and so is not shown."""
    return os.path.isabs(path) and os.path.lexists(path) and is_shown(path)


def _cut_note(output: str) -> list[str]:
    return ["", _CUT] if re.search(r"^\(Results (are )?truncated", output, re.MULTILINE) else []


def _matches(output: str, is_shown: IsShown) -> str:
    kept: list[str] = []
    count, shown = 0, False
    for line in output.split("\n"):
        if line.startswith(("  Line ", "  Lines ")):  # OpenCorvus 0.1 labels a hit that spans lines with a range.
            kept += [line] * shown
            count += shown
        elif line.endswith(":") and (shown := _known(line[:-1], is_shown)):
            kept += ["", line] if kept else [line]
    return "\n".join([f"Found {count} matches", *kept, *_cut_note(output)]) if count else _NOTHING


def _paths(output: str, is_shown: IsShown) -> str:
    kept = [line for line in output.split("\n") if _known(line, is_shown)]
    return "\n".join([*(kept or [_NOTHING]), *_cut_note(output)])


def _opencode2_entries(output: str, is_shown: IsShown) -> str:
    """The plugin has put the folder's whole path in the first line."""
    head, *lines = output.split("\n")
    if not (found := re.fullmatch(r"Read directory (/.*), (entries \d+-\d+|\d+ entries)", head)):
        raise ValueError("the listing of a folder is not in the form that this SDK knows")
    kept = [name for name in lines if name and _known(os.path.join(found[1], name.rstrip("/")), is_shown)]
    rest = [
        line for line in lines[-1:] if re.fullmatch(r"\[Output truncated\. Continue reading with offset: \d+\]", line)
    ]
    return "\n".join([f"Read directory {found[1]}, {len(kept)} entries", *kept, *rest])


def _entries(output: str, is_shown: IsShown) -> str:
    if output.startswith("Read directory "):
        return _opencode2_entries(output, is_shown)
    if "\n<type>directory</type>\n" not in output:  # In a file's text, each line starts with its number.
        return output
    if not (found := _FOLDER.match(output)):
        raise ValueError("the listing of a folder is not in the form that this SDK knows")
    folder, names, note = found.groups()
    kept = [name for name in names.split("\n") if name and _known(os.path.join(folder, name.rstrip("/")), is_shown)]
    note = f"{len(kept)} entries" + "".join(re.findall(r"\. Use 'offset'.*", note))
    return "\n".join(
        [f"<path>{folder}</path>", "<type>directory</type>", "<entries>", *kept, "", f"({note})", "</entries>"]
    )
