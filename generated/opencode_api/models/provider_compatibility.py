from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderCompatibility(Model):
    _wire: ClassVar = {
        "cache_format": "cacheFormat",
        "max_tokens_field": "maxTokensField",
        "media_input": "mediaInput",
        "reasoning_field": "reasoningField",
        "require_assistant_after_tool": "requireAssistantAfterTool",
        "require_finish_reason": "requireFinishReason",
        "require_reasoning": "requireReasoning",
        "stream_usage": "streamUsage",
        "supports_prompt_cache_key": "supportsPromptCacheKey",
    }

    cache_format: Literal["anthropic", "alibaba"] | str | None = None
    max_tokens_field: Literal["max_completion_tokens", "max_tokens"] | str | None = None
    media_input: Literal["assets", "state", "root"] | str | None = None
    reasoning_field: Literal["reasoning", "reasoning_content", "reasoning_text"] | str | None = None
    require_assistant_after_tool: bool | None = None
    require_finish_reason: bool | None = None
    require_reasoning: bool | None = None
    stream_usage: bool | None = None
    supports_prompt_cache_key: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderCompatibility")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cacheFormat")
        self.cache_format = (
            value if type(value) is str or value is None else mismatch(value, "ProviderCompatibility.cache_format")
        )
        value = data.get("maxTokensField")
        self.max_tokens_field = (
            value if type(value) is str or value is None else mismatch(value, "ProviderCompatibility.max_tokens_field")
        )
        value = data.get("mediaInput")
        self.media_input = (
            value if type(value) is str or value is None else mismatch(value, "ProviderCompatibility.media_input")
        )
        value = data.get("reasoningField")
        self.reasoning_field = (
            value if type(value) is str or value is None else mismatch(value, "ProviderCompatibility.reasoning_field")
        )
        value = data.get("requireAssistantAfterTool")
        self.require_assistant_after_tool = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "ProviderCompatibility.require_assistant_after_tool")
        )
        value = data.get("requireFinishReason")
        self.require_finish_reason = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "ProviderCompatibility.require_finish_reason")
        )
        value = data.get("requireReasoning")
        self.require_reasoning = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "ProviderCompatibility.require_reasoning")
        )
        value = data.get("streamUsage")
        self.stream_usage = (
            value if type(value) is bool or value is None else mismatch(value, "ProviderCompatibility.stream_usage")
        )
        value = data.get("supportsPromptCacheKey")
        self.supports_prompt_cache_key = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "ProviderCompatibility.supports_prompt_cache_key")
        )
        return self
