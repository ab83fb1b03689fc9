from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ServerConfig(Model):
    _wire: ClassVar = {
        "cors": "cors",
        "hostname": "hostname",
        "mdns": "mdns",
        "mdns_domain": "mdnsDomain",
        "port": "port",
        "public_url": "publicUrl",
    }

    cors: list[str] | None = None
    hostname: str | None = None
    mdns: bool | None = None
    mdns_domain: str | None = None
    port: int | None = None
    public_url: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ServerConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cors")
        self.cors = (
            [item if type(item) is str else mismatch(item, "ServerConfig.cors") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ServerConfig.cors")
        )
        value = data.get("hostname")
        self.hostname = value if type(value) is str or value is None else mismatch(value, "ServerConfig.hostname")
        value = data.get("mdns")
        self.mdns = value if type(value) is bool or value is None else mismatch(value, "ServerConfig.mdns")
        value = data.get("mdnsDomain")
        self.mdns_domain = value if type(value) is str or value is None else mismatch(value, "ServerConfig.mdns_domain")
        value = data.get("port")
        self.port = value if type(value) in NUMBER or value is None else mismatch(value, "ServerConfig.port")
        value = data.get("publicUrl")
        self.public_url = value if type(value) is str or value is None else mismatch(value, "ServerConfig.public_url")
        return self
