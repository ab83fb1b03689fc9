"""A thread's settings, as they are stored in its session's metadata."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from attrs import evolve, field, fields, frozen

from .thread_guards import ThreadGuards
from .wire import Json

METADATA_KEY = "opencorvus_sdk"
_FORMAT_VERSION = 1


@frozen
class ThreadSettings:
    """What a thread keeps in its session's metadata, so that another process finds it the same."""

    key: str | None = None
    model: str | None = None
    mode: str | None = None
    instructions: str | None = None
    allowed_tools: list[str] | None = None
    forked_from: str | None = None
    append_instructions: str | None = None
    guards: ThreadGuards = field(factory=ThreadGuards)

    @property
    def own_prompt(self) -> str | None:
        """All that the thread gives for the system prompt."""
        given = [text for text in (self.instructions, self.append_instructions) if text is not None]
        return "\n\n".join(given) if given else None

    @classmethod
    def from_metadata(cls, thread_id: str, metadata: Json) -> ThreadSettings:
        stored = stored_settings(metadata)
        guards = ThreadGuards.from_record(thread_id, stored)
        return cls(**{name: stored.get(name) for name in _PLAIN}, guards=guards)

    def updated(self, options: Mapping[str, Any]) -> ThreadSettings:
        given = {name: options[name] for name in _PLAIN if options.get(name) is not None}
        if "allowed_tools" in given:
            given["allowed_tools"] = sorted(set(given["allowed_tools"]))
        return evolve(self, **given)

    def with_guards(self, more: ThreadGuards) -> ThreadSettings:
        return evolve(self, guards=self.guards | more)

    def metadata(self) -> Json:
        values = {name: value for name in _PLAIN if (value := getattr(self, name)) is not None}
        return {METADATA_KEY: {"version": _FORMAT_VERSION, **values, **self.guards.record()}}


_PLAIN = [each.name for each in fields(ThreadSettings) if each.name != "guards"]


def stored_settings(metadata: Json) -> Json:
    return metadata.get(METADATA_KEY) or {}
