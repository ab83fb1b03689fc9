from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AssistantMessagePath(Model):
    _wire: ClassVar = {"cwd": "cwd", "root": "root"}

    cwd: str
    root: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AssistantMessagePath")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cwd")
        self.cwd = value if type(value) is str else mismatch(value, "AssistantMessagePath.cwd")
        value = data.get("root")
        self.root = value if type(value) is str else mismatch(value, "AssistantMessagePath.root")
        return self
