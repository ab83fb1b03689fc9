"""One model call and the text that it streams."""

from __future__ import annotations

from attrs import define, field

from .._values.wire import Json


@define
class Passage:
    """A text or reasoning part. Its methods return what is new, so that the pieces add up to the whole, once.

    The servers replay no delta. So after a lost connection the deltas that follow are useless, unless they carry
    the whole text so far, and the rest of the text comes with the part's end.
    """

    kind: str
    intact: bool = False
    ended: bool = False
    pieces: list[str] = field(factory=list)
    stored: str | None = None

    @property
    def text(self) -> str:
        streamed = "".join(self.pieces)
        return streamed if self.stored is None or self.stored.strip() == streamed.strip() else self.stored

    def begin(self) -> None:
        self.intact = not self.pieces

    def add(self, delta: str, so_far: str | None = None) -> str:
        if so_far is not None:
            streamed = "".join(self.pieces)
            self.intact, delta = so_far.startswith(streamed), so_far[len(streamed) :]
        if self.ended or not self.intact:
            return ""
        self.pieces.append(delta)
        return delta

    def end(self, whole: str) -> str:
        if self.ended:
            return ""
        self.ended, self.stored = True, whole or None
        streamed = "".join(self.pieces)
        if not whole.startswith(streamed):
            streamed = streamed.lstrip()
        rest = whole[len(streamed) :] if whole.startswith(streamed) else ""
        self.pieces.append(rest)
        return rest


@define
class Step:
    """An assistant message. `speaks` is false for a sub-agent's, and for a summary that compacts the history."""

    info: Json
    speaks: bool
    passages: dict[str, Passage] = field(factory=dict)
    called_tools: bool = False
    ended: bool = False
    reason: str | None = None

    @property
    def finish(self) -> str | None:
        return self.info.get("finish") or self.reason

    @property
    def error(self) -> Json | None:
        return self.info.get("error")

    @property
    def completed(self) -> bool:
        return bool(self.info.get("time", {}).get("completed"))

    @property
    def goes_on(self) -> bool:
        """Whether another model call follows this one, unless something stops the turn."""
        if self.error:
            return self.error.get("name") == "ContextOverflowError"  # the server then compacts the history
        return self.called_tools or self.finish in (None, "tool-calls", "unknown")

    def text(self, kind: str = "text") -> str:
        """What the step said. An attempt that the server gave up and repeated leaves a passage that never ends."""
        passages = [passage for passage in list(self.passages.values()) if passage.kind == kind]
        return "".join(passage.text for passage in passages if passage.ended or passage is passages[-1])


def error_text(error: Json) -> str:
    """The reason in a message's or an event's `error`."""
    text = str((error.get("data") or {}).get("message") or error.get("name") or error)
    if text.startswith("Model not found"):  # both servers also say this of a real model whose key they lack
        return f"{text} If the name is right, set the provider's API key before the server starts."
    return text
