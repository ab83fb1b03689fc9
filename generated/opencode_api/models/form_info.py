from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FormInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "fields": "fields",
        "session_id": "sessionID",
        "title": "title",
        "metadata": "metadata",
    }

    id: str
    fields: list[_models.FormField]
    session_id: str
    title: str
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FormInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "FormInfo.id")
        value = data.get("fields")
        self.fields = (
            [_unions.form_field(item) for item in value] if type(value) is list else mismatch(value, "FormInfo.fields")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "FormInfo.session_id")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "FormInfo.title")
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "FormInfo.metadata")
        return self
