from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderRemovalReceiptResidueItem(Model):
    _wire: ClassVar = {"message": "message", "owner": "owner"}

    message: str
    owner: Literal["credential"] = "credential"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderRemovalReceiptResidueItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ProviderRemovalReceiptResidueItem.message")
        value = data.get("owner")
        self.owner = (
            cast(Any, value) if type(value) is str else mismatch(value, "ProviderRemovalReceiptResidueItem.owner")
        )
        return self
