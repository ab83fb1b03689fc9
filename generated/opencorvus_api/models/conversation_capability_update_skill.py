from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConversationCapabilityUpdateSkill(Model):
    _wire: ClassVar = {"assigned": "assigned", "kind": "kind", "ref": "ref"}

    assigned: bool
    kind: Literal["skill"] = "skill"
    ref: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConversationCapabilityUpdateSkill")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("assigned")
        self.assigned = value if type(value) is bool else mismatch(value, "ConversationCapabilityUpdateSkill.assigned")
        value = data.get("kind")
        self.kind = (
            cast(Any, value) if type(value) is str else mismatch(value, "ConversationCapabilityUpdateSkill.kind")
        )
        value = data.get("ref")
        self.ref = value if type(value) is str else mismatch(value, "ConversationCapabilityUpdateSkill.ref")
        return self
