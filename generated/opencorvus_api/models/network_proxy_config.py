from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class NetworkProxyConfig(Model):
    _wire: ClassVar = {
        "llm_provider": "llmProvider",
        "password": "password",
        "url": "url",
        "username": "username",
        "web_research": "webResearch",
    }

    llm_provider: bool | None = None
    password: str | None = None
    url: str | None = None
    username: str | None = None
    web_research: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "NetworkProxyConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("llmProvider")
        self.llm_provider = (
            value if type(value) is bool or value is None else mismatch(value, "NetworkProxyConfig.llm_provider")
        )
        value = data.get("password")
        self.password = value if type(value) is str or value is None else mismatch(value, "NetworkProxyConfig.password")
        value = data.get("url")
        self.url = value if type(value) is str or value is None else mismatch(value, "NetworkProxyConfig.url")
        value = data.get("username")
        self.username = value if type(value) is str or value is None else mismatch(value, "NetworkProxyConfig.username")
        value = data.get("webResearch")
        self.web_research = (
            value if type(value) is bool or value is None else mismatch(value, "NetworkProxyConfig.web_research")
        )
        return self
