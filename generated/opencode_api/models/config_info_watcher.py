from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigInfoWatcher(Model):
    _wire: ClassVar = {"ignore": "ignore"}

    ignore: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigInfoWatcher")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("ignore")
        self.ignore = (
            [item if type(item) is str else mismatch(item, "ConfigInfoWatcher.ignore") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigInfoWatcher.ignore")
        )
        return self
