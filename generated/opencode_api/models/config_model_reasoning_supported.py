from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigModelReasoningSupported(Model):
    _wire: ClassVar = {"supported": "supported", "budget": "budget", "effort": "effort", "toggle": "toggle"}

    supported: Literal[True]
    budget: _models.ConfigModelReasoningSupportedBudget | None = None
    effort: list[str] | None = None
    toggle: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigModelReasoningSupported")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("supported")
        self.supported = (
            cast(Any, value) if type(value) is bool else mismatch(value, "ConfigModelReasoningSupported.supported")
        )
        value = data.get("budget")
        self.budget = None if value is None else _models.ConfigModelReasoningSupportedBudget.from_dict(value)
        value = data.get("effort")
        self.effort = (
            [item if type(item) is str else mismatch(item, "ConfigModelReasoningSupported.effort") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigModelReasoningSupported.effort")
        )
        value = data.get("toggle")
        self.toggle = (
            value if type(value) is bool or value is None else mismatch(value, "ConfigModelReasoningSupported.toggle")
        )
        return self
