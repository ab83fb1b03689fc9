"""What both lines of OpenCode have in common when the user has set up no model."""

from __future__ import annotations

from .._values.wire import Json
from ..errors import UnsupportedError

VENDOR = "opencode"


def is_free_hosted(provider: str, settings: Json | None) -> bool:
    """Whether this is the vendor's hosted provider without an account, which the server falls back on by itself."""
    return provider == VENDOR and (settings or {}).get("apiKey") == "public"


def no_model_error() -> UnsupportedError:
    return UnsupportedError(
        "The prompt was not sent, because the server has no model that you have set up. Set a provider's key, such as "
        "ANTHROPIC_API_KEY, before the server starts, and pass model='provider/model'. OpenCode's free hosted models "
        'would receive your code, so they are used only if you name one, as in config={"model": "opencode/big-pickle"}.'
    )
