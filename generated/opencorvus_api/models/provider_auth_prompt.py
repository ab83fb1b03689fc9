from typing import TypeAlias

from ..codec import Unknown
from .provider_auth_prompt_select import ProviderAuthPromptSelect
from .provider_auth_prompt_text import ProviderAuthPromptText

ProviderAuthPrompt: TypeAlias = ProviderAuthPromptText | ProviderAuthPromptSelect | Unknown
