from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1ResourceMetadataCsp(Model):
    _wire: ClassVar = {
        "base_uri_domains": "baseUriDomains",
        "connect_domains": "connectDomains",
        "frame_domains": "frameDomains",
        "resource_domains": "resourceDomains",
    }

    base_uri_domains: list[str] | None = None
    connect_domains: list[str] | None = None
    frame_domains: list[str] | None = None
    resource_domains: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1ResourceMetadataCsp")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("baseUriDomains")
        self.base_uri_domains = (
            [
                item if type(item) is str else mismatch(item, "McpApp1ResourceMetadataCsp.base_uri_domains")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "McpApp1ResourceMetadataCsp.base_uri_domains")
        )
        value = data.get("connectDomains")
        self.connect_domains = (
            [
                item if type(item) is str else mismatch(item, "McpApp1ResourceMetadataCsp.connect_domains")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "McpApp1ResourceMetadataCsp.connect_domains")
        )
        value = data.get("frameDomains")
        self.frame_domains = (
            [
                item if type(item) is str else mismatch(item, "McpApp1ResourceMetadataCsp.frame_domains")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "McpApp1ResourceMetadataCsp.frame_domains")
        )
        value = data.get("resourceDomains")
        self.resource_domains = (
            [
                item if type(item) is str else mismatch(item, "McpApp1ResourceMetadataCsp.resource_domains")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "McpApp1ResourceMetadataCsp.resource_domains")
        )
        return self
