"""A language model that follows a script."""

from __future__ import annotations

import copy
import os
import threading
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Self, TypeVar

from ._apis import APIS, ApiName
from ._request import ModelRequest, answer_internal_request
from ._step_adapter import StepAdapter
from ._steps import Piece, Step, fail, pieces
from ._wire import ModelServer

if TYPE_CHECKING:
    from ..runs._transcripts.transcript import Transcript
    from ._replay import Replay

Responder = TypeVar("Responder", bound=Step | Callable[[ModelRequest], Step])
Condition = Callable[[ModelRequest], object]

_PRICED = {"cost": {"input": 1, "output": 2}}
_MODELS: dict[str, Mapping[str, Any]] = {"main": _PRICED, "backup": _PRICED, "unpriced": {}}
_ABILITIES = {
    "limit": {"context": 200_000, "output": 8_000},
    "tool_call": True,
    "reasoning": True,
    "attachment": True,
    "modalities": {"input": ["text", "image", "pdf"], "output": ["text"]},
}


class ScriptedModel:
    """A model on loopback. Start a server with `config=model.config()` to use it.

    Each request takes the next step of the script. Requests that a server makes for itself, for titles and
    memory, are answered separately and not recorded.

    Args:
        steps: The start of the script.
        models: The models to offer, as names with settings in the servers' format; the first is the default.
            Without it there are "scripted/main" and "scripted/backup", at $1 and $2 per million input and output
            tokens, and "scripted/unpriced". The servers treat a model named "gpt-5" as that one: it edits
            files with `apply_patch`.
        api: The format to speak: "openai", "anthropic" or "google". With the last two the servers use that
            provider's adapter, and treat every model as Claude or as Gemini.

    Raises:
        ValueError: `api` is none of those.

    Attributes:
        api: The format that it speaks.
        url: The base URL of its API.
        requests: The requests that it received, oldest first.
        errors: Faults of the script: a request that it had no step for, or an exception from one of its functions.
            The server gets status 400 for each.
    """

    def __init__(
        self, *steps: Step, models: Mapping[str, Mapping[str, Any]] | None = None, api: ApiName = "openai"
    ) -> None:
        if api not in APIS:
            raise ValueError(f"api must be one of {', '.join(map(repr, APIS))}, not {api!r}")
        self.api = api
        self.requests: list[ModelRequest] = []
        self.errors: list[BaseException] = []
        wire = APIS[api]
        self._models: dict[str, dict[str, Any]] = {
            name: {**_ABILITIES, "variants": wire.variants}
            | ({"id": f"{wire.family}-{name}"} if wire.family else {})
            | dict(settings)
            for name, settings in (models or _MODELS).items()
        }
        self._lock = threading.RLock()
        self._adapter = StepAdapter()
        self._script: list[tuple[Condition | None, list[Piece]]] = []
        self._responder: Step | Callable[[ModelRequest], Step] | None = None
        self._replay: Replay | None = None
        self.script(*steps)
        self._server = ModelServer(wire, self._answer)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), name="scripted-model", daemon=True).start()

    def script(self, *steps: Step, when: str | Condition | None = None) -> None:
        """Add steps, each to be used once.

        Args:
            *steps: Each answers one request: a string, a piece such as `call(...)`, or a list of those.
            when: Keep these steps for requests whose prompt holds this text, or that this function accepts. They then
                come before steps with no condition.

        Raises:
            TypeError: A step is none of those.
        """
        condition = (lambda request: when in request.prompt) if isinstance(when, str) else when
        added = [(condition, pieces(step)) for step in steps]
        with self._lock:
            self._script += added

    def respond(self, responder: Responder) -> Responder:
        """Answer every request that the script has no step for.

        Args:
            responder: One step, or a function that takes the `ModelRequest` and returns a step.

        Returns:
            `responder`, so that this works as a decorator.
        """
        given: Step | Callable[[ModelRequest], Step] = responder
        self._responder = given if callable(given) else pieces(given)
        return responder

    def replay(self, transcript: Transcript, project: str | os.PathLike[str]) -> Replay:
        """Answer as the model of a recorded thread did, while the real server and the real tools work in `project`.

        Send the recorded prompts from this process, in their order. At the first place where a run departs from the
        record, it raises `TurnFailedError` with an account of the difference. The replay answers every request until
        `reset()` or another `replay()`.

        Args:
            transcript: The record, which may come from another kind of server.
            project: The folder of the new run. It replaces the recorded folder in every path.

        Returns:
            The replay. Call its `verify()` after the last run, to check that the whole record was used.

        Raises:
            TypeError: `transcript` is not a `Transcript`.
            ValueError: A recorded command has the project's path, and the new path would need quotes in it. Or this
                model has `api="google"`.
        """
        from ._replay import Replay

        if self.api == "google":
            raise ValueError(
                'cannot replay with api="google", because its tool calls have no ids by which to find their results. '
                "Use the default api, which also replays a record from Gemini"
            )
        replay = Replay(transcript, project)
        self._replace_replay(replay)
        return replay

    def _replace_replay(self, replay: Replay | None) -> None:
        with self._lock:
            if self._replay:
                self._replay._close()
            self._replay = replay

    @property
    def remaining(self) -> int:
        """How many steps of the script, and of a replayed transcript, are unused."""
        return len(self._script) + (self._replay.remaining if self._replay else 0)

    def config(self) -> dict[str, Any]:
        """Build the settings that make this the only provider of an OpenCorvus or OpenCode server.

        Returns:
            A value for the `config=` option of `start_server` or `OpenCorvus.embedded`.
        """
        default = f"scripted/{next(iter(self._models))}"
        provider = {
            "npm": APIS[self.api].package,
            "options": {"baseURL": self.url, "apiKey": "scripted"},
            "models": copy.deepcopy(self._models),
        }
        return {"model": default, "enabled_providers": ["scripted"], "provider": {"scripted": provider}}

    def reset(self) -> None:
        """Forget the script, the responder and the records, and fail the requests that are stalled."""
        with self._lock:
            self._script, self._responder, self.requests, self.errors = [], None, [], []
            self._adapter = StepAdapter()
            self._replace_replay(None)
            self._server.reset_count += 1

    def close(self) -> None:
        """Stop serving. The records stay."""
        if self._replay:
            self._replay._close()
        self._server.reset_count += 1
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def _answer(self, model: str, body: dict[str, Any], headers: dict[str, str]) -> list[Piece]:
        name = next((name for name, settings in self._models.items() if settings.get("id") == model), model)
        request = ModelRequest(body, headers, self.api, name)
        if (answer := answer_internal_request(request)) is not None:
            return pieces(answer)
        errors, adapter = self.errors, self._adapter
        try:
            return adapter.resume(request) or adapter.adapt(self._next_step(request), request)
        except BaseException as error:  # pytest.fail raises a BaseException that is not an Exception.
            errors.append(error)
            return [fail(400, f"ScriptedModel: {type(error).__name__}: {error}")]

    def _next_step(self, request: ModelRequest) -> list[Piece]:
        with self._lock:
            self.requests.append(request)
            replay = self._replay
        if replay:
            return replay._answer(request)
        with self._lock:
            for at, (condition, step) in sorted(enumerate(self._script), key=lambda item: item[1][0] is None):
                if condition is None or condition(request):
                    del self._script[at]
                    return step
            responder = self._responder
        if responder is None:
            raise LookupError(f"the script has no step left for {request!r}. Add one with script() or respond()")
        return pieces(responder(request) if callable(responder) else responder)
