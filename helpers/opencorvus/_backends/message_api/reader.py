"""Reads the JSON that OpenCode 1 and OpenCorvus have in common. A subclass for each server reads what differs."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod

from ..._values.approvals import Option, Question, QuestionRequest
from ..._values.events import ModelRetry
from ..._values.models import Model
from ..._values.results import CallOrigin, ToolCall
from ..._values.tool_names import local_name, slot_in
from ..._values.wire import Json
from ..plugin import DENIAL_PREFIX, as_written
from ..readings import as_mapping, changed_lines, exit_code_of, is_outage, price_of, written_paths
from ..turn import StepError
from ..values import RequestClosed, ServerRequest, StoredThread, ThreadStatus

_DENIAL = re.compile(
    r"(?:The user rejected permission[^:]*|The operator denied this Tool call[^:]*|The user dismissed this question"
    # OpenCorvus names the plugin before the error that it threw.
    r"|(?:Plugin hook tool\.execute\.before failed for \S+: )?"
    rf"{re.escape(DENIAL_PREFIX.removesuffix(': '))})"
    r"(?:: (.*))?",
    re.DOTALL,
)
_OPENED = ("permission.asked", "question.asked")
_CLOSED = {
    "question.replied": True,
    "question.rejected": False,
    "question.expired": None,
    "question.abandoned": None,
    "permission.terminated": None,
}


class Reader(ABC):
    """Turns one server's JSON into the SDK's values. It has no state and does no I/O."""

    def thread(self, session: Json) -> StoredThread:
        return StoredThread(
            id=session["id"],
            directory=session["directory"],
            title=str(session["title"]),
            created=session["time"]["created"] / 1000,
            updated=session["time"]["updated"] / 1000,
            archived=bool(session["time"].get("archived")),
            parent_id=session.get("parentID"),
            is_sub_agent=self.is_sub_agent(session),
            metadata=session.get("metadata") or {},
            tool_slot=slot_in(session.get("permission")),
            raw=session,
        )

    def tool_call(self, part: Json) -> ToolCall:
        state = part["state"]
        error, given, times = self.tool_error(state), state.get("input"), state.get("time") or {}
        denial = _DENIAL.fullmatch(error or "")
        origin = CallOrigin(
            tool=part["tool"],
            call_id=part.get("callID", ""),
            step_id=part.get("messageID", ""),
            started=times.get("start", 0) / 1000,
            ended=times["end"] / 1000 if "end" in times else None,
            denial=(denial[1] or "The user denied this.") if denial else None,
            written_paths=written_paths(state.get("metadata") or {}),
            changed_lines=changed_lines(state.get("metadata") or {}),
            sub_agent=self.sub_agent_of(part),
        )
        return ToolCall(
            id=part["id"],
            name=local_name(part["tool"]),
            input=as_written(part["tool"], given) if isinstance(given, dict) else {"input": given},
            status="error" if error is not None else "completed" if state["status"] == "completed" else "running",
            output=state.get("output") if error is None else None,
            error=error,
            session_id=part["sessionID"],
            raw=part,
            exit_code=exit_code_of(part["tool"], state.get("metadata") or {}),
            origin=origin,
        )

    def request(self, raw: Json) -> ServerRequest:
        """Read an approval or a question, from an event or from the server's list."""
        id, session_id, call = raw["id"], raw["sessionID"], self.call_behind(raw)
        if "questions" in raw:
            questions = QuestionRequest(id, tuple(map(_question, raw["questions"])), session_id, raw)
            return ServerRequest(id, session_id, raw, call, questions)
        permission = self.permission_in(raw)
        return ServerRequest(id, session_id, raw, call, None, permission, permission == "external_directory")

    def request_news(self, event: Json) -> ServerRequest | RequestClosed | None:
        """The request that an event opens or closes, if it does."""
        kind, properties = event["type"], event["properties"]
        if kind in _OPENED:
            return self.request(properties)
        if kind == "permission.replied":
            answer = properties.get("decision") or properties.get("reply")
            return RequestClosed(properties["requestID"], None if answer is None else answer not in ("deny", "reject"))
        return RequestClosed(properties["requestID"], _CLOSED[kind]) if kind in _CLOSED else None

    @abstractmethod
    def tool_error(self, state: Json) -> str | None:
        """Why a call failed, if it did."""

    @abstractmethod
    def status_in(self, event: Json) -> Json | None:
        """The session status that an event announces, if it does."""

    @abstractmethod
    def sub_agent_of(self, part: Json) -> str | None:
        """The session to which a tool part delegated."""

    @abstractmethod
    def is_sub_agent(self, session: Json) -> bool: ...

    @abstractmethod
    def call_behind(self, request: Json) -> tuple[str, str] | None:
        """The ids of the message and of the call that raised an approval or a question."""

    @abstractmethod
    def permission_in(self, request: Json) -> str:
        """What an approval is about."""

    def delegating_step(self, session: Json) -> str | None:
        """The assistant message that started this session, if the session tells."""
        return None

    def only_loads_tools(self, part: Json) -> bool:
        """Whether a tool part only gets Python tools ready, so that it is not one of the run's calls."""
        return False

    def rejects_prompt(self, event: Json) -> bool:
        """Whether an event stands for the error reply to a prompt that does not block."""
        return False


def session_of(event: Json) -> str | None:
    """The session that an event is about. The creation of a session counts as an event of its parent."""
    properties = as_mapping(event.get("properties"))
    subject = as_mapping(properties.get("part") or properties.get("info"))
    if event.get("type") == "session.created":
        return subject.get("parentID")
    return properties.get("sessionID") or subject.get("sessionID")


def status_of(status: Json, raw: Json) -> ThreadStatus:
    """Read a session's status. `raw` is the event or the reply that carried it."""
    retry = None
    if status["type"] == "retry":
        retry = ModelRetry(int(status.get("attempt", 0)), status.get("message", ""), status.get("next", 0) / 1000, raw)
    return ThreadStatus(status["type"] not in ("idle", "terminal"), status.get("error"), retry)


def error_text(error: Json) -> str:
    """The reason in the `error` of a message or an event."""
    text = str((error.get("data") or {}).get("message") or error.get("name") or error)
    if text.startswith("Model not found"):  # Both servers also say this of a real model whose key they lack.
        return f"{text} If the name is right, set the provider's API key before the server starts."
    return text


def step_error(error: Json) -> StepError:
    name, data = str(error.get("name")), error.get("data") or {}
    status = data.get("statusCode") or 0
    details = str([value for key, value in data.items() if key != "responseHeaders"])  # Headers often name a region.
    is_down = data.get("isRetryable") or is_outage(status, details)
    return StepError(
        name,
        error_text(error),
        status or None,
        is_abort=name == "MessageAbortedError",
        is_outage=name in ("APIError", "UnknownError") and status != 401 and bool(is_down),
        is_overflow=name == "ContextOverflowError",
        # Defect: OpenCode's `continue_loop_on_deny` does not cover the request to repeat a call.
        is_denial="rejected permission" in details,
    )


def model_name(reference: Json) -> str | None:
    """Read the model of a message or of an agent as `provider/model`."""
    return f"{reference.get('providerID')}/{reference['modelID']}" if "modelID" in reference else None


def model_of(id: str, raw: Json) -> Model:
    cost, limit = raw.get("cost") or {}, raw.get("limit") or {}
    # OpenCode has no `available`: it gives zeros for a free model and for an unknown price alike.
    priced = cost.get("available", cost.get("input") or cost.get("output"))
    long_context = cost.get("experimentalOver200K")
    tiers = (each for each in cost.get("tiers") or () if each["tier"]["type"] == "context")
    inputs = (raw.get("capabilities") or {}).get("input") or {}
    return Model(
        id=id,
        name=raw.get("name") or id,
        context_limit=limit.get("context") or None,
        output_limit=limit.get("output") or None,
        price=price_of(cost) if priced else None,
        long_context_price=price_of(long_context) if priced and long_context else None,
        variants=tuple(raw.get("variants") or ()),
        raw=raw,
        inputs=tuple(kind for kind, reads in inputs.items() if reads),
        price_tiers=tuple((each["tier"]["size"], price_of(each)) for each in tiers),
    )


def _question(asked: Json) -> Question:
    options = tuple(
        Option(option["label"], option.get("value", option["label"]), option.get("description", ""))
        for option in asked.get("options", ())
    )
    return Question(asked["question"], asked.get("header", ""), options, bool(asked.get("multiple")))
