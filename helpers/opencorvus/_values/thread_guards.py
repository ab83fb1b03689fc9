"""The guards that a thread was given, which it keeps so that no later process runs it without them."""

from __future__ import annotations

from attrs import frozen

from ..errors import UnsupportedError
from .wire import Json

HOOKS = ("before_tool", "after_tool")
VERSION = 2
"""The format version of a record that has guards. Releases that know no guards refuse every version but 1."""


@frozen
class ThreadGuards:
    """What a thread must not run without.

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
        if record and record.get("version") not in (1, VERSION):
            raise UnsupportedError(f"thread {thread_id} was made by a newer version of this SDK: upgrade it")
        return cls(tuple(map(tuple, record.get("hide", ()))), tuple(record.get("hooks", ())))

    def record(self) -> Json:
        """The keys to store. Without guards there are none, so earlier releases can still open the thread."""
        return {"version": VERSION, "hide": [*map(list, self.hide)], "hooks": [*self.hooks]} if self else {}
