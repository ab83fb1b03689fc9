from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ChannelListItem(Model):
    _wire: ClassVar = {
        "id": "id",
        "docs_url": "docs_url",
        "fields": "fields",
        "name": "name",
        "runtime_detail": "runtime_detail",
        "runtime_status": "runtime_status",
        "status": "status",
        "summary": "summary",
    }

    id: str
    docs_url: str
    fields: list[_models.ChannelListItemField]
    name: str
    runtime_detail: str
    runtime_status: Literal["disabled", "unavailable", "starting", "running", "stopped", "error"] | str
    status: Literal["disabled", "configured", "partial", "missing"] | str
    summary: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ChannelListItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ChannelListItem.id")
        value = data.get("docs_url")
        self.docs_url = value if type(value) is str else mismatch(value, "ChannelListItem.docs_url")
        value = data.get("fields")
        self.fields = (
            [_models.ChannelListItemField.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ChannelListItem.fields")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ChannelListItem.name")
        value = data.get("runtime_detail")
        self.runtime_detail = value if type(value) is str else mismatch(value, "ChannelListItem.runtime_detail")
        value = data.get("runtime_status")
        self.runtime_status = value if type(value) is str else mismatch(value, "ChannelListItem.runtime_status")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ChannelListItem.status")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "ChannelListItem.summary")
        return self
