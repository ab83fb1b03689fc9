from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Interaction(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "body": "body",
        "external_id": "externalID",
        "order_key": "orderKey",
        "status": "status",
        "task_id": "taskID",
        "time": "time",
        "title": "title",
        "payload": "payload",
        "response": "response",
        "response_order_key": "responseOrderKey",
        "session_id": "sessionID",
    }

    id: str
    type: Literal["permission", "question"] | str
    body: str
    external_id: str
    order_key: str
    status: Literal["pending", "answered", "rejected", "expired"] | str
    task_id: str
    time: _models.InteractionTime
    title: str
    payload: dict[str, Any] | None = None
    response: dict[str, Any] | None = None
    response_order_key: str | None = None
    session_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Interaction")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "Interaction.id")
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "Interaction.type")
        value = data.get("body")
        self.body = value if type(value) is str else mismatch(value, "Interaction.body")
        value = data.get("externalID")
        self.external_id = value if type(value) is str else mismatch(value, "Interaction.external_id")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "Interaction.order_key")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "Interaction.status")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "Interaction.task_id")
        value = data.get("time")
        self.time = _models.InteractionTime.from_dict(value)
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "Interaction.title")
        value = data.get("payload")
        self.payload = value if type(value) is dict or value is None else mismatch(value, "Interaction.payload")
        value = data.get("response")
        self.response = value if type(value) is dict or value is None else mismatch(value, "Interaction.response")
        value = data.get("responseOrderKey")
        self.response_order_key = (
            value if type(value) is str or value is None else mismatch(value, "Interaction.response_order_key")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str or value is None else mismatch(value, "Interaction.session_id")
        return self
