from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigCommand(Model):
    _wire: ClassVar = {
        "template": "template",
        "agent": "agent",
        "description": "description",
        "model": "model",
        "subagent": "subagent",
        "subtask": "subtask",
    }

    template: str
    agent: str | None = None
    description: str | None = None
    model: str | _models.ConfigInfoModel | None = None
    subagent: bool | None = None
    subtask: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigCommand")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("template")
        self.template = value if type(value) is str else mismatch(value, "ConfigCommand.template")
        value = data.get("agent")
        self.agent = value if type(value) is str or value is None else mismatch(value, "ConfigCommand.agent")
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "ConfigCommand.description")
        )
        value = data.get("model")
        self.model = (
            value
            if type(value) is str or value is None
            else _models.ConfigInfoModel.from_dict(value)
            if type(value) is dict
            else mismatch(value, "ConfigCommand.model")
        )
        value = data.get("subagent")
        self.subagent = value if type(value) is bool or value is None else mismatch(value, "ConfigCommand.subagent")
        value = data.get("subtask")
        self.subtask = value if type(value) is bool or value is None else mismatch(value, "ConfigCommand.subtask")
        return self
