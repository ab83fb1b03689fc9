"""Turns OpenCode 2's JSON into the SDK's values. Nothing here has state or does I/O."""

from __future__ import annotations

import re

from ..._values.approvals import Option, Question, QuestionRequest
from ..._values.events import ModelRetry
from ..._values.models import Model
from ..._values.results import CallOrigin, ToolCall
from ..._values.thread_settings import METADATA_KEY, stored_settings
from ..._values.tool_names import local_name, slot_from
from ..._values.wire import Json
from ..plugin import DENIAL_PREFIX, as_written
from ..readings import changed_lines, exit_code_of, is_outage, price_of, written_paths
from ..turn import StepError
from ..values import RequestClosed, ServerRequest, StoredThread
from .names import manual_input, manual_tool

DECLINED = "The user dismissed this question: "
"""Starts the error of a question that the SDK declined. The server stores the error, so later readers find it."""

_WRITTEN = re.compile(r"\A(?:Created|Wrote) file successfully: (.+)")
_IMPORTED_DENIAL = "The user rejected permission[^:]*: "  # This is in the calls that were imported from OpenCode 1.
_DENIAL = re.compile(f"(?:{re.escape(DECLINED)}|{re.escape(DENIAL_PREFIX)}|{_IMPORTED_DENIAL})(.*)", re.DOTALL)
_OUTAGES = ("provider.transport", "provider.internal", "provider.rate-limit", "provider.timeout")
# A model's other fields, and those of its variants, hold the provider's API key and headers.
_PUBLIC_MODEL_FIELDS = (
    *("id", "modelID", "providerID", "canonical", "type", "family", "name", "package"),
    *("capabilities", "time", "cost", "status", "enabled", "limit"),
)


def thread_of(session: Json) -> StoredThread:
    metadata, parent, origin = session.get("metadata") or {}, session.get("parentID"), session.get("fork") or {}
    if (parent or origin) and (settings := stored_settings(metadata)):
        # The server copies a session's metadata to its forks and sub-agents, but a key belongs to one thread.
        metadata = metadata | {METADATA_KEY: {name: value for name, value in settings.items() if name != "key"}}
    return StoredThread(
        id=session["id"],
        directory=session["location"]["directory"],
        title=str(session.get("title") or ""),
        created=session["time"]["created"] / 1000,
        updated=session["time"]["updated"] / 1000,
        archived=bool(session["time"].get("archived")),
        parent_id=parent or origin.get("sessionID"),
        is_sub_agent=bool(parent),
        metadata=metadata,
        tool_slot=slot_from(session["id"]) if stored_settings(metadata) else None,
        raw=session,
    )


def session_of(event: Json) -> str | None:
    """The session that an event is about. A new session counts as news about its parent."""
    data = event.get("data")
    if not isinstance(data, dict):
        return None
    if event.get("type") == "session.created":
        return data.get("parentID")
    subject = form if isinstance(form := data.get("form"), dict) else data
    return subject.get("sessionID")


def call_id(step_id: str, block: Json) -> str:
    """The id of a `ToolCall`. The model's own id is not enough, because some models use the same one in every step."""
    return f"{step_id}:{block['id']}"


def is_whole_call(block: Json) -> bool:
    """Whether the model finished writing a call. A reply that broke off leaves half a call, which never runs."""
    state = block["state"]
    if state["status"] == "error" and "ran" not in block["time"] and not state["input"]:
        return not state["error"]["type"].startswith(("provider.", "aborted"))
    return bool(state["status"] != "streaming")


def tool_call(session_id: str, step_id: str, block: Json) -> ToolCall:
    """Read a tool block of an assistant message."""
    state, times, tool = block["state"], block.get("time") or {}, manual_tool(block["name"])
    given, failure = state.get("input"), state["error"] if state["status"] == "error" else None
    texts = [piece["text"] for piece in state.get("content") or () if piece["type"] == "text"]
    # The `write` tool names its file only in its output.
    reported = _WRITTEN.findall("\n".join(texts)) if tool == "write" else []
    metadata = state.get("metadata") or {}
    origin = CallOrigin(
        tool=tool,
        call_id=block["id"],
        step_id=step_id,
        started=times.get("ran", times.get("created", 0)) / 1000,
        ended=times["completed"] / 1000 if "completed" in times else None,
        denial=_denial(failure) if failure else None,
        written_paths=(*written_paths(state.get("metadata") or {}), *reported),
        changed_lines=changed_lines(state.get("metadata") or {}),
        sub_agent=metadata.get("sessionID") if tool == "task" else None,
    )
    return ToolCall(
        id=call_id(step_id, block),
        name=local_name(tool),
        input=as_written(tool, manual_input(tool, given)) if isinstance(given, dict) else {"input": given},
        status="error" if failure else "completed" if state["status"] == "completed" else "running",
        output="\n".join(texts) if state["status"] == "completed" else None,
        error=str(failure["message"]) if failure else None,
        session_id=session_id,
        raw=block,
        exit_code=exit_code_of(tool, metadata),
        origin=origin,
    )


def _denial(error: Json) -> str | None:
    if found := _DENIAL.fullmatch(error["message"]):
        return found[1]
    return str(error["message"]) if error["type"] == "permission.rejected" else None


def approval_of(raw: Json) -> ServerRequest:
    source, permission = raw.get("source") or {}, manual_tool(raw["action"])
    call = (source["messageID"], source["id"]) if "messageID" in source else None
    return ServerRequest(raw["id"], raw["sessionID"], raw, call, None, permission, permission == "external_directory")


def question_of(form: Json) -> ServerRequest:
    tool = (form.get("metadata") or {}).get("tool")
    questions = QuestionRequest(form["id"], tuple(map(_question, form["fields"])), form["sessionID"], form)
    call = (tool["messageID"], tool["id"]) if tool else None
    return ServerRequest(form["id"], form["sessionID"], form, call, questions)


def _question(field: Json) -> Question:
    options = (Option(each["label"], each["value"], each.get("description", "")) for each in field.get("options", ()))
    text = field.get("description") or field.get("title") or field["key"]
    return Question(text, field.get("title", ""), tuple(options), field["type"] == "multiselect")


def form_answer(fields: list[Json], answers: list[list[str]]) -> Json:
    """The answers to a form's fields, in the form that the server takes. A field with no answer is left out."""
    return {
        field["key"]: values if field["type"] == "multiselect" else ", ".join(values)
        for field, values in zip(fields, answers, strict=True)
        if values
    }


def request_news(event: Json) -> ServerRequest | RequestClosed | None:
    """The request that an event opens or closes, if it does."""
    kind, data = event["type"], event["data"]
    if kind == "permission.asked":
        return approval_of(data)
    if kind == "permission.replied":
        return RequestClosed(data["requestID"], data["reply"] != "reject")
    if kind == "form.created":
        return question_of(data["form"])
    return RequestClosed(data["id"], kind == "form.replied") if kind in ("form.replied", "form.cancelled") else None


def error_text(error: Json) -> str:
    """The reason in the `error` of a message or an event."""
    text = str(error.get("message") or error["type"])
    if error["type"].endswith("output-limit"):
        return f"the answer was cut off at the model's limit of output tokens: {text}"
    if error["type"] == "provider.no-route":  # The server also says this of a real model whose key it lacks.
        return f"{text}. If the name is right, set the provider's API key before the server starts."
    return text


def step_error(error: Json) -> StepError:
    kind, status = str(error["type"]), error.get("status") or 0
    is_down = kind in _OUTAGES or is_outage(status, f"{error.get('message')} {error.get('response')}")
    return StepError(
        kind,
        error_text(error),
        status if status >= 400 else None,  # A reply that broke off has the status 200.
        is_abort=kind == "aborted",
        is_outage=kind.startswith("provider.") and status != 401 and is_down,
        is_broken_reply=kind == "provider.invalid-output",
    )


def retry_of(retry: Json, raw: Json) -> ModelRetry:
    """Read a scheduled retry. The server counts the first call as attempt 1, where the SDK counts only retries."""
    return ModelRetry(retry["attempt"] - 1, error_text(retry["error"]), retry["at"] / 1000, raw)


def model_name(reference: Json | None) -> str | None:
    """Read the model of a session, a message or an agent as `provider/model`."""
    return f"{reference['providerID']}/{reference['id']}" if reference else None


def model_of(raw: Json) -> Model:
    id, limit, variants = f"{raw['providerID']}/{raw['id']}", raw["limit"], [each["id"] for each in raw["variants"]]
    usual = next((cost for cost in raw["cost"] if not cost.get("tier")), None)
    tiers = {cost["tier"]["size"]: price_of(cost) for cost in raw["cost"] if cost.get("tier")}
    public = {name: raw[name] for name in _PUBLIC_MODEL_FIELDS if name in raw}
    return Model(
        id=id,
        name=raw.get("name") or id,
        context_limit=limit.get("context") or None,
        output_limit=limit.get("output") or None,
        price=price_of(usual) if usual else None,
        long_context_price=tiers.get(200_000),
        variants=tuple(variants),
        raw=public | {"variants": [{"id": variant} for variant in variants]},
        inputs=tuple(raw["capabilities"]["input"]),
        price_tiers=tuple(tiers.items()),
    )
