from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class IntegrationOAuthMethod(Model):
    _wire: ClassVar = {"id": "id", "type": "type", "label": "label", "form": "form"}

    id: str
    type: Literal["oauth"] = "oauth"
    label: str
    form: list[_models.FormField] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "IntegrationOAuthMethod")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "IntegrationOAuthMethod.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "IntegrationOAuthMethod.type")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "IntegrationOAuthMethod.label")
        value = data.get("form")
        self.form = (
            [_unions.form_field(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "IntegrationOAuthMethod.form")
        )
        return self
