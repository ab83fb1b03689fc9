"""Joins the pieces in which a model's text arrives."""

from __future__ import annotations

from attrs import define, field


def whole_characters(text: str) -> tuple[str, str]:
    """Split off half a character at the end. The servers count in UTF-16, so an emoji can come in two pieces."""
    end = len(text) - ("\ud800" <= text[-1:] <= "\udbff")
    return text[:end].encode("utf-16", "surrogatepass").decode("utf-16", "replace"), text[end:]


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
    half: str = ""

    @property
    def text(self) -> str:
        streamed = "".join(self.pieces)
        return streamed if self.stored is None or self.stored.strip() == streamed.strip() else self.stored

    def begin(self) -> None:
        self.intact = not self.pieces

    def add(self, delta: str, so_far: str | None = None) -> str:
        if so_far is not None:
            streamed, so_far = "".join(self.pieces), whole_characters(so_far)[0]
            self.intact, delta = so_far.startswith(streamed), so_far[len(streamed) :]
        if self.ended or not self.intact:
            return ""
        delta, self.half = whole_characters(self.half + delta)
        self.pieces.append(delta)
        return delta

    def end(self, whole: str) -> str:
        if self.ended:
            return ""
        whole = whole_characters(whole)[0]
        self.ended, self.stored = True, whole or None
        streamed = "".join(self.pieces)
        if not whole.startswith(streamed):
            streamed = streamed.lstrip()
        rest = whole[len(streamed) :] if whole.startswith(streamed) else ""
        self.pieces.append(rest)
        return rest
