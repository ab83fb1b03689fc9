"""OpenCorvus's dialect."""

from __future__ import annotations

import os
import re
import secrets
import string
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from attrs import evolve

from ..._core.sources import SOURCES
from ..._values.thread_settings import ThreadSettings
from ..._values.wire import Json
from ...errors import BadRequestError, ConflictError, UnsupportedError
from .. import calls, plugin
from ..asking import Asking, Subject, read_now
from ..message_api import routes
from ..message_api.backend import Dialect, permissions_of, rule
from .files import in_server_folder
from .generation import hides_tools
from .opening import Gate, OpenCorvusTurnGuard
from .reveal import SEARCH_TOOL, loads_python_tools

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..._values.approvals import RequestKind
    from ..._values.attachments import Binary
    from ..._values.results import ToolCall

_BASE62 = string.digits + string.ascii_uppercase + string.ascii_lowercase
_UNTITLED = re.compile(r"(New|Child) session - [\d-]+T[\d:.]+Z")


class OpenCorvusDialect(Dialect):
    ask_setting = '"permission_mode": "ask"'
    delegate_tool = "delegate_agent"
    denial_spreads = False
    deletes_forks = True
    # Defect: a delivered output ends the prompt with a 500 and `structured` stays empty. The call's input has it.
    output_tool = "StructuredOutput"
    unarchived = None
    # Defect: a prompt of 50 MB takes half a minute and 2.5 GiB to fail. No model has room for even this much.
    largest_prompt = 16 * 2**20
    # Defect: the turn that such an approval resumes binds all later tool calls of its session to that approval.
    restart_spoils_tools = True

    def watch(self, runtime: Runtime) -> None:
        Gate.of(runtime)

    def turn_guard(self, runtime: Runtime) -> OpenCorvusTurnGuard:
        return OpenCorvusTurnGuard(runtime).as_caller()

    def search_was_cut(self, paths: Sequence[str]) -> bool:
        return any(count >= 10 for path, count in Counter(paths).items() if not in_server_folder(path))

    def is_mode(self, agent: Json) -> bool:
        return agent["name"] in ("chat", "work") or super().is_mode(agent)  # listed as hidden, yet made for users

    def ended_early(self, finish: str | None, cause: str | None) -> bool:
        # Defect: only the reason `tool-calls` brings the model its results, and some providers give another.
        # Defect: a thread of one or two turns cannot be compacted, so its turn fails when it outgrows the context.
        return finish in ("stop", "other", "unknown") or self.had_nothing_to_compact(cause)

    def had_nothing_to_compact(self, cause: str | None) -> bool:
        return "completed without a durable summary" in (cause or "")

    async def forgetful_models(self, runtime: Runtime, models: Mapping[str, Json]) -> frozenset[str]:
        # Defect: for Claude, a last message of the model's own is dropped, even if it is the summary of all its work.
        found = frozenset(id for id, model in models.items() if "claude" in (model.get("api") or {}).get("id", id))
        return frozenset() if found and plugin.is_listed(await routes.config(runtime)) else found

    def tool_error(self, state: Json) -> str | None:
        if state["status"] == "error":
            return str((state.get("failure") or {}).get("message", "the tool failed"))
        # Defect: an MCP tool that reports an error still counts as completed.
        failed = ((state.get("metadata") or {}).get("mcp_tool_result") or {}).get("is_error")
        return state.get("output", "") if failed else None

    def is_plumbing(self, part: Json) -> bool:
        state = part["state"]
        if state["status"] == "pending":
            return bool(part["tool"] == SEARCH_TOOL)
        return state["status"] != "error" and loads_python_tools(part["tool"], state.get("input"))

    def remedy(self, failure: str) -> str:
        if "config_revision" in failure:
            return "This server fails a turn when its project's settings change, as they do for a new MCP server."
        if f"required {SEARCH_TOOL}" in failure:
            return f"This server needs {SEARCH_TOOL}, which the session's rules hide for good: start a new thread."
        return ""

    def says_busy(self, error: Exception) -> bool:
        return isinstance(error, ConflictError) and error.name == "PublicSessionExecutionBusyError"

    def status_in(self, event: Json) -> Json | None:
        return event["properties"]["status"] if event["type"] == "agent.execution.lifecycle" else None

    def sub_agent_of(self, part: Json) -> str | None:
        metadata = part["state"].get("metadata") or {}
        return metadata.get("childSessionID") if part["tool"] == self.delegate_tool else None

    def delegating_step(self, session: Json) -> str | None:
        delegation: Json = (session.get("metadata") or {}).get("delegation") or {}
        return delegation.get("parentMessageID")

    def is_sub_agent(self, session: Json) -> bool:
        return session.get("kind") != "assistant" or self.delegating_step(session) is not None

    def call_behind(self, request: Json) -> tuple[str, str] | None:
        if tool := request.get("tool"):
            return tool["messageID"], tool["callID"]
        return (request["messageID"], request["toolCallID"]) if "toolCallID" in request else None

    def permission_in(self, request: Json) -> str:
        return str(request.get("effectClass") or request["toolName"])

    def kind_of(self, request: Json, tool: str) -> RequestKind:
        # A task has copies of the server's own tools, which it calls projected. Those of a squad get a prefix.
        provider = request.get("providerKind")
        if provider == "builtin" or (provider == "projected" and tool in calls.KINDS):
            return calls.KINDS.get(tool, "other")
        return "tool"

    def decision(self, denial: str | None) -> Json:
        return {"decision": "allow_once"} if denial is None else {"decision": "deny", "message": denial}

    def message_id(self, milliseconds: int, tail: str | None = None) -> str:
        # Defect: a fork finds its cut by comparing ids as text, so ours must sort among the server's.
        time = "".join(_BASE62[milliseconds // 62**place % 62] for place in reversed(range(8)))
        tail = tail or "".join(secrets.choice(_BASE62) for _ in range(9))
        return SOURCES.make_id("prompt", f"msg_g{time}00{tail}")

    def needs_abort(self, call: ToolCall) -> bool:
        return (call.error or "").startswith("Permission continuation is stale")

    async def required_tools(self, runtime: Runtime) -> list[str]:
        # From 0.1 on no turn starts without the search tool, which finds only what the rules allow.
        return [SEARCH_TOOL] if await hides_tools(runtime) else []

    def session_body(self, allowed_tools: Sequence[str] | None) -> Json:
        if allowed_tools is None:
            return {"kind": "assistant", "permission": []}
        # These rules only choose what the model sees. An allowed tool still asks.
        names = [
            *allowed_tools,
            self.output_tool,
            *("todo" for name in allowed_tools if name == "todowrite"),
        ]
        # A model gets either `edit` and `write` or `apply_patch`, and the rule for `edit` does not cover the last.
        names += ["apply_patch"] if "edit" in permissions_of(names) else []
        allowed = [rule(name, "allow") for name in permissions_of(names)]
        return {"kind": "assistant", "permission": [rule("*", "deny"), *allowed]}

    def file_part(self, file: Binary) -> Json:
        # Defect: such a part is a 500. `session.command` takes it, but runs shell commands found in the text.
        raise UnsupportedError(f"OpenCorvus takes only text attachments, and {file.name} is {file.mime}")

    def check_fork(
        self, settings: ThreadSettings, rules: Sequence[Json], messages: Sequence[Json], before: str | None
    ) -> None:
        # Defect: a fork drops its session's rules, and no route sets them later.
        if settings.allowed_tools is not None:
            raise UnsupportedError("OpenCorvus cannot fork a thread with allowed_tools: the fork would get every tool")
        if any(entry["action"] != "allow" for entry in rules):
            raise UnsupportedError("OpenCorvus cannot fork a session that denies tools: the fork would get every tool")
        ids = [message["info"]["id"] for message in messages]
        copied = [message["info"] for message in messages[: None if before is None else ids.index(before)]]
        if before is not None and any(info["id"] >= before for info in copied):
            raise UnsupportedError(f"OpenCorvus cannot fork before {before}: the thread's message ids are out of order")
        # Defect: copying a failed or aborted step is a 500, which leaves half a fork behind.
        if failed := next((info for info in copied if info.get("failureOccurrence")), None):
            raise UnsupportedError(
                "OpenCorvus cannot fork a history in which a model call failed or was aborted: "
                f"fork(before={failed['parentID']!r}) copies all up to the first such turn"
            )

    async def settings_of(self, runtime: Runtime, session: Json, known: Mapping[str, Json]) -> ThreadSettings:
        if not session.get("parentID"):
            return ThreadSettings.of(session)
        # Defect: a fork has no metadata, and no route sets any.
        return evolve(ThreadSettings.of(await _root(runtime, session, known)), key=None, allowed_tools=None)

    async def forks_of(self, runtime: Runtime, session_id: str) -> list[str]:
        family = [session_id]
        for member in family:
            children = await routes.children(runtime, member)
            family += [child["id"] for child in children if not self.is_sub_agent(child)]
        return family[1:]

    async def sessions(self, runtime: Runtime) -> list[Json]:
        # `session.list` stops at 200 and has no cursor.
        found: list[Json] = []
        for directory in {(await routes.path(runtime))["directory"], await _real_path(runtime)} - {None}:
            pages = runtime.api.session.list_global.iter(directory=directory, archived=True)
            found += [session.to_dict() async for session in pages]
        return sorted(found, key=lambda session: -session["time"]["updated"])

    async def release(self, runtime: Runtime) -> None:
        # Defect: after its turn a session stands by until it is aborted, and meanwhile the project cannot be closed.
        statuses = await routes.statuses(runtime)
        for session in await self.sessions(runtime):
            if session.get("kind") == "assistant" and statuses.get(session["id"], {}).get("type") == "idle":
                await routes.abort(runtime, session["id"], directory=session["directory"])
        await super().release(runtime)

    async def home_of_keys(self, runtime: Runtime) -> Runtime:
        return runtime.with_options(directory=real) if (real := await _real_path(runtime)) else runtime

    async def asking(self, runtime: Runtime, subject: Subject) -> Asking:
        if (await read_now(runtime, routes.config)).get("permission_mode") != "ask":
            return Asking(False)
        if not await _keeps_full_access(runtime, subject):
            return Asking(True)
        work = "task" if subject.task_id else "thread"
        remedy = f"start a new {work}" + ("" if subject.task_id else ", or fork this one")
        return Asking(True, exempt=f"OpenCorvus never asks in a {work} that once used a tool without asking: {remedy}")

    async def prepare(self, runtime: Runtime, session: Json, settings: ThreadSettings, notes: list[str]) -> Json:
        # Defect: the first prompt of a session with no title of its own hangs.
        if _UNTITLED.fullmatch(session["title"]):
            session |= await routes.update_session(runtime, session["id"], json={"title": "Thread"})
        keys: Json = {"agent": settings.mode} if settings.mode else {}
        if settings.own_prompt is not None:
            await _instruct(runtime, session["id"], keys.setdefault("agent", "coding"), settings)
        return keys


async def _keeps_full_access(runtime: Runtime, subject: Subject) -> bool:
    # Defect: a session keeps the permission mode of its first tool call for good, and only the ledger tells which.
    if subject.session_id:  # the ledger is large, so it is not read if nobody has used the session since it passed
        newest = await routes.messages(runtime, subject.session_id, limit=1)
        if not newest or (newest[0]["info"].get("parentID") or newest[0]["info"]["id"]) == subject.checked_prompt:
            return False
    key, id = ("task_id", subject.task_id) if subject.task_id else ("session_id", subject.session_id)
    ledger = await read_now(runtime, routes.permission_history) if id else ()
    return any(row.get(key) == id and row.get("mode") == "full_access" for row in ledger)


async def _real_path(runtime: Runtime) -> str | None:
    """Where the project really is, if its path leads through a link.

    Defect: the server lists sessions by their project's path as it was spelt.
    """
    given = runtime.directory
    if not (given and runtime.settings.is_loopback) or (real := os.path.realpath(given)) == os.path.normpath(given):
        return None
    with suppress(BadRequestError):  # a server in a container has other links
        if (
            runtime.started_by_sdk
            or (await runtime.api.project.current(directory=real)).id == (await runtime.api.project.current()).id
        ):
            return real
    return None


async def _root(runtime: Runtime, session: Json, known: Mapping[str, Json]) -> Json:
    while parent := session.get("parentID"):
        session = known.get(parent) or await routes.session(runtime, parent)
    return session


async def _instruct(runtime: Runtime, session_id: str, agent: str, settings: ThreadSettings) -> None:
    instructions = settings.own_prompt
    if settings.instructions is None:
        # Defect: `prompt_append` is accepted and never reaches the model, so the agent's prompt is repeated.
        usual = next((each.get("prompt") for each in await routes.agents(runtime) if each["name"] == agent), None)
        if not usual:
            raise UnsupportedError(f"this server does not show the prompt of {agent}, so nothing can be added to it")
        instructions = f"{usual}\n\n{instructions}"
    # Defect: a fork has no config of its own, and follows that of the thread it came from.
    root = await _root(runtime, await routes.session(runtime, session_id), {})
    agents = (root.get("metadata") or {}).get("configOverlay", {}).get("agent", {})
    if agents.get(agent, {}).get("prompt") == instructions:
        return  # each change makes the server load its providers again
    if root["id"] != session_id and _prompts_of(settings) != _prompts_of(ThreadSettings.of(root)):
        raise UnsupportedError(f"on OpenCorvus a fork has the instructions of the thread it came from, {root['id']}")
    change = {"agent": {agent: {"prompt": instructions}}}
    await routes.configure_session(runtime, root["id"], json=change)


def _prompts_of(settings: ThreadSettings) -> tuple[str | None, str | None]:
    return settings.instructions, settings.append_instructions
