from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AgentInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "hidden": "hidden",
        "mode": "mode",
        "name": "name",
        "permissions": "permissions",
        "request": "request",
        "color": "color",
        "description": "description",
        "model": "model",
        "steps": "steps",
        "system": "system",
    }

    id: str
    hidden: bool
    mode: Literal["subagent", "primary", "all"] | str
    name: str
    permissions: list[_models.PermissionRule]
    request: _models.ProviderRequest
    color: str | None = None
    description: str | None = None
    model: _models.ModelRef | None = None
    steps: int | None = None
    system: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AgentInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "AgentInfo.id")
        value = data.get("hidden")
        self.hidden = value if type(value) is bool else mismatch(value, "AgentInfo.hidden")
        value = data.get("mode")
        self.mode = value if type(value) is str else mismatch(value, "AgentInfo.mode")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "AgentInfo.name")
        value = data.get("permissions")
        self.permissions = (
            [_models.PermissionRule.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "AgentInfo.permissions")
        )
        value = data.get("request")
        self.request = _models.ProviderRequest.from_dict(value)
        value = data.get("color")
        self.color = value if type(value) is str or value is None else mismatch(value, "AgentInfo.color")
        value = data.get("description")
        self.description = value if type(value) is str or value is None else mismatch(value, "AgentInfo.description")
        value = data.get("model")
        self.model = None if value is None else _models.ModelRef.from_dict(value)
        value = data.get("steps")
        self.steps = value if type(value) in NUMBER or value is None else mismatch(value, "AgentInfo.steps")
        value = data.get("system")
        self.system = value if type(value) is str or value is None else mismatch(value, "AgentInfo.system")
        return self
