from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class LocalEnvironmentConfig(Model):
    _wire: ClassVar = {"name": "name", "setup_script": "setup_script", "variables": "variables"}

    name: str
    setup_script: str | None = None
    variables: dict[str, str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "LocalEnvironmentConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "LocalEnvironmentConfig.name")
        value = data.get("setup_script")
        self.setup_script = (
            value if type(value) is str or value is None else mismatch(value, "LocalEnvironmentConfig.setup_script")
        )
        value = data.get("variables")
        self.variables = (
            {
                key: item if type(item) is str else mismatch(item, "LocalEnvironmentConfig.variables")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "LocalEnvironmentConfig.variables")
        )
        return self
