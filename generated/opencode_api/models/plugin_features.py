from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PluginFeatures(Model):
    _wire: ClassVar = {"gui": "gui", "rpc": "rpc", "server": "server", "tui": "tui"}

    gui: Literal[True] | None = None
    rpc: Literal[True] | None = None
    server: Literal[True] | None = None
    tui: Literal[True] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PluginFeatures")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("gui")
        self.gui = (
            cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "PluginFeatures.gui")
        )
        value = data.get("rpc")
        self.rpc = (
            cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "PluginFeatures.rpc")
        )
        value = data.get("server")
        self.server = (
            cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "PluginFeatures.server")
        )
        value = data.get("tui")
        self.tui = (
            cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "PluginFeatures.tui")
        )
        return self
