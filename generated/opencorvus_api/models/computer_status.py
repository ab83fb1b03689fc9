from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComputerStatus(Model):
    _wire: ClassVar = {
        "computer_id": "computerId",
        "display_id": "displayId",
        "driver_version": "driverVersion",
        "ownership": "ownership",
        "desktop_preserved": "desktopPreserved",
        "fresh_observation_required": "freshObservationRequired",
    }

    computer_id: str
    display_id: str
    driver_version: str
    ownership: Literal["human", "agent"] | str
    desktop_preserved: Literal[True] | None = None
    fresh_observation_required: Literal[True] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComputerStatus")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("computerId")
        self.computer_id = value if type(value) is str else mismatch(value, "ComputerStatus.computer_id")
        value = data.get("displayId")
        self.display_id = value if type(value) is str else mismatch(value, "ComputerStatus.display_id")
        value = data.get("driverVersion")
        self.driver_version = value if type(value) is str else mismatch(value, "ComputerStatus.driver_version")
        value = data.get("ownership")
        self.ownership = value if type(value) is str else mismatch(value, "ComputerStatus.ownership")
        value = data.get("desktopPreserved")
        self.desktop_preserved = (
            cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "ComputerStatus.desktop_preserved")
        )
        value = data.get("freshObservationRequired")
        self.fresh_observation_required = (
            cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "ComputerStatus.fresh_observation_required")
        )
        return self
