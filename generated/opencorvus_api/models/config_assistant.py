from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigAssistant(Model):
    _wire: ClassVar = {"activity": "activity", "max_executor_groups": "max_executor_groups"}

    activity: _models.ConfigAssistantActivity | None = None
    max_executor_groups: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigAssistant")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("activity")
        self.activity = None if value is None else _models.ConfigAssistantActivity.from_dict(value)
        value = data.get("max_executor_groups")
        self.max_executor_groups = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ConfigAssistant.max_executor_groups")
        )
        return self
