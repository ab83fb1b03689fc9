"""OpenCode's dialect."""

from __future__ import annotations

import base64
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar

from attrs import evolve

from ..._core.waiting import alongside
from ..._values.thread_settings import stored_settings
from ..._values.tool_names import local_name
from ..._values.wire import Json, model_reference
from ...errors import APIStatusError, BadRequestError, InternalServerError, UnsupportedError
from .. import calls
from ..asking import Asking, Subject, read_now
from ..message_api import routes
from ..message_api.backend import Dialect, Feature, permissions_of, rule
from ..plugin import as_written
from .in_force import allowing, asks, in_force

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..._values.approvals import RequestKind
    from ..._values.attachments import Binary
    from ..._values.results import ToolCall
    from ..._values.thread_settings import ThreadSettings

# A server that the SDK starts has this agent, which is `build` without a system prompt.
_BLANK_AGENT = "instructed"

_EFFECTS = ("bash", "edit", "webfetch")
_BUILT_IN = (*_EFFECTS, "write", "apply_patch", "read", "glob", "grep", "todowrite")

_start_turn = routes.Route("session.prompt", path="/session/{sessionID}/prompt_async")  # OpenCorvus lacks it


class OpenCodeDialect(Dialect):
    ask_setting = '"permission": {"bash": "ask", "edit": "ask"}'
    delegate_tool = "task"
    denial_spreads = True
    deletes_forks = False
    # Defect: one prompt with `format` makes the session's history unreadable for good.
    output_tool = None
    unarchived = 0
    prompt_blocks = False
    store_only_key = "noReply"
    lacks: ClassVar[Mapping[Feature, str]] = {
        "tasks": "OpenCode has no tasks: use client.threads, or an OpenCorvus server",
        "schedules": "schedules need OpenCorvus: OpenCode has no automations",
        "squads": "Expert Squads need OpenCorvus: OpenCode has none",
        "sync": "folder sync needs OpenCorvus: OpenCode has no route that writes files",
    }

    def search_was_cut(self, paths: Sequence[str]) -> bool:
        return len(paths) >= 10

    async def check_directory(self, runtime: Runtime) -> None:
        # Defect: `project.current` answers for a missing directory as if it were there.
        try:
            await routes.files(runtime, path=".")
        except InternalServerError as error:
            text = f"OpenCode cannot open {runtime.directory}, and has no route that creates a directory"
            raise UnsupportedError(text) from error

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
        return (part["state"].get("metadata") or {}).get("sessionId") if part["tool"] == self.delegate_tool else None

    def is_sub_agent(self, session: Json) -> bool:
        return bool(session.get("parentID"))

    def call_behind(self, request: Json) -> tuple[str, str] | None:
        return (tool["messageID"], tool["callID"]) if (tool := request.get("tool")) else None

    def permission_in(self, request: Json) -> str:
        return str(request["permission"])

    def kind_of(self, request: Json, tool: str) -> RequestKind:
        permission = request["permission"]
        if permission == "doom_loop" or tool in ("task", "skill", "todowrite"):
            return "other"
        # An MCP server named "apply" may have a tool named "patch". It asks under that name, where the real one edits.
        return "tool" if "_" in tool and permission == tool else calls.KINDS.get(tool, "tool")

    def denial_failed_step(self, request: Json, error: Json) -> bool:
        # Defect: `continue_loop_on_deny` does not cover the request to repeat a call.
        return request.get("permission") == "doom_loop" and "rejected permission" in str(error.get("data"))

    def leaves_project(self, request: Json) -> bool:
        return bool(request["permission"] == "external_directory")

    def asked_of(self, request: Json, call: ToolCall) -> tuple[str, Any] | None:
        # Defect: calls that share an id share one part, and a plugin may rewrite an input. The request has the truth.
        permission = request["permission"]
        if permission in _EFFECTS and call.name in _BUILT_IN and permission not in permissions_of([call.name]):
            return None
        metadata = request.get("metadata") or {}
        told = {key: metadata[key] for key in {"command", "url"} & {*metadata} & {*call.input}}
        return call.name, call.input | as_written(call.name, told)

    def call_in(self, request: Json) -> tuple[str, Any] | None:
        if request.get("tool"):
            return None
        metadata = request.get("metadata") or {}
        return str(metadata.get("tool", request["permission"])), metadata.get("input", metadata)

    async def open_approvals(self, runtime: Runtime) -> list[Json] | None:
        # Defect: the list is a 400 while any request in it lacks an optional argument, such as webfetch's timeout.
        try:
            return await super().open_approvals(runtime)
        except BadRequestError:
            return None

    def decision(self, denial: str | None) -> Json:
        # Never `always`, which covers other sessions. A rejection without a message ends the turn.
        return {"reply": "once"} if denial is None else {"reply": "reject", "message": denial or "Denied."}

    def message_id(self, milliseconds: int, tail: str | None = None) -> str:
        return f"msg_{milliseconds * 4096 % 2**48:012x}{tail or secrets.token_hex(7):0>14}"

    async def providers(self, runtime: Runtime) -> list[Json]:
        # Defect: if a connection breaks while a project first loads its providers, the server keeps that failure.
        # This route is then a 499, and every prompt fails, until the project is opened anew.
        try:
            return await super().providers(runtime)
        except APIStatusError as error:
            if error.status_code != 499:
                raise
        async with runtime.per_client("reopening a project", runtime.io.lock):
            with suppress(APIStatusError):
                return await super().providers(runtime)  # another run has mended it
            await self.release(runtime)
            return await super().providers(runtime)

    def remedy(self, failure: str) -> str:
        if "fibers interrupted" in failure and "getModel" in failure:
            return "The server failed to load this project's providers: call client.models.list() to mend that."
        return ""

    async def send_prompt(self, runtime: Runtime, session_id: str, body: Json) -> None:
        await _start_turn(runtime, session_id, json=body)

    def says_prompt_failed(self, event: Json) -> bool:
        return bool(event["type"] == "session.error" and event["properties"]["error"]["name"] == "UnknownError")

    def repeatable_parts(self, parts: list[Json], message_id: str, digest: str) -> list[Json]:
        # Defect: a message that comes again gets its parts again, unless they have the same ids.
        stem = f"prt{message_id.removeprefix('msg')}{digest[:8]}"
        return [part | {"id": f"{stem}{number:04}"} for number, part in enumerate(parts)]

    def session_body(self, allowed_tools: Sequence[str] | None) -> Json:
        return {"permission": [] if allowed_tools is None else [rule("*", "deny")]}  # `prepare` gives the rest

    def file_part(self, file: Binary) -> Json:
        url = f"data:{file.mime};base64,{base64.b64encode(file.data).decode()}"
        return {"type": "file", "mime": file.mime, "filename": file.name, "url": url}

    async def mark_fork(self, runtime: Runtime, fork_id: str, metadata: Json) -> None:
        await routes.update_session(runtime, fork_id, json={"metadata": metadata})

    async def mode_behind(self, runtime: Runtime, agent: str | None, usual: str | None) -> str | None:
        if agent != _BLANK_AGENT:
            return agent
        agents = await routes.agents(runtime)
        alike = (each for each in (_agent(agents, usual), *agents) if _powers(each) == _powers(_agent(agents, agent)))
        return str(next(alike)["name"])

    async def forks_of(self, runtime: Runtime, session_id: str) -> list[str]:
        origins = {each["id"]: stored_settings(each).get("forked_from") for each in await self.sessions(runtime)}
        family = [session_id]
        for member in family:
            family += [id for id, origin in origins.items() if origin == member]
        return family[1:]

    async def sessions(self, runtime: Runtime) -> list[Json]:
        sessions: list[Json] = await routes.sessions(runtime, limit=2**31 - 1)  # it has no cursor
        return sessions

    async def asking(self, runtime: Runtime, subject: Subject) -> Asking:
        own: list[Json] = []

        async def read_session(id: str) -> None:
            session = await routes.session(runtime, id)
            if stored_settings(session).get("allowed_tools") is None:  # or `prepare` gives it the agent's rules
                own.extend(session.get("permission") or ())

        reading = read_now(runtime, routes.agents)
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

    async def prepare(self, runtime: Runtime, session: Json, settings: ThreadSettings, notes: list[str]) -> Json:
        keys: Json = {"agent": settings.mode} if settings.mode else {}
        # Defect: a prompt that names no model gets that of the last one, so one run's choice would stay for good.
        if (
            settings.model is None
            and stored_settings(session)
            and (model := await _default_model(runtime, settings.mode))
        ):
            keys["model"] = model
        if settings.own_prompt is not None:
            keys["system"] = settings.own_prompt
        if settings.instructions is None and settings.allowed_tools is None:
            return keys
        agents = await routes.agents(runtime)
        agent = _agent(agents, settings.mode)
        if settings.instructions is not None:
            # A prompt's `system` is only added to its agent's prompt.
            if any(other["name"] == _BLANK_AGENT and _powers(other) == _powers(agent) for other in agents):
                keys["agent"] = _BLANK_AGENT
            else:
                notes.append(
                    f"OpenCode adds instructions= to the prompt of its {agent['name']} agent, not in its place"
                )
        if settings.allowed_tools is not None:
            # A session's `allow` would also skip the approval, so each tool gets back just what its agent had.
            names = permissions_of([*settings.allowed_tools, "external_directory", "doom_loop", "invalid"])
            rules = [entry for name in names for entry in in_force(agent["permission"], name)]
            if (await routes.session(runtime, session["id"])).get("permission", [])[-len(rules) :] != rules:
                await routes.update_session(runtime, session["id"], json={"permission": rules})
        return keys


async def _default_model(runtime: Runtime, mode: str | None) -> Json | None:
    known: dict[str | None, Json | None] = runtime.per_client(("default model", runtime.directory), dict)
    if mode not in known:
        named = (await routes.config(runtime)).get("model")
        agents_own = _agent(await routes.agents(runtime), mode).get("model")
        known[mode] = agents_own or (model_reference(named) if named else None)
    return known[mode]


def _agent(agents: Sequence[Json], mode: str | None) -> Json:
    """The agent of a mode. The server lists its default agent first."""
    return next((agent for agent in agents if agent["name"] == mode), agents[0])


def _powers(agent: Json) -> object:
    """What must be equal for one agent to stand in for another."""
    rules = [entry for entry in agent["permission"] if entry["permission"] not in ("question", "plan_enter")]
    return rules, in_force(agent["permission"], "question"), agent.get("model"), agent.get("variant")
