"""The part of a backend that is the same for OpenCode 1 and OpenCorvus."""

from __future__ import annotations

import os
import re
import time
from abc import abstractmethod
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar

from ..._core.sources import SOURCES
from ..._policy.secret_files import is_secret
from ..._values.attachments import NOTE
from ..._values.checks import RECORD, CheckRecord
from ..._values.events import Compaction
from ..._values.tool_names import is_slot_rule, rules_for
from ..._values.wire import Json, model_reference
from ...errors import InternalServerError, NotFoundError, TurnFailedError, UnsupportedError
from .. import plugin
from ..interface import Backend
from ..keys import stored_record
from ..secret_search import DEPENDENCIES, has_credential, local_secrets
from ..server_files import in_server_folder
from ..values import TextMatches, ThreadStatus
from . import routes
from .history import MessageKeyLookup, StoredMessages, messages_back_to, messages_by_turn, split_turns
from .reader import Reader, model_of, session_of, status_of
from .turn import MessageTurn, is_marked

if TYPE_CHECKING:
    from pathlib import Path

    from ..._core.streams import Subscription
    from ..._values.models import Model
    from ..._values.thread_settings import ThreadSettings
    from ...types import Project
    from ..keys import KeyLookup
    from ..turn import StoredTurn, Turn
    from ..values import Answer, Prompt, PromptPart, ServerRequest, StoredThread

UNTITLED = re.compile(r"(New|Child) session - [\d-]+T[\d:.]+Z")
"""Matches the title that a server gives a session until a model has made one."""


def permissions_of(tools: Sequence[str]) -> list[str]:
    """The names under which rules cover these tools. One rule covers every tool that changes a file."""
    return sorted({*tools, *("edit" for tool in tools if tool in ("write", "patch", "apply_patch", "multiedit"))})


def rule(permission: str, action: str, pattern: str = "*") -> Json:
    return {"permission": permission, "pattern": pattern, "action": action}


def own_rules(thread: StoredThread, settings: ThreadSettings) -> list[Json]:
    """Return the rules that a session was created with. Those for the allow-list and for Python tools are the SDK's."""
    if settings.allowed_tools is not None:
        return []
    return [entry for entry in thread.raw.get("permission") or () if not is_slot_rule(entry)]


class MessageBackend(Backend):
    """A server that stores a thread as messages with parts.

    Attributes:
        reader: Reads the server's JSON.
        unarchived: The archive time that undoes archiving.
    """

    reader: ClassVar[Reader]
    unarchived: ClassVar[int | None]

    # Guards

    async def config_in_force(self) -> Json:
        config: Json = await routes.config(self.runtime)
        return config

    async def plugin_folder(self) -> Path | None:
        return plugin.registrations_folder(await self.runtime.line(), await routes.config(self.runtime))

    async def guard_without_plugin(self, thread_id: str | None, attributes: str, *, may_run_commands: bool) -> None:
        if not may_run_commands or plugin.is_listed(await routes.config(self.runtime)):
            return
        for each in (await routes.providers(self.runtime))["providers"]:
            # A provider that the config mentions is reported as coming from there, wherever its key came from.
            if each.get("source") == "env" or (each.get("source") == "config" and each.get("env") and each.get("key")):
                raise UnsupportedError(
                    f"cannot keep the key of {each['id']!r} from the agent's commands, because this server has it in "
                    "its environment and does not run the SDK's plugin. Use OpenCorvus.embedded(), add the URL from "
                    "opencorvus.install_plugin() to the server's config, or unset the variable and give the server its "
                    'key in a file or with `auth login`. To accept this, give the client approvals="allow"'
                )

    # Projects

    async def project_folder(self) -> str:
        return self.runtime.directory or await self.reported_folder()

    async def reported_folder(self) -> str:
        """Ask the server how it spells the path of the project's folder."""
        return str((await routes.path(self.runtime))["directory"])

    async def open_project(self) -> None:
        await routes.agents(self.runtime)

    async def list_folder(self) -> list[str]:
        return [entry["name"] for entry in await routes.files(self.runtime, path=".")]

    async def secret_files(self, directory: str) -> list[str]:
        runtime = self.runtime.with_options(directory=directory)
        if runtime.settings.is_loopback and os.path.isdir(directory):
            return await runtime.io.offload(lambda: list(local_secrets(directory)))
        found, folders = [], [""]
        for folder in folders:  # No route lists a whole tree.
            for entry in await routes.files(runtime, path=folder or "."):
                path = folder + entry["name"]
                if entry["type"] != "directory":
                    found += [path] if is_secret(path) else []
                elif entry["name"] not in (*DEPENDENCIES, ".git") and not in_server_folder(path):
                    folders.append(f"{path}/")
        with suppress(NotFoundError):  # Not every server lists the folder of git.
            if has_credential((await routes.read_file(runtime, path=".git/config"))["content"]):
                found.append(".git/config")
        return found

    async def release_project(self) -> None:
        await routes.dispose_project(self.runtime)

    async def current_project(self) -> Project:
        return await self.runtime.api.project.current()

    async def find_files(self, query: str, limit: int) -> list[str]:
        return await self.runtime.api.find.files(query=query, type="file", limit=limit)

    async def find_text(self, pattern: str) -> TextMatches:
        matches = await self.runtime.api.find.text(pattern=pattern)
        lines = [(match.path.text, int(match.line_number), match.lines.text) for match in matches]
        return TextMatches(lines, self.search_was_cut([path for path, _, _ in lines]))

    @abstractmethod
    def search_was_cut(self, paths: Sequence[str]) -> bool:
        """Whether a text search that gave these hits, one path for each, may have left some out."""

    # Models, modes and tools

    async def models(self) -> list[Model]:
        providers = (await routes.providers(self.runtime))["providers"]
        return [model_of(f"{each['id']}/{name}", raw) for each in providers for name, raw in each["models"].items()]

    async def default_model(self) -> str | None:
        model: str | None = (await routes.config(self.runtime)).get("model")
        return model

    async def modes(self) -> list[str]:
        return [agent["name"] for agent in await routes.agents(self.runtime) if self._is_mode(agent)]

    def _is_mode(self, agent: Json) -> bool:
        return not agent.get("hidden") and agent.get("mode") != "subagent"

    async def unknown_tools(self, names: set[str]) -> tuple[list[str], list[str]]:
        built_in = await routes.tool_ids(self.runtime)
        unknown = sorted(names.difference(built_in))
        for server in await routes.mcp_status(self.runtime) if unknown else ():
            prefix = re.sub(r"[^\w-]", "_", server, flags=re.ASCII)
            unknown = [name for name in unknown if not re.fullmatch(rf"{prefix}_[\w-]+", name)]
        return unknown, sorted(built_in)

    # Threads

    async def create_thread(self, title: str, settings: ThreadSettings, tool_slot: str) -> StoredThread:
        body = await self._session_body(settings.allowed_tools)
        body["permission"] += rules_for(tool_slot)
        body |= {"title": title, "metadata": settings.metadata()}
        return self.reader.thread(await routes.create_session(self.runtime, json=body))

    @abstractmethod
    async def _session_body(self, allowed_tools: Sequence[str] | None) -> Json:
        """What `session.create` needs besides a title. `permission` holds the rules of the allow-list."""

    async def read_thread(self, thread_id: str) -> StoredThread:
        return self.reader.thread(await routes.session(self.runtime, thread_id))

    async def last_mode(self, thread_id: str, usual: str | None) -> str | None:
        newest = await routes.messages(self.runtime, thread_id, limit=1)
        if newest and newest[0]["info"].get("agent") == "compaction":
            newest = [await routes.message(self.runtime, thread_id, newest[0]["info"]["parentID"])]
        return newest[0]["info"].get("agent") if newest else None

    async def update_metadata(self, thread_id: str, records: Json) -> None:
        metadata = (await self.read_thread(thread_id)).metadata | records
        await routes.update_session(self.runtime, thread_id, json={"metadata": metadata})

    async def _messages_before(self, thread_id: str, before: str | None) -> list[Json]:
        """The messages that a fork copies."""
        messages: list[Json] = await routes.messages(self.runtime, thread_id)
        ids = [message["info"]["id"] for message in messages]
        if before is not None and before not in ids:
            raise ValueError(f"thread {thread_id} has no turn {before!r}")
        return messages if before is None else messages[: ids.index(before)]

    async def sub_agents_of(self, session_id: str) -> list[str]:
        children = await routes.children(self.runtime, session_id)
        return [child["id"] for child in children if self.reader.is_sub_agent(child)]

    async def archive_thread(self, thread_id: str, archived: bool) -> StoredThread:
        change = {"time": {"archived": time.time_ns() // 10**6 if archived else self.unarchived}}
        return self.reader.thread(await routes.update_session(self.runtime, thread_id, json=change))

    async def delete_thread(self, thread_id: str) -> None:
        await routes.delete_session(self.runtime, thread_id)

    # Turns

    def key_lookup(self, thread: StoredThread, name: str, parts: Sequence[PromptPart]) -> KeyLookup:
        return MessageKeyLookup(self, thread, name, parts)

    def new_turn(self, thread_id: str) -> MessageTurn:
        return MessageTurn(self.reader, thread_id, self.known_models)

    def _prompt_body(self, prompt: Prompt) -> Json:
        parts, settings = [part.to_json() for part in prompt.parts], prompt.settings
        records = stored_record(prompt.key) if prompt.key else {}
        if records := records | ({RECORD: prompt.checks.to_json()} if prompt.checks else {}):
            if parts[0]["type"] != "text":  # Only a text part has metadata.
                parts.insert(0, {"type": "text", "text": "", "ignored": True, "metadata": {NOTE: True}})
            parts[0]["metadata"] = parts[0].get("metadata", {}) | records
        body = {
            "agent": settings.agent,
            "messageID": prompt.id,
            "parts": parts,
            "system": settings.instructions,
            "model": settings.model and model_reference(settings.model),
            "variant": settings.variant,
            "format": settings.output_schema and {"type": "json_schema", "schema": settings.output_schema},
        }
        return {name: value for name, value in body.items() if value}

    async def interrupt(self, thread_id: str) -> None:
        await routes.abort(self.runtime, thread_id)

    async def statuses(self) -> Mapping[str, ThreadStatus]:
        return {id: status_of(status, status) for id, status in (await routes.statuses(self.runtime)).items()}

    def subscribe(self) -> Subscription[Json]:
        return self.runtime.subscribe(routes.events.call(), {"max_retries": 0})

    def is_heartbeat(self, event: Json) -> bool:
        return event.get("type") == "server.heartbeat"

    def session_of(self, event: Json) -> str | None:
        return session_of(event)

    async def read_turn(self, turn: Turn, on_progress: Callable[[], object], *, is_past: bool = False) -> None:
        assert isinstance(turn, MessageTurn)

        def reaches_prompt(messages: list[Json]) -> bool:
            return any(message["info"]["id"] == turn.prompts[0] for message in messages)

        read: set[str] = set()
        while unread := [session for session in turn.sessions if session not in read]:
            read.add(session := unread[0])
            if session == turn.session_id:
                limit = max(len(turn.steps) + 4, SOURCES.smallest_turn_page)
                messages = await messages_back_to(self.runtime, session, reaches_prompt, limit)
                if is_past:
                    messages = [each for group in split_turns(messages) if reaches_prompt(group) for each in group]
                turn.restore(messages)
            else:
                turn.restore(await routes.messages(self.runtime, session))
            if any(call.name == self.features.delegate_tool for call in turn.calls.values()):
                for child in await routes.children(self.runtime, session):
                    turn.adopt(child)
            on_progress()

    async def read_checks(self, turn: Turn) -> None:
        assert isinstance(turn, MessageTurn)
        turn.restore([await routes.message(self.runtime, turn.session_id, turn.prompts[0])])

    async def store_checks(self, turn: Turn, record: CheckRecord) -> None:
        parts = (await routes.message(self.runtime, turn.session_id, turn.prompts[0]))["parts"]
        texts = [part for part in parts if part["type"] == "text"]
        if not (part := next((part for part in texts if is_marked(part, RECORD)), next(iter(texts), None))):
            raise UnsupportedError("cannot store the check, because the turn's prompt has no text")
        await self._add_to_metadata(part, {RECORD: record.to_json()})

    async def _add_to_metadata(self, part: Json, records: Json) -> None:
        changed = part | {"metadata": (part.get("metadata") or {}) | records}
        await routes.update_part(self.runtime, part["sessionID"], part["messageID"], part["id"], json=changed)

    async def stored_turns(self, thread_id: str) -> AsyncIterator[StoredTurn]:
        async for messages in messages_by_turn(self.runtime, thread_id):
            yield StoredMessages(self.reader, self.new_turn, messages)

    async def compact(self, thread_id: str, model: str | None) -> Compaction | None:
        before = await self._replay_newest(thread_id)
        if before.last is None or (before.last.summary and not before.last.error):
            return None
        refusal = None
        try:
            await routes.summarize(self.runtime, thread_id, json=model_reference(model or before.last.model or ""))
        except InternalServerError as error:
            refusal = error
        after = await self._replay_newest(thread_id)
        if (step := after.last) and step.summary and step.id not in before.steps:
            if step.error:
                raise TurnFailedError(f"the thread was not compacted: {step.error.message}") from refusal
            for event in after.take_events():
                if isinstance(event, Compaction) and event.raw["id"] == step.id:
                    return event
        cause = (await self.statuses()).get(thread_id, ThreadStatus()).error
        if self._had_nothing_to_compact(cause):
            return None
        reason = cause or refusal or "the server made no summary"
        raise TurnFailedError(f"the thread was not compacted: {reason}") from refusal

    async def _replay_newest(self, thread_id: str) -> Turn:
        stored = await self.newest_turn(thread_id)
        return stored.replay() if stored else self.new_turn(thread_id)

    def _had_nothing_to_compact(self, cause: str | None) -> bool:
        """Whether an error only says that the history is too short for a summary."""
        return False

    # Approvals and questions

    async def open_approvals(self) -> list[ServerRequest] | None:
        return [self.reader.request(raw) for raw in await routes.permissions(self.runtime)]

    async def open_questions(self) -> list[ServerRequest]:
        return [self.reader.request(raw) for raw in await routes.questions(self.runtime)]

    async def send_answer(self, answer: Answer) -> None:
        if not answer.is_question:
            await routes.reply_permission(self.runtime, answer.request_id, json=self.decision(answer.denial))
        elif answer.answers is None:
            await routes.reject_question(self.runtime, answer.request_id, json={})
        else:
            await routes.reply_question(self.runtime, answer.request_id, json={"answers": answer.answers})

    @abstractmethod
    def decision(self, denial: str | None) -> Json:
        """The body that allows a request once, or denies it with this reason."""
