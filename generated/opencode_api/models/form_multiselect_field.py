from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FormMultiselectField(Model):
    _wire: ClassVar = {
        "type": "type",
        "key": "key",
        "options": "options",
        "custom": "custom",
        "default": "default",
        "description": "description",
        "hidden": "hidden",
        "max_items": "maxItems",
        "min_items": "minItems",
        "required": "required",
        "title": "title",
        "when": "when",
    }

    type: Literal["multiselect"] = "multiselect"
    key: str
    options: list[_models.FormOption]
    custom: bool | None = None
    default: list[str] | None = None
    description: str | None = None
    hidden: bool | None = None
    max_items: int | None = None
    min_items: int | None = None
    required: bool | None = None
    title: str | None = None
    when: list[_models.FormWhen] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FormMultiselectField")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "FormMultiselectField.type")
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "FormMultiselectField.key")
        value = data.get("options")
        self.options = (
            [_models.FormOption.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "FormMultiselectField.options")
        )
        value = data.get("custom")
        self.custom = value if type(value) is bool or value is None else mismatch(value, "FormMultiselectField.custom")
        value = data.get("default")
        self.default = (
            [item if type(item) is str else mismatch(item, "FormMultiselectField.default") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "FormMultiselectField.default")
        )
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "FormMultiselectField.description")
        )
        value = data.get("hidden")
        self.hidden = value if type(value) is bool or value is None else mismatch(value, "FormMultiselectField.hidden")
        value = data.get("maxItems")
        self.max_items = (
            value if type(value) in NUMBER or value is None else mismatch(value, "FormMultiselectField.max_items")
        )
        value = data.get("minItems")
        self.min_items = (
            value if type(value) in NUMBER or value is None else mismatch(value, "FormMultiselectField.min_items")
        )
        value = data.get("required")
        self.required = (
            value if type(value) is bool or value is None else mismatch(value, "FormMultiselectField.required")
        )
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "FormMultiselectField.title")
        value = data.get("when")
        self.when = (
            [_models.FormWhen.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "FormMultiselectField.when")
        )
        return self
