from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorktreeDirectory(Model):
    _wire: ClassVar = {"directory": "directory", "strategy": "strategy"}

    directory: str
    strategy: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorktreeDirectory")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "WorktreeDirectory.directory")
        value = data.get("strategy")
        self.strategy = value if type(value) is str or value is None else mismatch(value, "WorktreeDirectory.strategy")
        return self
