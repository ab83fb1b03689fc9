from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigInfoPolicy(Model):
    _wire: ClassVar = {"action": "action", "effect": "effect", "resource": "resource"}

    action: (
        Literal[
            "provider.use", "tool.use", "integration.connect", "integration.use", "mcp.use", "skill.use", "plugin.use"
        ]
        | str
    )
    effect: Literal["allow", "deny"] | str
    resource: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigInfoPolicy")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = value if type(value) is str else mismatch(value, "ConfigInfoPolicy.action")
        value = data.get("effect")
        self.effect = value if type(value) is str else mismatch(value, "ConfigInfoPolicy.effect")
        value = data.get("resource")
        self.resource = value if type(value) is str else mismatch(value, "ConfigInfoPolicy.resource")
        return self
