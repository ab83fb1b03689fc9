from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadDashboard1View(Model):
    _wire: ClassVar = {"id": "id", "spec": "spec", "title": "title", "span": "span"}

    id: str
    spec: dict[str, Any]
    title: str
    span: Literal["half", "full"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadDashboard1View")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDashboard1View.id")
        value = data.get("spec")
        self.spec = value if type(value) is dict else mismatch(value, "InteractiveArtifactPayloadDashboard1View.spec")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDashboard1View.title")
        value = data.get("span")
        self.span = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadDashboard1View.span")
        )
        return self
