from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateFile(Model):
    _wire: ClassVar = {"data": "data", "mime": "mime", "name": "name"}

    data: str
    mime: str
    name: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateFile")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("data")
        self.data = value if type(value) is str else mismatch(value, "GenerateFile.data")
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "GenerateFile.mime")
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "GenerateFile.name")
        return self
