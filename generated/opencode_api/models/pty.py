from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Pty(Model):
    _wire: ClassVar = {
        "id": "id",
        "args": "args",
        "command": "command",
        "cwd": "cwd",
        "pid": "pid",
        "status": "status",
        "title": "title",
        "exit_code": "exitCode",
    }

    id: str
    args: list[str]
    command: str
    cwd: str
    pid: int
    status: Literal["running", "exited"] | str
    title: str
    exit_code: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Pty")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "Pty.id")
        value = data.get("args")
        self.args = (
            [item if type(item) is str else mismatch(item, "Pty.args") for item in value]
            if type(value) is list
            else mismatch(value, "Pty.args")
        )
        value = data.get("command")
        self.command = value if type(value) is str else mismatch(value, "Pty.command")
        value = data.get("cwd")
        self.cwd = value if type(value) is str else mismatch(value, "Pty.cwd")
        value = data.get("pid")
        self.pid = value if type(value) in NUMBER else mismatch(value, "Pty.pid")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "Pty.status")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "Pty.title")
        value = data.get("exitCode")
        self.exit_code = value if type(value) in NUMBER or value is None else mismatch(value, "Pty.exit_code")
        return self
