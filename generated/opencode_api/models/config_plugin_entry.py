from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigPluginEntry(Model):
    _wire: ClassVar = {"package": "package", "options": "options"}

    package: str
    options: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigPluginEntry")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("package")
        self.package = value if type(value) is str else mismatch(value, "ConfigPluginEntry.package")
        value = data.get("options")
        self.options = value if type(value) is dict or value is None else mismatch(value, "ConfigPluginEntry.options")
        return self
