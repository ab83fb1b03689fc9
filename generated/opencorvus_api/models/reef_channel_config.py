from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ReefChannelConfig(Model):
    _wire: ClassVar = {
        "email": "email",
        "enabled": "enabled",
        "guard_api_key_env": "guardApiKeyEnv",
        "guard_pinned_model": "guardPinnedModel",
        "guard_policy_version": "guardPolicyVersion",
        "guard_provider": "guardProvider",
        "guard_timeout_ms": "guardTimeoutMs",
        "handle": "handle",
        "relay_url": "relayUrl",
        "request_policy": "requestPolicy",
    }

    email: str | None = None
    enabled: bool | None = None
    guard_api_key_env: str | None = None
    guard_pinned_model: str | None = None
    guard_policy_version: str | None = None
    guard_provider: str | None = None
    guard_timeout_ms: str | None = None
    handle: str | None = None
    relay_url: str | None = None
    request_policy: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ReefChannelConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("email")
        self.email = value if type(value) is str or value is None else mismatch(value, "ReefChannelConfig.email")
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "ReefChannelConfig.enabled")
        value = data.get("guardApiKeyEnv")
        self.guard_api_key_env = (
            value if type(value) is str or value is None else mismatch(value, "ReefChannelConfig.guard_api_key_env")
        )
        value = data.get("guardPinnedModel")
        self.guard_pinned_model = (
            value if type(value) is str or value is None else mismatch(value, "ReefChannelConfig.guard_pinned_model")
        )
        value = data.get("guardPolicyVersion")
        self.guard_policy_version = (
            value if type(value) is str or value is None else mismatch(value, "ReefChannelConfig.guard_policy_version")
        )
        value = data.get("guardProvider")
        self.guard_provider = (
            value if type(value) is str or value is None else mismatch(value, "ReefChannelConfig.guard_provider")
        )
        value = data.get("guardTimeoutMs")
        self.guard_timeout_ms = (
            value if type(value) is str or value is None else mismatch(value, "ReefChannelConfig.guard_timeout_ms")
        )
        value = data.get("handle")
        self.handle = value if type(value) is str or value is None else mismatch(value, "ReefChannelConfig.handle")
        value = data.get("relayUrl")
        self.relay_url = (
            value if type(value) is str or value is None else mismatch(value, "ReefChannelConfig.relay_url")
        )
        value = data.get("requestPolicy")
        self.request_policy = (
            value if type(value) is str or value is None else mismatch(value, "ReefChannelConfig.request_policy")
        )
        return self
