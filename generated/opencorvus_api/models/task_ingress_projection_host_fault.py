from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskIngressProjectionHostFault(Model):
    _wire: ClassVar = {"reason": "reason", "state": "state"}

    reason: (
        Literal[
            "evidence_violation",
            "policy_drift",
            "decision_ambiguous",
            "outcome_ambiguous",
            "turn_without_activation",
            "interaction_ambiguous",
        ]
        | str
    )
    state: Literal["host_fault"] = "host_fault"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskIngressProjectionHostFault")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "TaskIngressProjectionHostFault.reason")
        value = data.get("state")
        self.state = cast(Any, value) if type(value) is str else mismatch(value, "TaskIngressProjectionHostFault.state")
        return self
