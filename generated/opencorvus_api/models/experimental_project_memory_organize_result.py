from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExperimentalProjectMemoryOrganizeResult(Model):
    _wire: ClassVar = {"document": "document", "result": "result"}
    _required: ClassVar = (
        "document",
        "result",
    )

    document: Any
    result: Any

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExperimentalProjectMemoryOrganizeResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("document")
        self.document = value
        value = data.get("result")
        self.result = value
        return self
