"""What a run is to do, checked before anything is sent."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from .._backends import dialect_of
from .._backends.message_api import routes
from .._core import checks
from .._permissions.decision import Decider
from .._permissions.hook_chain import links_of
from .._values.attachments import Binary, read_attachments
from .._values.wire import Json, model_reference
from ..errors import UnsupportedError
from ._course import CONTINUATION

if TYPE_CHECKING:
    from .._backends.message_api.backend import Dialect
    from .._runtime import Runtime
    from ._budget import Budget
    from ._output import OutputType


class RunRequest:
    """A run's prompt and options, which include its thread's defaults. An attached run has no `prompt`."""

    def __init__(self, prompt: str | None, output: Any, options: Mapping[str, Any]) -> None:
        self.prompt = prompt
        self.files = read_attachments(options.get("attachments") or ())
        if prompt is not None and not (prompt.strip() or self.files):
            raise ValueError("the prompt is empty")
        self.model: str | None = options.get("model")
        self.fallback_models = list(options.get("fallback_models") or ())
        self.variant: str | None = options.get("variant")
        self.max_steps: int | None = options.get("max_steps")
        self.timeout: float | None = options.get("timeout")
        self.budget: Budget | None = options.get("budget")
        self.limits = [f"{name}=" for name in ("max_steps", "timeout", "budget") if options.get(name) is not None]
        self.key: str | None = options.get("idempotency_key")
        if self.key is not None:
            checks.text("idempotency_key", self.key)
        self.waits_its_turn = bool(options.get("enqueue_if_busy"))
        self.decider = Decider(*map(options.get, Decider._fields))
        self.links = links_of(options)
        self.output: OutputType | None = None
        if output is not None:
            from . import _output as outputs

            self.output = output if isinstance(output, outputs.OutputType) else outputs.OutputType(output)

    def parts(self, dialect: Dialect) -> list[Json]:
        text = [{"type": "text", "text": self.prompt}] if self.prompt else []
        parts = text + [dialect.file_part(file) if isinstance(file, Binary) else file for file in self.files]
        most = dialect.largest_prompt
        if most and (size := sum(len(part.get("text", "").encode(errors="replace")) for part in parts)) > most:
            raise UnsupportedError(
                f"this server takes at most {most // 2**20} MiB of prompt and attachments, and these are "
                f"{size / 2**20:.1f} MiB: put the text in a file of the project, and name that in the prompt"
            )
        return parts

    def body(self, dialect: Dialect, parts: list[Json], keys: Json, wire_name: Callable[[str], str]) -> Json:
        """A prompt with a fresh id. `keys` are the thread's, and `wire_name` spells a Python tool for the model."""
        body = {**keys, "messageID": dialect.message_id(time.time_ns() // 10**6), "parts": parts}
        if self.model:
            body["model"] = model_reference(self.model)
        if self.variant:
            body["variant"] = self.variant
        if self.output and dialect.output_tool:
            body["format"] = self.output.format()
        elif self.output:
            order = f"You must hand in your final answer by calling the {wire_name(self.output.tool_name)} tool."
            body["system"] = f"{body.get('system', '')}\n\n{order}".strip()
        return body

    async def check_model(self, runtime: Runtime) -> None:
        """Both servers go on without a variant that the model lacks, or a file that it cannot read."""
        binaries = [file for file in self.files if isinstance(file, Binary)]
        model = (self.variant or binaries) and (self.model or (await routes.config(runtime)).get("model"))
        if not model:
            return
        provider_id, _, model_id = model.partition("/")
        for provider in await (await dialect_of(runtime)).providers(runtime):
            if provider["id"] == provider_id and model_id in provider["models"]:
                variants = provider["models"][model_id].get("variants") or {}
                for file in binaries:
                    file.check_reader(model, provider["models"][model_id])
                if self.variant and self.variant not in variants:
                    raise UnsupportedError(
                        f"{model} has no variant {self.variant!r}; it has {', '.join(variants) or 'none'}"
                    )


def continuation(why: str) -> list[Json]:
    """The parts of a message that lets a turn go on. The prompt and the finished calls are in the history."""
    text = f"{why} Continue with the last request from where you stopped. Do not repeat tool calls that have finished."
    return [{"type": "text", "text": text, "metadata": {CONTINUATION: True}}]
