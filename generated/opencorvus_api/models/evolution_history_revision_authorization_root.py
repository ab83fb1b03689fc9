from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionHistoryRevisionAuthorizationRoot(Model):
    _wire: ClassVar = {"root_session_id": "root_session_id", "task_id": "task_id"}

    root_session_id: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionHistoryRevisionAuthorizationRoot")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("root_session_id")
        self.root_session_id = (
            value
            if type(value) is str
            else mismatch(value, "EvolutionHistoryRevisionAuthorizationRoot.root_session_id")
        )
        value = data.get("task_id")
        self.task_id = (
            value if type(value) is str else mismatch(value, "EvolutionHistoryRevisionAuthorizationRoot.task_id")
        )
        return self
