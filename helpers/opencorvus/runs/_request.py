"""What a run is to do. It is checked before anything is sent."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .._backends.output_order import has_output_order, with_output_order
from .._core import checks
from .._permissions.decision import Permissions
from .._policy import wording
from .._values.attachments import Binary, TextPart, read_attachments
from ..errors import UnsupportedError

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._backends.values import PromptPart, PromptSettings
    from ._budget import Budget
    from ._options import Until
    from ._output import OutputType

_MAX_ATTEMPTS = 3


class RunRequest:
    """A run's prompt and options, which include its thread's defaults. An attached run has no `prompt`."""

    def __init__(self, prompt: str | None, output: Any, options: Mapping[str, Any]) -> None:
        files = read_attachments(options.get("attachments") or ())
        if prompt is not None and not (prompt.strip() or files):
            raise ValueError("the prompt is empty")
        self.prompt = prompt
        self.parts: list[PromptPart] = [TextPart(prompt), *files] if prompt else files
        self.model: str | None = options.get("model")
        self.fallback_models: list[str] = list(options.get("fallback_models") or ())
        self.variant: str | None = options.get("variant")
        self.max_steps: int | None = options.get("max_steps")
        self.timeout: float | None = options.get("timeout")
        self.stall_timeout: float | None = options.get("stall_timeout")
        self.until: Until | None = options.get("until")
        self.max_attempts: int = options.get("max_attempts") or _MAX_ATTEMPTS
        self.budget: Budget | None = options.get("budget")
        self.key: str | None = options.get("idempotency_key")
        if self.key is not None:
            checks.text("idempotency_key", self.key)
        self.waits_its_turn = bool(options.get("enqueue_if_busy"))
        self.permissions = Permissions(*map(options.get, Permissions._fields))
        self.output: OutputType | None = None
        if output is not None:
            from ._output import output_type

            self.output = output_type(output)

    @property
    def client_side_limits(self) -> list[str]:
        """The options that hold only while this client follows the turn."""
        return [f"{name}=" for name in ("max_steps", "timeout", "budget") if getattr(self, name) is not None]

    def notes(self) -> list[TextPart]:
        """What the model is told beside the run's first prompt. The thread's history does not show it."""
        policy, has_handler = self.permissions.policy, self.permissions.on_approval is not None
        return [TextPart(wording.note(policy, has_handler=has_handler), "note")] if policy else []

    def settings(self, usual: PromptSettings, model: str | None, output_tool: str | None) -> PromptSettings:
        """The settings of one of the run's prompts.

        Args:
            usual: The thread's settings, or those of the turn that the run has taken over.
            output_tool: The name under which the model sees the SDK's output tool. None if the server has its own.
        """
        settings = usual._replace(model=model or usual.model, variant=self.variant or usual.variant)
        if self.output is None:
            return settings
        if output_tool is None:
            return settings._replace(output_schema=self.output.server_schema())
        return settings._replace(instructions=with_output_order(usual.instructions, output_tool))

    async def check_model(self, backend: Backend, model: str | None) -> None:
        """Raise for a variant that the model lacks or a file that it cannot read. The servers would go on without."""
        binaries = [part for part in self.parts if isinstance(part, Binary)]
        if not ((self.variant or binaries) and (model := model or await backend.default_model())):
            return
        for found in (each for each in await backend.models() if each.id == model):
            for file in binaries:
                if file.kind not in found.inputs:
                    text = f"{model} cannot read {file.name}: its modalities on the server have no {file.kind} input"
                    raise UnsupportedError(text)
            if self.variant and self.variant not in found.variants:
                text = f"{model} has no variant {self.variant!r}; it has {', '.join(found.variants) or 'none'}"
                raise UnsupportedError(text)


def asks_for_output(settings: PromptSettings) -> bool:
    """Whether a prompt told the model to use the SDK's output tool."""
    return has_output_order(settings.instructions)
