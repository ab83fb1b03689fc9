from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PluginInfo(Model):
    _wire: ClassVar = {"features": "features", "source": "source", "state": "state", "id": "id"}

    features: _models.PluginFeatures
    source: _models.PluginSource
    state: _models.PluginState
    id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PluginInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("features")
        self.features = _models.PluginFeatures.from_dict(value)
        value = data.get("source")
        self.source = _unions.plugin_source(value) if type(value) is dict else mismatch(value, "PluginInfo.source")
        value = data.get("state")
        self.state = _unions.plugin_state(value) if type(value) is dict else mismatch(value, "PluginInfo.state")
        value = data.get("id")
        self.id = value if type(value) is str or value is None else mismatch(value, "PluginInfo.id")
        return self
