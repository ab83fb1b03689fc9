from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskInjectResult(Model):
    _wire: ClassVar = {"appended": "appended", "orchestrator_woken": "orchestratorWoken", "status": "status"}

    appended: bool
    orchestrator_woken: bool
    status: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskInjectResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("appended")
        self.appended = value if type(value) is bool else mismatch(value, "TaskInjectResult.appended")
        value = data.get("orchestratorWoken")
        self.orchestrator_woken = (
            value if type(value) is bool else mismatch(value, "TaskInjectResult.orchestrator_woken")
        )
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "TaskInjectResult.status")
        return self
