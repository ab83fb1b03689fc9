from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigFormatterEntry(Model):
    _wire: ClassVar = {
        "command": "command",
        "disabled": "disabled",
        "environment": "environment",
        "extensions": "extensions",
    }

    command: list[str] | None = None
    disabled: bool | None = None
    environment: dict[str, str] | None = None
    extensions: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigFormatterEntry")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("command")
        self.command = (
            [item if type(item) is str else mismatch(item, "ConfigFormatterEntry.command") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigFormatterEntry.command")
        )
        value = data.get("disabled")
        self.disabled = (
            value if type(value) is bool or value is None else mismatch(value, "ConfigFormatterEntry.disabled")
        )
        value = data.get("environment")
        self.environment = (
            {
                key: item if type(item) is str else mismatch(item, "ConfigFormatterEntry.environment")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigFormatterEntry.environment")
        )
        value = data.get("extensions")
        self.extensions = (
            [item if type(item) is str else mismatch(item, "ConfigFormatterEntry.extensions") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigFormatterEntry.extensions")
        )
        return self
