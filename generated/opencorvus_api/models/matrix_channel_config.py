from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MatrixChannelConfig(Model):
    _wire: ClassVar = {"enabled": "enabled", "homeserver": "homeserver", "since": "since", "token": "token"}

    enabled: bool | None = None
    homeserver: str | None = None
    since: str | None = None
    token: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MatrixChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "MatrixChannelConfig.enabled")
        value = data.get("homeserver")
        self.homeserver = (
            value if type(value) is str or value is None else mismatch(value, "MatrixChannelConfig.homeserver")
        )
        value = data.get("since")
        self.since = value if type(value) is str or value is None else mismatch(value, "MatrixChannelConfig.since")
        value = data.get("token")
        self.token = value if type(value) is str or value is None else mismatch(value, "MatrixChannelConfig.token")
        return self
