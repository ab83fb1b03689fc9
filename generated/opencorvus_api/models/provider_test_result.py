from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderTestResult(Model):
    _wire: ClassVar = {
        "message": "message",
        "model_id": "modelID",
        "ok": "ok",
        "provider_id": "providerID",
        "status": "status",
    }

    message: str
    model_id: str
    ok: bool
    provider_id: str
    status: Literal["connected", "error"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderTestResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ProviderTestResult.message")
        value = data.get("modelID")
        self.model_id = value if type(value) is str else mismatch(value, "ProviderTestResult.model_id")
        value = data.get("ok")
        self.ok = value if type(value) is bool else mismatch(value, "ProviderTestResult.ok")
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "ProviderTestResult.provider_id")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ProviderTestResult.status")
        return self
