from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigInfoExperimental(Model):
    _wire: ClassVar = {
        "artifacts": "artifacts",
        "background_compaction": "background_compaction",
        "image_generate": "image_generate",
        "location_idle_timeout": "location_idle_timeout",
        "media_blob": "media_blob",
        "policies": "policies",
        "portable_shell_scanner": "portable_shell_scanner",
        "schedules": "schedules",
        "subagent_depth": "subagent_depth",
        "todo": "todo",
    }

    artifacts: bool | None = None
    background_compaction: bool | None = None
    image_generate: bool | _models.ConfigInfoExperimentalImageGenerate | None = None
    location_idle_timeout: str | Literal[False] | None = None
    media_blob: bool | None = None
    policies: list[_models.ConfigInfoPolicy] | None = None
    portable_shell_scanner: bool | None = None
    schedules: bool | None = None
    subagent_depth: int | None = None
    todo: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigInfoExperimental")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifacts")
        self.artifacts = (
            value if type(value) is bool or value is None else mismatch(value, "ConfigInfoExperimental.artifacts")
        )
        value = data.get("background_compaction")
        self.background_compaction = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "ConfigInfoExperimental.background_compaction")
        )
        value = data.get("image_generate")
        self.image_generate = (
            value
            if type(value) is bool or value is None
            else _models.ConfigInfoExperimentalImageGenerate.from_dict(value)
            if type(value) is dict
            else mismatch(value, "ConfigInfoExperimental.image_generate")
        )
        value = data.get("location_idle_timeout")
        self.location_idle_timeout = (
            value
            if type(value) is str or value is None
            else cast(Any, value)
            if type(value) is bool
            else mismatch(value, "ConfigInfoExperimental.location_idle_timeout")
        )
        value = data.get("media_blob")
        self.media_blob = (
            value if type(value) is bool or value is None else mismatch(value, "ConfigInfoExperimental.media_blob")
        )
        value = data.get("policies")
        self.policies = (
            [_models.ConfigInfoPolicy.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigInfoExperimental.policies")
        )
        value = data.get("portable_shell_scanner")
        self.portable_shell_scanner = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "ConfigInfoExperimental.portable_shell_scanner")
        )
        value = data.get("schedules")
        self.schedules = (
            value if type(value) is bool or value is None else mismatch(value, "ConfigInfoExperimental.schedules")
        )
        value = data.get("subagent_depth")
        self.subagent_depth = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ConfigInfoExperimental.subagent_depth")
        )
        value = data.get("todo")
        self.todo = value if type(value) is bool or value is None else mismatch(value, "ConfigInfoExperimental.todo")
        return self
