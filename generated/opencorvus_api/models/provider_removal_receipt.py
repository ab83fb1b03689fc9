from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderRemovalReceipt(Model):
    _wire: ClassVar = {
        "config": "config",
        "credential": "credential",
        "provider_id": "providerID",
        "scope": "scope",
        "status": "status",
        "residue": "residue",
    }

    config: Literal["committed"] = "committed"
    credential: Literal["removed", "absent", "residue"] | str
    provider_id: str
    scope: Literal["project", "global"] | str
    status: Literal["committed", "committed_with_residue"] | str
    residue: list[_models.ProviderRemovalReceiptResidueItem] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderRemovalReceipt")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("config")
        self.config = cast(Any, value) if type(value) is str else mismatch(value, "ProviderRemovalReceipt.config")
        value = data.get("credential")
        self.credential = value if type(value) is str else mismatch(value, "ProviderRemovalReceipt.credential")
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "ProviderRemovalReceipt.provider_id")
        value = data.get("scope")
        self.scope = value if type(value) is str else mismatch(value, "ProviderRemovalReceipt.scope")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ProviderRemovalReceipt.status")
        value = data.get("residue")
        self.residue = (
            [_models.ProviderRemovalReceiptResidueItem.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ProviderRemovalReceipt.residue")
        )
        return self
