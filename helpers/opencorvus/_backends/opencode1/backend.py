"""The backend for OpenCode 1."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import TYPE_CHECKING

from attrs import evolve

from ..._core.waiting import alongside
from ..._values.thread_settings import stored_settings
from ..._values.tool_names import local_name, new_slot, rules_for
from ..._values.wire import Json
from ...errors import BadRequestError, InternalServerError
from .. import calls
from ..asking import Asking, Subject
from ..interface import Features, missing_folder
from ..message_api import routes
from ..message_api.backend import UNTITLED, MessageBackend, own_rules, permissions_of, rule
from ..message_api.reader import Reader, model_name
from ..no_model import VENDOR, is_free_hosted, no_model_error
from ..one_database import OPENCODE_1, check_not_continued
from ..plugin import TRAITS, as_written
from ..route import Route
from ..values import PromptSettings
from .effective_rules import allowing, asks, in_force
from .launch import BLANK_AGENT, OpenCodeLauncher
from .reopening import read_or_reopen
from .tools import OpenCodeTools

if TYPE_CHECKING:
    from ..._values.approvals import RequestKind
    from ..._values.models import Model
    from ..._values.results import ToolCall
    from ..._values.thread_settings import ThreadSettings
    from ..tool_entries import ToolEndpoint, ToolEntries
    from ..values import Prompt, ServerRequest, StoredThread


_EFFECTS = ("bash", "edit", "webfetch")
_BUILT_IN = (*_EFFECTS, "write", "apply_patch", "read", "glob", "grep", "todowrite")

_start_turn = Route("session.prompt", path="/session/{sessionID}/prompt_async")  # OpenCorvus lacks this route.


class OpenCodeReader(Reader):
    def tool_call(self, part: Json) -> ToolCall:
        call = super().tool_call(part)
        # Defect: a call with broken JSON or an unknown name becomes a call of the tool `invalid`, which succeeds.
        if call.name != "invalid" or not isinstance(name := call.input.get("tool"), str):
            return call
        call = evolve(call, name=local_name(name), input={})
        if call.status == "running":
            return call
        return evolve(
            call, status="error", output=None, error=str(part["state"]["input"].get("error") or "invalid call")
        )

    def tool_error(self, state: Json) -> str | None:
        return str(state.get("error", "the tool failed")) if state["status"] == "error" else None

    def status_in(self, event: Json) -> Json | None:
        return event["properties"]["status"] if event["type"] == "session.status" else None

    def sub_agent_of(self, part: Json) -> str | None:
        return (part["state"].get("metadata") or {}).get("sessionId") if part["tool"] == "task" else None

    def is_sub_agent(self, session: Json) -> bool:
        return bool(session.get("parentID"))

    def call_behind(self, request: Json) -> tuple[str, str] | None:
        return (tool["messageID"], tool["callID"]) if (tool := request.get("tool")) else None

    def permission_in(self, request: Json) -> str:
        return str(request["permission"])

    def rejects_prompt(self, event: Json) -> bool:
        return bool(event["properties"]["error"]["name"] == "UnknownError")


class OpenCodeBackend(MessageBackend):
    # It has no `output_tool`, because of a defect: one prompt with `format` makes the history unreadable for good.
    features = Features(
        ask_setting='"permission": {"bash": "ask", "edit": "ask"}',
        delegate_tool="task",
        plugin=TRAITS["opencode1"],
        steers_in_turn=True,
        denial_spreads=True,
        lacks={
            "tasks": "OpenCode has no tasks: use client.threads, or an OpenCorvus server",
            "schedules": "schedules need OpenCorvus: OpenCode has no automations",
            "squads": "Expert Squads need OpenCorvus: OpenCode has none",
            "sync": "folder sync needs OpenCorvus or OpenCode 2: OpenCode 1 has no route that writes files",
        },
    )
    reader = OpenCodeReader()
    unarchived = 0

    async def config_in_force(self) -> Json:
        launcher, config = OpenCodeLauncher(), await super().config_in_force()
        return launcher.in_order(config, await routes.agents(self.runtime)) if launcher.needs_agents(config) else config

    # Projects

    async def check_directory(self) -> None:
        # Defect: `project.current` answers for a missing directory as if it were there.
        try:
            await routes.files(self.runtime, path=".")
        except InternalServerError as error:
            raise missing_folder(self.runtime.directory) from error

    def search_was_cut(self, paths: Sequence[str]) -> bool:
        return len(paths) >= 10

    # Models, modes and tools

    async def models(self) -> list[Model]:
        return await read_or_reopen(self.runtime, super().models)

    def remedy(self, failure: str) -> str:
        if "fibers interrupted" in failure and "getModel" in failure:
            return "The server failed to load this project's providers: call client.models.list() to mend that."
        return ""

    def tool_entries(self, endpoint: ToolEndpoint) -> ToolEntries:
        return OpenCodeTools(self.runtime, endpoint)

    # Threads

    async def _session_body(self, allowed_tools: Sequence[str] | None) -> Json:
        return {"permission": [] if allowed_tools is None else [rule("*", "deny")]}  # `prepare` adds the other rules.

    async def list_threads(self) -> list[StoredThread]:
        sessions = await routes.sessions(self.runtime, limit=2**31 - 1)  # The route has no cursor.
        return [self.reader.thread(session) for session in sessions]

    async def last_mode(self, thread_id: str, usual: str | None) -> str | None:
        if (agent := await super().last_mode(thread_id, usual)) != BLANK_AGENT:
            return agent
        agents = await routes.agents(self.runtime)
        blank, candidates = _agent(agents, agent), (_agent(agents, usual), *agents)
        return str(next(each["name"] for each in candidates if _are_alike(each, blank)))

    async def fork_thread(self, thread: StoredThread, settings: ThreadSettings, before: str | None) -> StoredThread:
        if before is not None:
            await self._messages_before(thread.id, before)
        fork = await routes.fork(self.runtime, thread.id, json={"messageID": before} if before else {})
        # Defect: a fork loses its session's rules.
        allow_list = (await self._session_body(settings.allowed_tools))["permission"]
        rules = [*own_rules(thread, settings), *allow_list, *rules_for(new_slot())]
        change = {"metadata": settings.metadata(), "permission": rules}
        return self.reader.thread(await routes.update_session(self.runtime, fork["id"], json=change))

    async def forks_of(self, thread_id: str) -> list[str]:
        origins = {each.id: stored_settings(each.metadata).get("forked_from") for each in await self.list_threads()}
        family = [thread_id]
        for member in family:
            family += [id for id, origin in origins.items() if origin == member]
        return family[1:]

    # Turns

    async def prepare(self, thread: StoredThread, settings: ThreadSettings) -> tuple[PromptSettings, list[str]]:
        await self.runtime.io.offload(check_not_continued, self.runtime, thread.id, settings.key, OPENCODE_1)
        prompt, warnings = PromptSettings(settings.mode, settings.own_prompt), []
        # Defect: a prompt that names no model gets that of the last one, so one run's choice would stay for good.
        if settings.model is None and stored_settings(thread.metadata):
            prompt = prompt._replace(model=await self._default_model_of(settings.mode))
        if settings.instructions is None and settings.allowed_tools is None:
            return prompt, []
        agents = await routes.agents(self.runtime)
        agent = _agent(agents, settings.mode)
        if settings.instructions is not None:
            # A prompt's `system` is only added to its agent's prompt.
            if any(other["name"] == BLANK_AGENT and _are_alike(other, agent) for other in agents):
                prompt = prompt._replace(agent=BLANK_AGENT)
            else:
                warnings.append(
                    f"OpenCode adds instructions= to the prompt of its {agent['name']} agent, not in its place"
                )
        if settings.allowed_tools is not None:
            # A session's `allow` would also skip the approval, so each tool gets back just what its agent had.
            names = permissions_of([*settings.allowed_tools, "external_directory", "doom_loop", "invalid"])
            rules = [entry for name in names for entry in in_force(agent["permission"], name)]
            if (await routes.session(self.runtime, thread.id)).get("permission", [])[-len(rules) :] != rules:
                await routes.update_session(self.runtime, thread.id, json={"permission": rules})
        return prompt, warnings

    async def prevent_title_call(self, thread: StoredThread) -> None:
        if UNTITLED.fullmatch(thread.title) and UNTITLED.fullmatch((await self.read_thread(thread.id)).title):
            await routes.update_session(self.runtime, thread.id, json={"title": "Thread"})

    async def check_default_model(self, mode: str | None) -> None:
        known = self.known_models
        if (known and not any(id.startswith(f"{VENDOR}/") for id in known)) or await self._default_model_of(mode):
            return
        # The server takes its first provider, or the first of those that the config sets up.
        configured = (await routes.config(self.runtime)).get("provider") or {}
        providers = (await routes.providers(self.runtime))["providers"]
        first = next((each for each in providers if not configured or each["id"] in configured), None)
        if first is None or (not configured and is_free_hosted(first["id"], first.get("options"))):
            raise no_model_error()

    async def _default_model_of(self, mode: str | None) -> str | None:
        known: dict[str | None, str | None] = self.runtime.per_client(("default model", self.runtime.directory), dict)
        if mode not in known:
            named = await self.default_model()
            known[mode] = model_name(_agent(await routes.agents(self.runtime), mode).get("model") or {}) or named
        return known[mode]

    def prompt_id(self, moment: float, tail: str | None = None) -> str:
        return f"msg_{round(moment * 1000) * 4096 % 2**48:012x}{tail or secrets.token_hex(7):0>14}"

    def _prompt_body(self, prompt: Prompt) -> Json:
        body = super()._prompt_body(prompt)
        if prompt.may_repeat:
            # Defect: a message that comes again gets its parts again, unless they have the same ids.
            stem = f"prt{prompt.id.removeprefix('msg')}{prompt.key.digest[:8] if prompt.key else ''}"
            body["parts"] = [part | {"id": f"{stem}{number:04}"} for number, part in enumerate(body["parts"])]
        return body

    async def send_prompt(self, thread_id: str, prompt: Prompt) -> None:
        await _start_turn(self.runtime, thread_id, json=self._prompt_body(prompt))

    async def steer(self, thread_id: str, prompt: Prompt) -> None:
        await routes.prompt(self.runtime, thread_id, json=self._prompt_body(prompt) | {"noReply": True})

    # Approvals and questions

    async def open_approvals(self) -> list[ServerRequest] | None:
        # Defect: the list is a 400 while any request in it lacks an optional argument, such as webfetch's timeout.
        try:
            return await super().open_approvals()
        except BadRequestError:
            return None

    def requested_call(self, request: ServerRequest, call: ToolCall | None) -> tuple[str, Json] | None:
        permission = request.permission
        metadata: Json = request.raw.get("metadata") or {}
        if call is None:
            given: Json = metadata.get("input", metadata)
            return None if request.call else (str(metadata.get("tool", permission)), given)
        # Defect: calls that share an id share one part, and a plugin may rewrite an input. The request is right.
        if permission in _EFFECTS and call.name in _BUILT_IN and permission not in permissions_of([call.name]):
            return None
        requested = {key: metadata[key] for key in {"command", "url"} & {*metadata} & {*call.input}}
        return call.name, call.input | as_written(call.name, requested)

    def kind_of(self, request: ServerRequest, tool: str) -> RequestKind:
        if request.permission == "doom_loop" or tool in ("task", "skill", "todowrite"):
            return "other"
        # An MCP server named "apply" may have a tool named "patch". It asks under that name, where the real one edits.
        return "tool" if "_" in tool and request.permission == tool else calls.KINDS.get(tool, "tool")

    def decision(self, denial: str | None) -> Json:
        # The reply `always` would cover other sessions too. A rejection without a message ends the turn.
        return {"reply": "once"} if denial is None else {"reply": "reject", "message": denial or "Denied."}

    # Guards

    async def asking(self, subject: Subject) -> Asking:
        runtime, own = self.runtime, list[Json]()

        async def read_session(id: str) -> None:
            thread = await self.read_thread(id)
            if stored_settings(thread.metadata).get("allowed_tools") is None:  # Otherwise it gets its agent's rules.
                own.extend(thread.raw.get("permission") or ())

        reading = routes.agents.read_now(runtime)
        id = None if subject.is_new else subject.session_id
        agents = await (alongside(runtime.io, reading, read_session(id)) if id else reading)
        agent = _agent(agents, subject.mode)
        # The task tool can start any agent, and the session's rules do not go with it.
        gaps = [gap for gap, _ in allowing(own, None)] + [
            gap
            for each in (agent, *(other for other in agents if other is not agent))
            for gap, entry in allowing(each["permission"], each["name"])
            if not (runtime.config_check and runtime.config_check.excuses(each["name"], entry))
        ]
        return Asking(asks(agent["permission"]), asks(own), tuple(gaps))


def _agent(agents: Sequence[Json], mode: str | None) -> Json:
    """The agent of a mode. The server lists its default agent first."""
    return next((agent for agent in agents if agent["name"] == mode), agents[0])


def _are_alike(one: Json, other: Json) -> bool:
    """Return True if one agent can replace the other."""
    return _rules_and_model(one) == _rules_and_model(other)


def _rules_and_model(agent: Json) -> object:
    rules = [entry for entry in agent["permission"] if entry["permission"] not in ("question", "plan_enter")]
    return rules, in_force(agent["permission"], "question"), agent.get("model"), agent.get("variant")
