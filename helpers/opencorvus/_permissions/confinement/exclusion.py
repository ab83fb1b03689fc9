"""Keeps a project's file tools and its commands apart in time.

The server opens a file some time after its path was judged. A command that ran meanwhile could put a link there.
"""

from __future__ import annotations

import threading
from collections import Counter
from pathlib import Path

Call = tuple[str, str]  # the session, and the call's id


class ToolExclusion:
    """Any number of file tools may be at work in a project, or any number of commands."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._commands: Counter[Path] = Counter()
        self._files: dict[Call, Path] = {}
        self._waiting: dict[object, Call] = {}

    def begin(self, project: Path, call: Call, *, is_command: bool) -> bool:
        """Wait until a call may begin. False means that the call has ended meanwhile, as by an interrupt."""

        def is_free() -> bool:
            if is_command:
                return project not in self._files.values()
            return not self._commands[project] and call not in self._files

        with self._changed:
            self._waiting[mark := object()] = call
            self._changed.wait_for(lambda: mark not in self._waiting or is_free())
            if self._waiting.pop(mark, None) is None:
                return False
            if is_command:
                self._commands[project] += 1
            else:
                self._files[call] = project
            return True

    def end_command(self, project: Path) -> None:
        with self._changed:
            self._commands[project] -= 1
            self._changed.notify_all()

    def end_calls(self, session: str, call_id: str | None) -> None:
        """Note that a call has ended. A `call_id` of None stands for all the calls of the session."""

        def goes_on(call: Call) -> bool:
            return call[0] != session or call_id not in (None, call[1])

        with self._changed:
            self._files = {call: project for call, project in self._files.items() if goes_on(call)}
            self._waiting = {mark: call for mark, call in self._waiting.items() if goes_on(call)}
            self._changed.notify_all()
