from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FormNumberField(Model):
    _wire: ClassVar = {
        "type": "type",
        "key": "key",
        "default": "default",
        "description": "description",
        "hidden": "hidden",
        "maximum": "maximum",
        "minimum": "minimum",
        "required": "required",
        "title": "title",
        "when": "when",
    }

    type: Literal["number"] = "number"
    key: str
    default: float | None = None
    description: str | None = None
    hidden: bool | None = None
    maximum: float | None = None
    minimum: float | None = None
    required: bool | None = None
    title: str | None = None
    when: list[_models.FormWhen] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FormNumberField")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "FormNumberField.type")
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "FormNumberField.key")
        value = data.get("default")
        self.default = value if type(value) in NUMBER or value is None else mismatch(value, "FormNumberField.default")
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "FormNumberField.description")
        )
        value = data.get("hidden")
        self.hidden = value if type(value) is bool or value is None else mismatch(value, "FormNumberField.hidden")
        value = data.get("maximum")
        self.maximum = value if type(value) in NUMBER or value is None else mismatch(value, "FormNumberField.maximum")
        value = data.get("minimum")
        self.minimum = value if type(value) in NUMBER or value is None else mismatch(value, "FormNumberField.minimum")
        value = data.get("required")
        self.required = value if type(value) is bool or value is None else mismatch(value, "FormNumberField.required")
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "FormNumberField.title")
        value = data.get("when")
        self.when = (
            [_models.FormWhen.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "FormNumberField.when")
        )
        return self
