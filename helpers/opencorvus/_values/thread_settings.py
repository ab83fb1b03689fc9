"""A thread's settings and guards, as they are stored in its session's metadata."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from attrs import evolve, field, fields, frozen

from ..errors import UnsupportedError
from .wire import Json

METADATA_KEY = "opencorvus_sdk"
HOOKS = ("before_tool", "after_tool")
_FORMAT_VERSION = 1
_VERSION_WITH_GUARDS = 2  # Releases that know no guards refuse every version but 1.


@frozen
class ThreadGuards:
    """The guards that a thread was given. It keeps them, so that no later process runs it without them.

    Attributes:
        hide: Each `hide` list that the thread was given.
        hooks: The names of the hooks that it was given. The functions themselves cannot be stored.
    """

    hide: tuple[tuple[str, ...], ...] = ()
    hooks: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.hide or self.hooks)

    def __or__(self, other: ThreadGuards) -> ThreadGuards:
        return ThreadGuards(tuple(dict.fromkeys(self.hide + other.hide)), tuple(sorted({*self.hooks, *other.hooks})))

    @classmethod
    def from_record(cls, thread_id: str, record: Json) -> ThreadGuards:
        """Read the guards of a stored record. It raises for a later version, which may have guards of other kinds."""
        if record and record.get("version") not in (_FORMAT_VERSION, _VERSION_WITH_GUARDS):
            raise UnsupportedError(f"thread {thread_id} was made by a newer version of this SDK: upgrade it")
        return cls(tuple(map(tuple, record.get("hide", ()))), tuple(record.get("hooks", ())))

    def record(self) -> Json:
        """The keys to store. Without guards there are none, so earlier releases can still open the thread."""
        if not self:
            return {}
        return {"version": _VERSION_WITH_GUARDS, "hide": [*map(list, self.hide)], "hooks": [*self.hooks]}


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
        return cls(**{name: stored.get(name) for name in _SIMPLE_FIELDS}, guards=guards)

    def updated(self, options: Mapping[str, Any]) -> ThreadSettings:
        given = {name: options[name] for name in _SIMPLE_FIELDS if options.get(name) is not None}
        if "allowed_tools" in given:
            given["allowed_tools"] = sorted(set(given["allowed_tools"]))
        return evolve(self, **given)

    def with_guards(self, more: ThreadGuards) -> ThreadSettings:
        return evolve(self, guards=self.guards | more)

    def metadata(self) -> Json:
        values = {name: value for name in _SIMPLE_FIELDS if (value := getattr(self, name)) is not None}
        return {METADATA_KEY: {"version": _FORMAT_VERSION, **values, **self.guards.record()}}


_SIMPLE_FIELDS = [each.name for each in fields(ThreadSettings) if each.name != "guards"]


def stored_settings(metadata: Json) -> Json:
    return metadata.get(METADATA_KEY) or {}
