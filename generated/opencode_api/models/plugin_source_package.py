from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PluginSourcePackage(Model):
    _wire: ClassVar = {
        "type": "type",
        "target": "target",
        "outdated": "outdated",
        "updating": "updating",
        "version": "version",
    }

    type: Literal["package"] = "package"
    target: str
    outdated: Literal[True] | None = None
    updating: Literal[True] | None = None
    version: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PluginSourcePackage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "PluginSourcePackage.type")
        value = data.get("target")
        self.target = value if type(value) is str else mismatch(value, "PluginSourcePackage.target")
        value = data.get("outdated")
        self.outdated = (
            cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "PluginSourcePackage.outdated")
        )
        value = data.get("updating")
        self.updating = (
            cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "PluginSourcePackage.updating")
        )
        value = data.get("version")
        self.version = value if type(value) is str or value is None else mismatch(value, "PluginSourcePackage.version")
        return self
