from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AutomationRunSession(Model):
    _wire: ClassVar = {
        "id": "id",
        "directory": "directory",
        "experience": "experience",
        "kind": "kind",
        "product_pillar": "productPillar",
        "title": "title",
    }
    _required: ClassVar = (
        "experience",
        "product_pillar",
    )

    id: str
    directory: str
    experience: Literal["chat", "work"] | str | None
    kind: str
    product_pillar: Literal["code", "work"] | str | None
    title: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AutomationRunSession")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "AutomationRunSession.id")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "AutomationRunSession.directory")
        value = data.get("experience")
        self.experience = (
            value if type(value) is str or value is None else mismatch(value, "AutomationRunSession.experience")
        )
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "AutomationRunSession.kind")
        value = data.get("productPillar")
        self.product_pillar = (
            value if type(value) is str or value is None else mismatch(value, "AutomationRunSession.product_pillar")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "AutomationRunSession.title")
        return self
