from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigReferenceLocal(Model):
    _wire: ClassVar = {"path": "path", "description": "description", "hidden": "hidden"}

    path: str
    description: str | None = None
    hidden: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigReferenceLocal")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "ConfigReferenceLocal.path")
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "ConfigReferenceLocal.description")
        )
        value = data.get("hidden")
        self.hidden = value if type(value) is bool or value is None else mismatch(value, "ConfigReferenceLocal.hidden")
        return self
