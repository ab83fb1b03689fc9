from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigAgent(Model):
    _wire: ClassVar = {
        "color": "color",
        "description": "description",
        "disabled": "disabled",
        "hidden": "hidden",
        "mode": "mode",
        "model": "model",
        "permissions": "permissions",
        "request": "request",
        "steps": "steps",
        "system": "system",
    }

    color: str | None = None
    description: str | None = None
    disabled: bool | None = None
    hidden: bool | None = None
    mode: Literal["subagent", "primary", "all"] | str | None = None
    model: str | _models.ConfigInfoModel | None = None
    permissions: list[_models.PermissionRule] | None = None
    request: _models.ConfigAgentRequest | None = None
    steps: int | None = None
    system: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigAgent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("color")
        self.color = value if type(value) is str or value is None else mismatch(value, "ConfigAgent.color")
        value = data.get("description")
        self.description = value if type(value) is str or value is None else mismatch(value, "ConfigAgent.description")
        value = data.get("disabled")
        self.disabled = value if type(value) is bool or value is None else mismatch(value, "ConfigAgent.disabled")
        value = data.get("hidden")
        self.hidden = value if type(value) is bool or value is None else mismatch(value, "ConfigAgent.hidden")
        value = data.get("mode")
        self.mode = value if type(value) is str or value is None else mismatch(value, "ConfigAgent.mode")
        value = data.get("model")
        self.model = (
            value
            if type(value) is str or value is None
            else _models.ConfigInfoModel.from_dict(value)
            if type(value) is dict
            else mismatch(value, "ConfigAgent.model")
        )
        value = data.get("permissions")
        self.permissions = (
            [_models.PermissionRule.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigAgent.permissions")
        )
        value = data.get("request")
        self.request = None if value is None else _models.ConfigAgentRequest.from_dict(value)
        value = data.get("steps")
        self.steps = value if type(value) in NUMBER or value is None else mismatch(value, "ConfigAgent.steps")
        value = data.get("system")
        self.system = value if type(value) is str or value is None else mismatch(value, "ConfigAgent.system")
        return self
