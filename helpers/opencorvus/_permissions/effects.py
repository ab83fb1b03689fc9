"""What a tool call would do: the files that it reads and writes, the command that it runs and the page that it fetches.

Effects follow from the tool names and arguments in the manual, such as `bash`, `task` and `filePath`. A backend whose
server has other names translates them in its reader and its plugin.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from attrs import Factory, field, frozen

from .._backends import calls
from .._values.approvals import RequestKind
from .._values.tool_names import local_name
from .._values.wire import Json

_LONGEST_PATH = 4096


@frozen
class Effects:
    """The effects of one call. Each is computed once, when it is first needed.

    Attributes:
        tool: The tool's name on the server, in which a Python tool has its prefix.
        directory: The folder in which the call runs.
        kind: What the tool does. It is given where the server knows better than the tool's name.
        is_local: Whether this process sees the files as the server does, so that links can be followed.
    """

    tool: str
    input: Json
    directory: str
    kind: RequestKind = field(default=Factory(lambda self: calls.KINDS.get(self.tool, "tool"), takes_self=True))
    is_local: bool = True

    @property
    def is_python_tool(self) -> bool:
        return local_name(self.tool) != self.tool

    @property
    def command(self) -> str | None:
        """The shell line that the call runs."""
        return str(self.input.get("command", "")) if self.kind == "command" else None

    @property
    def url(self) -> object:
        """The page that the call fetches, or None if it names no single page."""
        return self.input.get("url") if self.kind == "fetch" and self.tool == "webfetch" else None

    @cached_property
    def named(self) -> list[str]:
        """The paths in the input, made absolute. Links and `..` are kept, because a link has a name of its own."""
        names = calls.named_paths(self.tool, self.input) if self._names_files else []
        return [os.path.join(self.directory, name) for name in names]

    @cached_property
    def paths(self) -> tuple[Path, ...]:
        """Where the named paths lead: the files that the call reads or writes, or a command's working folder."""
        if not self._names_files:
            return ()
        return calls.resolved_paths(self.tool, self.input, self.directory, local=self.is_local)

    @property
    def written(self) -> tuple[Path, ...]:
        """The files that a file tool changes. What a command changes is not known."""
        return self.paths if self.kind == "edit" else ()

    @cached_property
    def possibly_read(self) -> list[str]:
        """The files that the call may read although no path argument names them. They need not exist.

        For `read`, these are stored attachments. What an unknown tool does with its input is not known, so each text in
        that input counts as a path. So does each `@path` in a sub-agent's prompt.
        """
        if self.kind not in ("tool", "other"):
            return [str(path) for path in calls.stored_attachments(self.tool, self.input, self.directory)]
        texts = () if self.is_python_tool or self.tool in calls.INERT else _texts_in(self.input)
        paths = [os.path.join(self.directory, text) for text in texts if len(text) < _LONGEST_PATH]
        return paths + calls.attached_paths(self.tool, self.input, self.directory)

    def instruction_files(self, home: str) -> Iterator[Path]:
        """The files whose text the server may add to the output, if its home folder is `home`."""
        return calls.read_along(self.tool, self.input, self.directory, home) if self.kind == "read" else iter(())

    @property
    def is_search(self) -> bool:
        return self.kind == "read" and self.tool != "read"

    @property
    def lists_files(self) -> bool:
        """Whether the output may name or quote files that the input does not name."""
        return self.is_search or (self.kind == "read" and any(map(os.path.isdir, self.paths)))

    @property
    def misnames_hits(self) -> bool:
        """Whether a search would report its hits under paths that do not lead to them."""
        # Defect: OpenCode searches the folder that such a path really leads to, and names the hits as if it did not.
        is_file_link = any(os.path.islink(path) and not os.path.isdir(path) for path in self.named)
        return self.is_search and (is_file_link or len(self.paths) > 1)

    @property
    def _names_files(self) -> bool:
        return self.kind in ("edit", "read", "command")


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str) and "\0" not in value:
        yield value.removeprefix("file://")
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)
