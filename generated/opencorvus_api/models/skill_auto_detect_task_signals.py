from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillAutoDetectTaskSignals(Model):
    _wire: ClassVar = {
        "has_attachment_image": "has_attachment_image",
        "package_has_script": "package_has_script",
        "request_contains_url": "request_contains_url",
        "request_text_any": "request_text_any",
    }

    has_attachment_image: bool | None = None
    package_has_script: list[str] | None = None
    request_contains_url: bool | None = None
    request_text_any: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillAutoDetectTaskSignals")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("has_attachment_image")
        self.has_attachment_image = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "SkillAutoDetectTaskSignals.has_attachment_image")
        )
        value = data.get("package_has_script")
        self.package_has_script = (
            [
                item if type(item) is str else mismatch(item, "SkillAutoDetectTaskSignals.package_has_script")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SkillAutoDetectTaskSignals.package_has_script")
        )
        value = data.get("request_contains_url")
        self.request_contains_url = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "SkillAutoDetectTaskSignals.request_contains_url")
        )
        value = data.get("request_text_any")
        self.request_text_any = (
            [
                item if type(item) is str else mismatch(item, "SkillAutoDetectTaskSignals.request_text_any")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SkillAutoDetectTaskSignals.request_text_any")
        )
        return self
