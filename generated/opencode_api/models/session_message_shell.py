from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageShell(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "command": "command",
        "shell_id": "shellID",
        "status": "status",
        "time": "time",
        "exit": "exit",
        "metadata": "metadata",
        "output": "output",
    }

    id: str
    type: Literal["shell"] = "shell"
    command: str
    shell_id: str
    status: Literal["running", "exited", "timeout", "killed"] | str
    time: _models.SessionMessageShellTime
    exit: float | None = None
    metadata: dict[str, Any] | None = None
    output: _models.SessionMessageShellOutput | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageShell")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionMessageShell.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageShell.type")
        value = data.get("command")
        self.command = value if type(value) is str else mismatch(value, "SessionMessageShell.command")
        value = data.get("shellID")
        self.shell_id = value if type(value) is str else mismatch(value, "SessionMessageShell.shell_id")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "SessionMessageShell.status")
        value = data.get("time")
        self.time = _models.SessionMessageShellTime.from_dict(value)
        value = data.get("exit")
        self.exit = value if type(value) in NUMBER or value is None else mismatch(value, "SessionMessageShell.exit")
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SessionMessageShell.metadata")
        )
        value = data.get("output")
        self.output = None if value is None else _models.SessionMessageShellOutput.from_dict(value)
        return self
