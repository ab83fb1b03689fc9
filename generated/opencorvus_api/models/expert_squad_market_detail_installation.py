from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMarketDetailInstallation(Model):
    _wire: ClassVar = {
        "installation_scope": "installation_scope",
        "installed_package_digest": "installed_package_digest",
        "installed_version": "installed_version",
        "update_available": "update_available",
    }
    _required: ClassVar = ("installed_version",)

    installation_scope: Literal["project", "global"] | str
    installed_package_digest: str
    installed_version: str | None
    update_available: bool

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMarketDetailInstallation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("installation_scope")
        self.installation_scope = (
            value if type(value) is str else mismatch(value, "ExpertSquadMarketDetailInstallation.installation_scope")
        )
        value = data.get("installed_package_digest")
        self.installed_package_digest = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadMarketDetailInstallation.installed_package_digest")
        )
        value = data.get("installed_version")
        self.installed_version = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadMarketDetailInstallation.installed_version")
        )
        value = data.get("update_available")
        self.update_available = (
            value if type(value) is bool else mismatch(value, "ExpertSquadMarketDetailInstallation.update_available")
        )
        return self
