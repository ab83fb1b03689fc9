from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class VcsBase(Model):
    _wire: ClassVar = {"name": "name", "ref": "ref", "source": "source"}

    name: str
    ref: str
    source: Literal["reflog", "default"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "VcsBase")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "VcsBase.name")
        value = data.get("ref")
        self.ref = value if type(value) is str else mismatch(value, "VcsBase.ref")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "VcsBase.source")
        return self
