from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class LSPStatus(Model):
    _wire: ClassVar = {"id": "id", "name": "name", "root": "root", "status": "status"}

    id: str
    name: str
    root: str
    status: Literal["connected"] | Literal["error"]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "LSPStatus")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "LSPStatus.id")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "LSPStatus.name")
        value = data.get("root")
        self.root = value if type(value) is str else mismatch(value, "LSPStatus.root")
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "LSPStatus.status")
        return self
