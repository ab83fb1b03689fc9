from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigExperimentalMemory(Model):
    _wire: ClassVar = {
        "auto_inject": "auto_inject",
        "document_token_limit": "document_token_limit",
        "enabled": "enabled",
        "organizer_input_token_budget": "organizer_input_token_budget",
        "pending_availability_limit": "pending_availability_limit",
        "token_budget": "token_budget",
    }

    auto_inject: bool | None = None
    document_token_limit: int | None = None
    enabled: bool | None = None
    organizer_input_token_budget: int | None = None
    pending_availability_limit: int | None = None
    token_budget: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigExperimentalMemory")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("auto_inject")
        self.auto_inject = (
            value if type(value) is bool or value is None else mismatch(value, "ConfigExperimentalMemory.auto_inject")
        )
        value = data.get("document_token_limit")
        self.document_token_limit = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ConfigExperimentalMemory.document_token_limit")
        )
        value = data.get("enabled")
        self.enabled = (
            value if type(value) is bool or value is None else mismatch(value, "ConfigExperimentalMemory.enabled")
        )
        value = data.get("organizer_input_token_budget")
        self.organizer_input_token_budget = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ConfigExperimentalMemory.organizer_input_token_budget")
        )
        value = data.get("pending_availability_limit")
        self.pending_availability_limit = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ConfigExperimentalMemory.pending_availability_limit")
        )
        value = data.get("token_budget")
        self.token_budget = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ConfigExperimentalMemory.token_budget")
        )
        return self
