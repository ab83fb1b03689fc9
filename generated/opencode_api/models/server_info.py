from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ServerInfo(Model):
    _wire: ClassVar = {
        "paths": "paths",
        "pid": "pid",
        "urls": "urls",
        "version": "version",
        "capabilities": "capabilities",
        "hostname": "hostname",
    }

    paths: _models.ServerInfoPaths
    pid: int
    urls: list[str]
    version: str
    capabilities: _models.ServerInfoCapabilities | None = None
    hostname: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ServerInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("paths")
        self.paths = _models.ServerInfoPaths.from_dict(value)
        value = data.get("pid")
        self.pid = value if type(value) in NUMBER else mismatch(value, "ServerInfo.pid")
        value = data.get("urls")
        self.urls = (
            [item if type(item) is str else mismatch(item, "ServerInfo.urls") for item in value]
            if type(value) is list
            else mismatch(value, "ServerInfo.urls")
        )
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "ServerInfo.version")
        value = data.get("capabilities")
        self.capabilities = (
            _models.ServerInfoCapabilities.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ServerInfo.capabilities")
        )
        value = data.get("hostname")
        self.hostname = value if type(value) is str or value is None else mismatch(value, "ServerInfo.hostname")
        return self
