from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FormStringField(Model):
    _wire: ClassVar = {
        "type": "type",
        "key": "key",
        "custom": "custom",
        "default": "default",
        "description": "description",
        "format": "format",
        "hidden": "hidden",
        "max_length": "maxLength",
        "min_length": "minLength",
        "options": "options",
        "pattern": "pattern",
        "placeholder": "placeholder",
        "required": "required",
        "title": "title",
        "when": "when",
    }

    type: Literal["string"] = "string"
    key: str
    custom: bool | None = None
    default: str | None = None
    description: str | None = None
    format: Literal["email", "uri", "date", "date-time"] | str | None = None
    hidden: bool | None = None
    max_length: int | None = None
    min_length: int | None = None
    options: list[_models.FormOption] | None = None
    pattern: str | None = None
    placeholder: str | None = None
    required: bool | None = None
    title: str | None = None
    when: list[_models.FormWhen] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FormStringField")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "FormStringField.type")
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "FormStringField.key")
        value = data.get("custom")
        self.custom = value if type(value) is bool or value is None else mismatch(value, "FormStringField.custom")
        value = data.get("default")
        self.default = value if type(value) is str or value is None else mismatch(value, "FormStringField.default")
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "FormStringField.description")
        )
        value = data.get("format")
        self.format = value if type(value) is str or value is None else mismatch(value, "FormStringField.format")
        value = data.get("hidden")
        self.hidden = value if type(value) is bool or value is None else mismatch(value, "FormStringField.hidden")
        value = data.get("maxLength")
        self.max_length = (
            value if type(value) in NUMBER or value is None else mismatch(value, "FormStringField.max_length")
        )
        value = data.get("minLength")
        self.min_length = (
            value if type(value) in NUMBER or value is None else mismatch(value, "FormStringField.min_length")
        )
        value = data.get("options")
        self.options = (
            [_models.FormOption.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "FormStringField.options")
        )
        value = data.get("pattern")
        self.pattern = value if type(value) is str or value is None else mismatch(value, "FormStringField.pattern")
        value = data.get("placeholder")
        self.placeholder = (
            value if type(value) is str or value is None else mismatch(value, "FormStringField.placeholder")
        )
        value = data.get("required")
        self.required = value if type(value) is bool or value is None else mismatch(value, "FormStringField.required")
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "FormStringField.title")
        value = data.get("when")
        self.when = (
            [_models.FormWhen.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "FormStringField.when")
        )
        return self
