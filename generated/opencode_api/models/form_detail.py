from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FormDetail(Model):
    _wire: ClassVar = {
        "id": "id",
        "fields": "fields",
        "session_id": "sessionID",
        "state": "state",
        "title": "title",
        "metadata": "metadata",
    }

    id: str
    fields: list[_models.FormField]
    session_id: str
    state: _models.FormState
    title: str
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FormDetail")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "FormDetail.id")
        value = data.get("fields")
        self.fields = (
            [_unions.form_field(item) for item in value]
            if type(value) is list
            else mismatch(value, "FormDetail.fields")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "FormDetail.session_id")
        value = data.get("state")
        self.state = _unions.form_state(value) if type(value) is dict else mismatch(value, "FormDetail.state")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "FormDetail.title")
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "FormDetail.metadata")
        return self
