from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigShellOption(Model):
    _wire: ClassVar = {"acceptable": "acceptable", "name": "name", "path": "path"}

    acceptable: bool
    name: str
    path: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigShellOption")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("acceptable")
        self.acceptable = value if type(value) is bool else mismatch(value, "ConfigShellOption.acceptable")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ConfigShellOption.name")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "ConfigShellOption.path")
        return self
