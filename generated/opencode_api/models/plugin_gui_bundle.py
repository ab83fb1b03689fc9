from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PluginGuiBundle(Model):
    _wire: ClassVar = {"code": "code", "options": "options", "revision": "revision"}

    code: str
    options: dict[str, Any]
    revision: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PluginGuiBundle")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = value if type(value) is str else mismatch(value, "PluginGuiBundle.code")
        value = data.get("options")
        self.options = value if type(value) is dict else mismatch(value, "PluginGuiBundle.options")
        value = data.get("revision")
        self.revision = value if type(value) is str else mismatch(value, "PluginGuiBundle.revision")
        return self
