from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigInfoLspItemDisabled(Model):
    _wire: ClassVar = {"disabled": "disabled"}

    disabled: Literal[True]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigInfoLspItemDisabled")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("disabled")
        self.disabled = (
            cast(Any, value) if type(value) is bool else mismatch(value, "ConfigInfoLspItemDisabled.disabled")
        )
        return self
