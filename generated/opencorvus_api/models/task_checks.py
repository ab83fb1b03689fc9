from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskChecks(Model):
    _wire: ClassVar = {
        "artifact": "artifact",
        "build": "build",
        "code_quality": "code_quality",
        "code_review": "code_review",
        "dead_code_review": "dead_code_review",
        "judge": "judge",
        "lint": "lint",
        "named": "named",
        "playwright": "playwright",
        "spec_check": "spec_check",
        "startup": "startup",
        "test": "test",
        "timeout_ms": "timeout_ms",
        "ui_review": "ui_review",
        "verify_cmd": "verify_cmd",
        "visual": "visual",
    }

    artifact: _models.TaskChecksArtifact | None = None
    build: list[str] | Literal[False] | None = None
    code_quality: _models.TaskChecksCodeQuality | None = None
    code_review: _models.TaskChecksCodeQuality | None = None
    dead_code_review: _models.TaskChecksCodeQuality | None = None
    judge: _models.TaskChecksJudge | None = None
    lint: list[str] | Literal[False] | None = None
    named: dict[str, _models.TaskChecksNamedItem] | None = None
    playwright: _models.TaskChecksPlaywright | None = None
    spec_check: _models.TaskChecksJudge | None = None
    startup: _models.TaskChecksStartup | None = None
    test: list[str] | Literal[False] | None = None
    timeout_ms: int | None = None
    ui_review: _models.TaskChecksUiReview | None = None
    verify_cmd: list[str] | Literal[False] | None = None
    visual: _models.TaskChecksVisual | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskChecks")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifact")
        self.artifact = None if value is None else _models.TaskChecksArtifact.from_dict(value)
        value = data.get("build")
        self.build = (
            [item if type(item) is str else mismatch(item, "TaskChecks.build") for item in value]
            if type(value) is list
            else cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "TaskChecks.build")
        )
        value = data.get("code_quality")
        self.code_quality = None if value is None else _models.TaskChecksCodeQuality.from_dict(value)
        value = data.get("code_review")
        self.code_review = None if value is None else _models.TaskChecksCodeQuality.from_dict(value)
        value = data.get("dead_code_review")
        self.dead_code_review = None if value is None else _models.TaskChecksCodeQuality.from_dict(value)
        value = data.get("judge")
        self.judge = None if value is None else _models.TaskChecksJudge.from_dict(value)
        value = data.get("lint")
        self.lint = (
            [item if type(item) is str else mismatch(item, "TaskChecks.lint") for item in value]
            if type(value) is list
            else cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "TaskChecks.lint")
        )
        value = data.get("named")
        self.named = (
            {key: _models.TaskChecksNamedItem.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "TaskChecks.named")
        )
        value = data.get("playwright")
        self.playwright = None if value is None else _models.TaskChecksPlaywright.from_dict(value)
        value = data.get("spec_check")
        self.spec_check = None if value is None else _models.TaskChecksJudge.from_dict(value)
        value = data.get("startup")
        self.startup = None if value is None else _models.TaskChecksStartup.from_dict(value)
        value = data.get("test")
        self.test = (
            [item if type(item) is str else mismatch(item, "TaskChecks.test") for item in value]
            if type(value) is list
            else cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "TaskChecks.test")
        )
        value = data.get("timeout_ms")
        self.timeout_ms = value if type(value) in NUMBER or value is None else mismatch(value, "TaskChecks.timeout_ms")
        value = data.get("ui_review")
        self.ui_review = None if value is None else _models.TaskChecksUiReview.from_dict(value)
        value = data.get("verify_cmd")
        self.verify_cmd = (
            [item if type(item) is str else mismatch(item, "TaskChecks.verify_cmd") for item in value]
            if type(value) is list
            else cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "TaskChecks.verify_cmd")
        )
        value = data.get("visual")
        self.visual = None if value is None else _models.TaskChecksVisual.from_dict(value)
        return self
