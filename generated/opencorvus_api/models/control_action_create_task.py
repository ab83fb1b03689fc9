from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionCreateTask(Model):
    _wire: ClassVar = {
        "action": "action",
        "request": "request",
        "allow_create": "allow_create",
        "channel": "channel",
        "checks": "checks",
        "directory": "directory",
        "expected_package_digest": "expectedPackageDigest",
        "metadata": "metadata",
        "model": "model",
        "platform": "platform",
        "product_pillar": "productPillar",
        "prompt_profile": "promptProfile",
        "request_id": "request_id",
        "source": "source",
        "thread": "thread",
        "title": "title",
    }

    action: Literal["create_task"] = "create_task"
    request: str
    allow_create: bool | None = None
    channel: str | None = None
    checks: _models.TaskChecks | None = None
    directory: str | None = None
    expected_package_digest: str | None = None
    metadata: _models.ControlActionCreateTaskMetadata | None = None
    model: str | None = None
    platform: (
        Literal[
            "slack",
            "telegram",
            "discord",
            "feishu",
            "whatsapp",
            "googlechat",
            "msteams",
            "line",
            "matrix",
            "mattermost",
            "signal",
            "wecom",
            "dingtalk",
            "clickclack",
            "imessage",
            "irc",
            "nextcloud-talk",
            "nostr",
            "qqbot",
            "raft",
            "reef",
            "sms",
            "synology-chat",
            "tlon",
            "twitch",
            "zalo",
            "zalouser",
        ]
        | str
        | None
    ) = None
    product_pillar: Literal["code", "work"] | str | None = None
    prompt_profile: str | None = None
    request_id: str | None = None
    source: str | None = None
    thread: str | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionCreateTask")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionCreateTask.action")
        value = data.get("request")
        self.request = value if type(value) is str else mismatch(value, "ControlActionCreateTask.request")
        value = data.get("allow_create")
        self.allow_create = (
            value if type(value) is bool or value is None else mismatch(value, "ControlActionCreateTask.allow_create")
        )
        value = data.get("channel")
        self.channel = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionCreateTask.channel")
        )
        value = data.get("checks")
        self.checks = None if value is None else _models.TaskChecks.from_dict(value)
        value = data.get("directory")
        self.directory = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionCreateTask.directory")
        )
        value = data.get("expectedPackageDigest")
        self.expected_package_digest = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ControlActionCreateTask.expected_package_digest")
        )
        value = data.get("metadata")
        self.metadata = None if value is None else _models.ControlActionCreateTaskMetadata.from_dict(value)
        value = data.get("model")
        self.model = value if type(value) is str or value is None else mismatch(value, "ControlActionCreateTask.model")
        value = data.get("platform")
        self.platform = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionCreateTask.platform")
        )
        value = data.get("productPillar")
        self.product_pillar = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionCreateTask.product_pillar")
        )
        value = data.get("promptProfile")
        self.prompt_profile = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionCreateTask.prompt_profile")
        )
        value = data.get("request_id")
        self.request_id = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionCreateTask.request_id")
        )
        value = data.get("source")
        self.source = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionCreateTask.source")
        )
        value = data.get("thread")
        self.thread = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionCreateTask.thread")
        )
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "ControlActionCreateTask.title")
        return self
