"""The backend for OpenCode 2."""

from __future__ import annotations

import os
import re
import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Self

from ..._core.sources import SOURCES
from ..._core.waiting import warn_caller
from ..._values.events import Compaction
from ..._values.thread_settings import stored_settings
from ..._values.wire import Json
from ...errors import BadRequestError, InternalServerError, NotFoundError, TurnFailedError
from .. import calls
from ..interface import Features, missing_folder
from ..one_database import OPENCODE_2, check_not_continued
from ..plugin import TRAITS
from ..readings import usage_of
from ..values import PromptSettings, ThreadStatus
from . import checks, commands, history, other_server, prompts, reader, routes, search, sending
from .default_model import check_default
from .defaults import BLANK_AGENT
from .guards import Guards
from .keys import SessionKeyLookup
from .mcp_servers import tool_prefix
from .project_settings import check_settings
from .secret_files import find_secret_files
from .session_shell import restore_environment
from .tools import OpenCode2Tools
from .turn import SessionTurn

if TYPE_CHECKING:
    from ..._core.io import Signal
    from ..._core.shell import CommandResult
    from ..._core.streams import Subscription
    from ..._values.approvals import RequestKind
    from ..._values.checks import CheckRecord
    from ..._values.models import Model
    from ..._values.thread_settings import ThreadSettings
    from ...types import Project
    from ..keys import KeyLookup
    from ..tool_entries import ToolEndpoint, ToolEntries
    from ..turn import StoredTurn, Turn
    from ..values import Answer, Prompt, PromptPart, ServerRequest, StoredThread, TextMatches

# No route lists the server's own tools. These are their names in the manual.
_BUILT_IN = (
    *("apply_patch", "bash", "edit", "glob", "grep", "question", "read", "skill", "task", "todowrite"),
    *("webfetch", "websearch", "write"),
)
_ALL = 2**31 - 1


class OpenCode2Backend(Guards):
    features = Features(
        ask_setting='"permission": {"bash": "ask", "edit": "ask"}',
        delegate_tool="task",
        plugin=TRAITS["opencode2"],
        steers_in_turn=True,
        heartbeat_is_comment=True,
        denial_spreads=True,
        shares_database=True,
        runs_commands=True,
        lacks={
            "tasks": "OpenCode has no tasks: use client.threads, or an OpenCorvus server",
            "schedules": "schedules need OpenCorvus: OpenCode has no automations",
            "squads": "Expert Squads need OpenCorvus: OpenCode has none",
        },
    )

    # Projects

    async def check_directory(self) -> None:
        try:
            await routes.files(self.runtime)
        except (NotFoundError, InternalServerError) as error:
            raise missing_folder(self.runtime.directory) from error

    async def project_folder(self) -> str:
        return self.runtime.directory or str((await self._location())["directory"])

    async def _location(self) -> Json:
        location: Json = await routes.location(self.runtime)
        return location

    async def open_project(self) -> None:
        await routes.agents(self.runtime)

    async def list_folder(self) -> list[str]:
        return [entry["path"].rstrip("/") for entry in await routes.files(self.runtime)]

    async def secret_files(self, directory: str) -> list[str]:
        return await find_secret_files(self.runtime.with_options(directory=directory))

    async def release_project(self) -> None:
        await routes.evict_location(self.runtime)

    async def current_project(self) -> Project:
        from ...types import Project

        id = (await self._location())["project"]["id"]
        found = next(each for each in await routes.projects(self.runtime) if each["id"] == id)
        return Project.from_dict(found | {"worktree": found["canonical"]})

    async def find_files(self, query: str, limit: int) -> list[str]:
        return [each["path"] for each in await routes.find_files(self.runtime, query=query, type="file", limit=limit)]

    async def find_text(self, pattern: str) -> TextMatches:
        return await search.find_text(self.runtime, pattern)

    async def run_command(
        self, line: str, env: Mapping[str, str | None], *, timeout: float | None, stop: Signal
    ) -> CommandResult:
        return await commands.run_command(self.runtime, line, env, timeout=timeout, stop=stop)

    # Models, modes and tools

    async def models(self) -> list[Model]:
        return [reader.model_of(raw) for raw in await routes.models(self.runtime) if raw["enabled"]]

    async def default_model(self) -> str | None:
        return reader.model_name(await routes.default_model(self.runtime))

    async def check_default_model(self, mode: str | None) -> None:
        await check_default(self.runtime, mode)

    async def modes(self) -> list[str]:
        agents = await sending.read_agents(self.runtime)
        return [agent["id"] for agent in agents if not agent["hidden"] and agent["mode"] != "subagent"]

    async def unknown_tools(self, names: set[str]) -> tuple[list[str], list[str]]:
        unknown = sorted(names.difference(_BUILT_IN))
        for server in await routes.mcp_status(self.runtime) if unknown else ():
            prefix = tool_prefix(server["name"])
            unknown = [name for name in unknown if not re.fullmatch(rf"{prefix}[\w-]+", name)]
        return unknown, list(_BUILT_IN)

    def tool_entries(self, endpoint: ToolEndpoint) -> ToolEntries:
        return OpenCode2Tools(self.runtime, endpoint)

    # Threads

    async def create_thread(self, title: str, settings: ThreadSettings, tool_slot: str) -> StoredThread:
        return await self._create(title, settings, [])

    async def _create(self, title: str, settings: ThreadSettings, rules: list[Json]) -> StoredThread:
        # With an id of its own, the request can be repeated. Like the server's ids, these descend with time.
        id = f"ses_{~(time.time_ns() // 10**6 * 4096) % 2**48:012x}{secrets.token_hex(7)}"
        body = {
            "id": id,
            "title": title,
            "metadata": settings.metadata(),
            "permissions": await self.rules_for(settings, id, rules),
        }
        return reader.thread_of(await routes.create_session(self.runtime, json=body))

    async def read_thread(self, thread_id: str) -> StoredThread:
        await self._wait_for_import()
        return reader.thread_of(await routes.session(self.runtime, thread_id))

    async def list_threads(self) -> list[StoredThread]:
        await self._wait_for_import()
        folder = await self.project_folder()
        pages = [
            await routes.sessions(self.runtime, directory=each, limit=_ALL) for each in {folder, self._real(folder)}
        ]
        threads = {session["id"]: reader.thread_of(session) for page in pages for session in page["data"]}
        return sorted(threads.values(), key=lambda thread: -thread.updated)

    async def for_keyed_threads(self) -> Self:
        folder = await self.project_folder()
        return self if (real := self._real(folder)) == folder else self.on(self.runtime.with_options(directory=real))

    def _real(self, folder: str) -> str:
        """A folder's path without links, if it is on this machine. The server tells its spellings apart."""
        return os.path.realpath(folder) if self.runtime.settings.is_loopback and os.path.isdir(folder) else folder

    async def _wait_for_import(self) -> None:
        """Wait until the server has imported OpenCode 1's threads. Until then, a thread or a key would seem missing."""
        finished: set[bool] = self.runtime.per_client("import from OpenCode 1", set)
        give_up = time.monotonic() + SOURCES.timing.patience
        while not finished:
            progress = await routes.migration_status(self.runtime)
            if progress["status"] == "running" or (progress["status"] == "required" and time.monotonic() < give_up):
                await self.runtime.io.sleep(SOURCES.timing.poll)
                continue
            finished.add(True)
            if progress["status"] != "completed":
                reason = progress.get("error", "the import has not begun")
                warn_caller(UserWarning(f"The server has not imported the threads of OpenCode 1: {reason}"))

    async def last_mode(self, thread_id: str, usual: str | None) -> str | None:
        async for step in history.newest_first(self.runtime, thread_id, 1, "assistant"):
            if step["agent"] != BLANK_AGENT:
                return str(step["agent"])
            agents = await sending.known_agents(self.runtime)
            candidates = (sending.agent_of(agents, usual), *agents)
            return next((str(each["id"]) for each in candidates if _blank_agent_stands_for(each, agents)), usual)
        return None

    async def update_metadata(self, thread_id: str, records: Json) -> None:
        metadata = (await self.read_thread(thread_id)).metadata | records
        await routes.update_session(self.runtime, thread_id, json={"metadata": metadata})

    async def fork_thread(self, thread: StoredThread, settings: ThreadSettings, before: str | None) -> StoredThread:
        if before is not None and not await self._has_message(thread.id, before):
            raise ValueError(f"thread {thread.id} has no turn {before!r}")
        try:
            fork = await routes.fork(self.runtime, thread.id, json={"before": before} if before else {})
        except BadRequestError as error:
            if "empty session" not in error.message:
                raise
            rules = (await routes.session(self.runtime, thread.id)).get("permissions") or []
            return await self._create(f"{thread.title} (fork)", settings, rules)
        # The fork may have an earlier state of the instructions, so its first prompt sets them.
        has_record = sending.INSTRUCTIONS_RECORD in (fork.get("metadata") or {})
        unknown = {sending.INSTRUCTIONS_RECORD: {"has_entry": True}} if has_record else {}
        change = {
            "metadata": settings.metadata() | unknown | checks.records_in(fork.get("metadata") or {}),
            "permissions": await self.rules_for(settings, fork["id"], fork.get("permissions") or []),
        }
        await routes.update_session(self.runtime, fork["id"], json=change)
        return reader.thread_of(fork | change)

    async def _has_message(self, thread_id: str, message_id: str) -> bool:
        with suppress(NotFoundError):
            return message_id.startswith("msg_") and bool(await routes.message(self.runtime, thread_id, message_id))
        return False

    async def forks_of(self, thread_id: str) -> list[str]:
        threads = (each for each in await self.list_threads() if not each.is_sub_agent)
        origins = {each.id: each.parent_id or stored_settings(each.metadata).get("forked_from") for each in threads}
        family = [thread_id]
        for member in family:
            family += [id for id, origin in origins.items() if origin == member]
        return family[1:]

    async def sub_agents_of(self, session_id: str) -> list[str]:
        return [child["id"] for child in await self._children(session_id)]

    async def _children(self, session_id: str) -> list[Json]:
        children: list[Json] = (await routes.sessions(self.runtime, parentID=session_id, limit=_ALL))["data"]
        return children

    async def archive_thread(self, thread_id: str, archived: bool) -> StoredThread:
        await routes.update_session(self.runtime, thread_id, json={"archived": archived})
        return await self.read_thread(thread_id)

    async def delete_thread(self, thread_id: str) -> None:
        await routes.delete_session(self.runtime, thread_id)

    # Turns

    async def prepare(self, thread: StoredThread, settings: ThreadSettings) -> tuple[PromptSettings, list[str]]:
        await self.runtime.io.offload(self._check_files, thread, settings)
        prompt = PromptSettings(settings.mode, settings.own_prompt)
        if settings.instructions is None:
            return prompt, []
        agents = await sending.known_agents(self.runtime)
        agent = sending.agent_of(agents, settings.mode)
        if _blank_agent_stands_for(agent, agents):
            return prompt._replace(agent=BLANK_AGENT), []
        return prompt, [f"OpenCode adds instructions= to the prompt of its {agent['id']} agent, not in its place"]

    def _check_files(self, thread: StoredThread, settings: ThreadSettings) -> None:
        check_settings(self.runtime, thread.directory)
        check_not_continued(self.runtime, thread.id, settings.key, OPENCODE_2)

    async def prevent_title_call(self, thread: StoredThread) -> None:
        if not thread.title and not (await self.read_thread(thread.id)).title:
            await routes.update_session(self.runtime, thread.id, json={"title": "Thread"})

    def prompt_id(self, moment: float, tail: str | None = None) -> str:
        return f"msg_{round(moment * 1000) * 4096 % 2**48:012x}{tail or secrets.token_hex(7):0>14}"

    def key_lookup(self, thread: StoredThread, name: str, parts: Sequence[PromptPart]) -> KeyLookup:
        return SessionKeyLookup(self, thread, name, parts)

    def new_turn(self, thread_id: str) -> SessionTurn:
        return SessionTurn(thread_id, self.known_models)

    async def send_prompt(self, thread_id: str, prompt: Prompt) -> None:
        needs_plugin = prompt.settings.instructions is not None
        has_plugin = needs_plugin and bool(self.runtime.started_by_sdk or await self.known_plugin_folder())
        await restore_environment(self.runtime, thread_id)
        await sending.send(self.runtime, thread_id, prompt, self.restore_rules, has_plugin=has_plugin)

    async def steer(self, thread_id: str, prompt: Prompt) -> None:
        await routes.prompt(self.runtime, thread_id, json=prompts.body_of(prompt) | {"resume": False})

    async def interrupt(self, thread_id: str) -> None:
        await routes.interrupt(self.runtime, thread_id)

    async def interrupt_turn(self, turn: Turn) -> None:
        assert isinstance(turn, SessionTurn)
        if turn.awaits_prompt:  # The thread may be running another client's prompt, which must go on.
            await routes.cancel_inbox_item(self.runtime, turn.session_id, prompt_id := turn.prompts[-1])
            if not await self._has_message(turn.session_id, prompt_id):
                return
        await self.interrupt(turn.session_id)

    async def withdraw_unheard(self, turn: Turn) -> None:
        assert isinstance(turn, SessionTurn)
        for id in turn.undelivered:
            await routes.cancel_inbox_item(self.runtime, turn.session_id, id)

    async def runs_elsewhere(self, turn: Turn) -> bool:
        assert isinstance(turn, SessionTurn)
        for message in reversed(turn.delivered.values()):
            if server := prompts.server_of(message):
                return await other_server.is_running(self.runtime, server, message["time"]["created"] / 1000)
        return False

    async def statuses(self) -> Mapping[str, ThreadStatus]:
        return dict.fromkeys(await routes.active_sessions(self.runtime), ThreadStatus(True))

    def subscribe(self) -> Subscription[Json]:
        return self.runtime.subscribe(routes.events.call(), {"max_retries": 0})

    def is_heartbeat(self, event: Json) -> bool:
        return False  # The server's heartbeat is a comment.

    def session_of(self, event: Json) -> str | None:
        return reader.session_of(event)

    async def read_turn(self, turn: Turn, on_progress: Callable[[], object], *, is_past: bool = False) -> None:
        assert isinstance(turn, SessionTurn)
        # The inbox is read first, because a message moves from there to the history.
        waiting = [] if is_past else await routes.inbox(self.runtime, turn.session_id)
        read: set[str] = set()
        while unread := [session for session in turn.sessions if session not in read]:
            read.add(session := unread[0])
            first_page = max(len(turn.steps) + 4, SOURCES.smallest_turn_page)
            if session == turn.session_id:
                if turn.delivered or await self._has_message(session, turn.prompts[0]):
                    messages = await history.messages_since(self.runtime, session, turn.prompts[0], first_page)
                    turn.restore(session, history.first_turn(messages) if is_past else messages)
                    await self.read_checks(turn)
                for item in waiting:
                    turn.note_waiting(item["id"], item, item["time"]["created"])
            else:
                with suppress(NotFoundError):  # The model may have named a sub-agent that does not exist.
                    turn.restore(session, await history.messages_since(self.runtime, session, None, first_page))
            if any(call.origin.tool == "task" and call.session_id == session for call in turn.calls.values()):
                for child in await self._children(session):
                    turn.adopt(child["id"], session, child["time"]["created"])
            on_progress()

    async def read_checks(self, turn: Turn) -> None:
        assert isinstance(turn, SessionTurn)
        turn.restore_checks((await self.read_thread(turn.session_id)).metadata)

    async def store_checks(self, turn: Turn, record: CheckRecord) -> None:
        assert isinstance(turn, SessionTurn)
        name = checks.record_name(turn.delivered[turn.prompts[0]])
        await self.update_metadata(turn.session_id, {name: record.to_json()})

    async def stored_turns(self, thread_id: str) -> AsyncIterator[StoredTurn]:
        metadata = (await self.read_thread(thread_id)).metadata
        async for messages in history.messages_by_turn(self.runtime, thread_id):
            yield history.StoredMessages(thread_id, self.known_models, messages, metadata)

    async def compact(self, thread_id: str, model: str | None) -> Compaction | None:
        runtime, id = self.runtime, self.prompt_id(time.time())
        if await self.newest_turn(thread_id) is None:
            return None
        if model:
            await sending.apply_model(runtime, await routes.session(runtime, thread_id), PromptSettings(model=model))
        await routes.compact(runtime, thread_id, json={"id": id})
        await routes.wait(runtime.with_options(timeout=None), thread_id)
        try:
            message = await routes.message(runtime, thread_id, id)
        except NotFoundError as error:
            await routes.cancel_inbox_item(runtime, thread_id, id)
            raise TurnFailedError("the thread was not compacted: the server made no summary") from error
        # Defect: the server reports success whether or not the summary was made, so only the message tells.
        if message["status"] == "completed":
            return Compaction(message["summary"], usage_of(message), message)
        if (failure := message.get("error")) and failure["type"] == "compaction.unavailable":
            return None
        reason = reader.error_text(failure) if failure else "the server stopped before it had the summary"
        raise TurnFailedError(f"the thread was not compacted: {reason}")

    # Approvals and questions

    async def open_approvals(self) -> list[ServerRequest]:
        return [reader.approval_of(raw) for raw in await routes.permissions(self.runtime)]

    async def open_questions(self) -> list[ServerRequest]:
        return [reader.question_of(raw) for raw in await routes.forms(self.runtime)]

    def kind_of(self, request: ServerRequest, tool: str) -> RequestKind:
        if tool in ("task", "skill", "todowrite"):
            return "other"
        # An MCP server named "apply" may have a tool named "patch". It asks under that name, where the real one edits.
        return "tool" if "_" in tool and request.permission == tool else calls.KINDS.get(tool, "tool")

    async def send_answer(self, answer: Answer) -> None:
        # Defect: a refusal without a message ends the turn, and leaves no record that it has ended.
        ids, reason = (answer.session_id, answer.request_id), answer.denial or "Denied."
        if not answer.is_question:
            # The decision `always` would be stored for the project, and cover other sessions too.
            decision = {"decision": "once"} if answer.denial is None else {"decision": "reject", "message": reason}
            await routes.reply_permission(self.runtime, *ids, json=decision)
        elif answer.answers is None:
            await routes.cancel_form(self.runtime, *ids, message=reader.DECLINED + reason)
        else:
            fields = (await routes.form(self.runtime, *ids))["fields"]
            await routes.reply_form(self.runtime, *ids, json={"answer": reader.form_answer(fields, answer.answers)})


def _blank_agent_stands_for(agent: Json, agents: list[Json]) -> bool:
    """Whether the server has the agent without a prompt, and it may do just what this agent may."""
    return any(each["id"] == BLANK_AGENT and _powers(each) == _powers(agent) for each in agents)


def _powers(agent: Json) -> object:
    rules = agent["permissions"]
    may_ask = next((each["effect"] for each in reversed(rules) if each["action"] in ("*", "question")), None)
    others = [each for each in rules if each["action"] != "question"]
    return others, may_ask, agent.get("model"), agent.get("steps"), agent.get("request")
