from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProcessAuthorityHost(Model):
    _wire: ClassVar = {"cwd": "cwd", "kind": "kind"}

    cwd: str
    kind: Literal["host"] = "host"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProcessAuthorityHost")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cwd")
        self.cwd = value if type(value) is str else mismatch(value, "ProcessAuthorityHost.cwd")
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "ProcessAuthorityHost.kind")
        return self
