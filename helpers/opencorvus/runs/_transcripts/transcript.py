"""Defines `Transcript`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

from attrs import asdict, frozen

from ..._values.results import Usage
from ..._values.wire import Json
from . import atif, markdown
from .steps import Conversation, TranscriptCall, total_usage


@frozen
class Transcript(Conversation):
    """A thread's whole conversation, as `thread.transcript()` returns it.

    Attributes:
        thread_id: The thread's id.
        title: The thread's title.
        directory: The project's folder, on the server's machine.
        server: The kind of server, which is "opencode" or "opencorvus".
        server_version: The version of the server that the transcript was read from.
        steps: The messages and the model calls, oldest first. A sub-agent's are under the call that started it.
    """

    @property
    def usage(self) -> Usage:
        """The sum of every model call, including those of sub-agents."""
        return total_usage(self.steps)

    @property
    def tool_calls(self) -> list[TranscriptCall]:
        """The thread's own tool calls, in order."""
        return [call for step in self.steps for call in step.tool_calls]

    def to_dict(self) -> Json:
        """Convert the transcript to ATIF 1.8, the trajectory format of the Harbor evaluation framework.

        Returns:
            Plain JSON values. What ATIF has no field for is under the key `opencorvus_sdk` of its `extra` fields.
        """
        return atif.write(self)

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        """Read back what `to_dict` returned.

        Args:
            stored: The dict, which may have been through JSON.

        Returns:
            A transcript that is equal to the original.

        Raises:
            StoredDataError: The dict is damaged, or another program or a newer SDK wrote it.
        """
        return cls(**asdict(atif.read(stored), recurse=False))

    def to_markdown(self, *, max_bytes: int = 60_000) -> str:
        """Format the transcript for a person. Every text from the conversation is in a code block, so it stays text.

        Args:
            max_bytes: The largest size of the result in UTF-8, which must be at least 2,000. The middle of a long text
                or of a long conversation is left out, with a note that says so. The default fits a GitHub comment.

        Returns:
            The Markdown.

        Raises:
            ValueError: `max_bytes` is too small.
        """
        return markdown.write(self, max_bytes)
