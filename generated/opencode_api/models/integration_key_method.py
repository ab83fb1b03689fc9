from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class IntegrationKeyMethod(Model):
    _wire: ClassVar = {"type": "type", "form": "form", "label": "label"}

    type: Literal["key"] = "key"
    form: list[_models.FormField] | None = None
    label: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "IntegrationKeyMethod")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "IntegrationKeyMethod.type")
        value = data.get("form")
        self.form = (
            [_unions.form_field(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "IntegrationKeyMethod.form")
        )
        value = data.get("label")
        self.label = value if type(value) is str or value is None else mismatch(value, "IntegrationKeyMethod.label")
        return self
