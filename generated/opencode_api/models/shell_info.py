from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ShellInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "command": "command",
        "cwd": "cwd",
        "file": "file",
        "metadata": "metadata",
        "shell": "shell",
        "status": "status",
        "time": "time",
        "exit": "exit",
        "pid": "pid",
        "signal": "signal",
    }

    id: str
    command: str
    cwd: str
    file: str
    metadata: dict[str, Any]
    shell: str
    status: Literal["running", "exited", "timeout", "killed"] | str
    time: _models.ShellInfoTime
    exit: float | None = None
    pid: int | None = None
    signal: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ShellInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ShellInfo.id")
        value = data.get("command")
        self.command = value if type(value) is str else mismatch(value, "ShellInfo.command")
        value = data.get("cwd")
        self.cwd = value if type(value) is str else mismatch(value, "ShellInfo.cwd")
        value = data.get("file")
        self.file = value if type(value) is str else mismatch(value, "ShellInfo.file")
        value = data.get("metadata")
        self.metadata = value if type(value) is dict else mismatch(value, "ShellInfo.metadata")
        value = data.get("shell")
        self.shell = value if type(value) is str else mismatch(value, "ShellInfo.shell")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ShellInfo.status")
        value = data.get("time")
        self.time = _models.ShellInfoTime.from_dict(value)
        value = data.get("exit")
        self.exit = value if type(value) in NUMBER or value is None else mismatch(value, "ShellInfo.exit")
        value = data.get("pid")
        self.pid = value if type(value) in NUMBER or value is None else mismatch(value, "ShellInfo.pid")
        value = data.get("signal")
        self.signal = value if type(value) is str or value is None else mismatch(value, "ShellInfo.signal")
        return self
