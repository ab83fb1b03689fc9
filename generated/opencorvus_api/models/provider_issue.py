from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderIssue(Model):
    _wire: ClassVar = {"message": "message", "phase": "phase", "model_id": "modelID", "provider_id": "providerID"}

    message: str
    phase: str
    model_id: str | None = None
    provider_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderIssue")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ProviderIssue.message")
        value = data.get("phase")
        self.phase = value if type(value) is str else mismatch(value, "ProviderIssue.phase")
        value = data.get("modelID")
        self.model_id = value if type(value) is str or value is None else mismatch(value, "ProviderIssue.model_id")
        value = data.get("providerID")
        self.provider_id = (
            value if type(value) is str or value is None else mismatch(value, "ProviderIssue.provider_id")
        )
        return self
