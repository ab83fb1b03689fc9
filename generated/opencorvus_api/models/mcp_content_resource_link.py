from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpContentResourceLink(Model):
    _wire: ClassVar = {
        "type": "type",
        "name": "name",
        "uri": "uri",
        "meta": "_meta",
        "annotations": "annotations",
        "description": "description",
        "icons": "icons",
        "mime_type": "mimeType",
        "title": "title",
    }

    type: Literal["resource_link"] = "resource_link"
    name: str
    uri: str
    meta: dict[str, Any] | None = None
    annotations: _models.McpContentTextAnnotations | None = None
    description: str | None = None
    icons: list[_models.McpContentResourceLinkIcon] | None = None
    mime_type: str | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpContentResourceLink")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "McpContentResourceLink.type")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "McpContentResourceLink.name")
        value = data.get("uri")
        self.uri = value if type(value) is str else mismatch(value, "McpContentResourceLink.uri")
        value = data.get("_meta")
        self.meta = value if type(value) is dict or value is None else mismatch(value, "McpContentResourceLink.meta")
        value = data.get("annotations")
        self.annotations = None if value is None else _models.McpContentTextAnnotations.from_dict(value)
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "McpContentResourceLink.description")
        )
        value = data.get("icons")
        self.icons = (
            [_models.McpContentResourceLinkIcon.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "McpContentResourceLink.icons")
        )
        value = data.get("mimeType")
        self.mime_type = (
            value if type(value) is str or value is None else mismatch(value, "McpContentResourceLink.mime_type")
        )
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "McpContentResourceLink.title")
        return self
