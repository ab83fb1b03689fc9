from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class LspConfigDisabled(Model):
    _wire: ClassVar = {"disabled": "disabled"}

    disabled: Literal[True]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "LspConfigDisabled")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("disabled")
        self.disabled = cast(Any, value) if type(value) is bool else mismatch(value, "LspConfigDisabled.disabled")
        return self
