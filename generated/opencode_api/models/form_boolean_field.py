from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FormBooleanField(Model):
    _wire: ClassVar = {
        "type": "type",
        "key": "key",
        "default": "default",
        "description": "description",
        "hidden": "hidden",
        "required": "required",
        "title": "title",
        "when": "when",
    }

    type: Literal["boolean"] = "boolean"
    key: str
    default: bool | None = None
    description: str | None = None
    hidden: bool | None = None
    required: bool | None = None
    title: str | None = None
    when: list[_models.FormWhen] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FormBooleanField")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "FormBooleanField.type")
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "FormBooleanField.key")
        value = data.get("default")
        self.default = value if type(value) is bool or value is None else mismatch(value, "FormBooleanField.default")
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "FormBooleanField.description")
        )
        value = data.get("hidden")
        self.hidden = value if type(value) is bool or value is None else mismatch(value, "FormBooleanField.hidden")
        value = data.get("required")
        self.required = value if type(value) is bool or value is None else mismatch(value, "FormBooleanField.required")
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "FormBooleanField.title")
        value = data.get("when")
        self.when = (
            [_models.FormWhen.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "FormBooleanField.when")
        )
        return self
