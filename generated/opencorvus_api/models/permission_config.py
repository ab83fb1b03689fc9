from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PermissionConfig(Model):
    _wire: ClassVar = {
        "bash": "bash",
        "doom_loop": "doom_loop",
        "edit": "edit",
        "external_code_search": "external_code_search",
        "external_directory": "external_directory",
        "glob": "glob",
        "list": "list",
        "lsp": "lsp",
        "question": "question",
        "read": "read",
        "search_code": "search_code",
        "skill": "skill",
        "task": "task",
        "todoread": "todoread",
        "todowrite": "todowrite",
        "webfetch": "webfetch",
        "websearch": "websearch",
    }

    bash: Literal["allow", "deny"] | str | dict[str, Literal["allow", "deny"] | str] | None = None
    doom_loop: Literal["allow", "deny"] | str | None = None
    edit: Literal["allow", "deny"] | str | dict[str, Literal["allow", "deny"] | str] | None = None
    external_code_search: Literal["allow", "deny"] | str | None = None
    external_directory: Literal["allow", "deny"] | str | dict[str, Literal["allow", "deny"] | str] | None = None
    glob: Literal["allow", "deny"] | str | dict[str, Literal["allow", "deny"] | str] | None = None
    list: Literal["allow", "deny"] | str | dict[str, Literal["allow", "deny"] | str] | None = None
    lsp: Literal["allow", "deny"] | str | dict[str, Literal["allow", "deny"] | str] | None = None
    question: Literal["allow", "deny"] | str | None = None
    read: Literal["allow", "deny"] | str | dict[str, Literal["allow", "deny"] | str] | None = None
    search_code: Literal["allow", "deny"] | str | dict[str, Literal["allow", "deny"] | str] | None = None
    skill: Literal["allow", "deny"] | str | dict[str, Literal["allow", "deny"] | str] | None = None
    task: Literal["allow", "deny"] | str | dict[str, Literal["allow", "deny"] | str] | None = None
    todoread: Literal["allow", "deny"] | str | None = None
    todowrite: Literal["allow", "deny"] | str | None = None
    webfetch: Literal["allow", "deny"] | str | None = None
    websearch: Literal["allow", "deny"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PermissionConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("bash")
        self.bash = (
            value
            if type(value) is str or value is None
            else {
                key: item if type(item) is str else mismatch(item, "PermissionConfig.bash")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "PermissionConfig.bash")
        )
        value = data.get("doom_loop")
        self.doom_loop = value if type(value) is str or value is None else mismatch(value, "PermissionConfig.doom_loop")
        value = data.get("edit")
        self.edit = (
            value
            if type(value) is str or value is None
            else {
                key: item if type(item) is str else mismatch(item, "PermissionConfig.edit")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "PermissionConfig.edit")
        )
        value = data.get("external_code_search")
        self.external_code_search = (
            value if type(value) is str or value is None else mismatch(value, "PermissionConfig.external_code_search")
        )
        value = data.get("external_directory")
        self.external_directory = (
            value
            if type(value) is str or value is None
            else {
                key: item if type(item) is str else mismatch(item, "PermissionConfig.external_directory")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "PermissionConfig.external_directory")
        )
        value = data.get("glob")
        self.glob = (
            value
            if type(value) is str or value is None
            else {
                key: item if type(item) is str else mismatch(item, "PermissionConfig.glob")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "PermissionConfig.glob")
        )
        value = data.get("list")
        self.list = (
            value
            if type(value) is str or value is None
            else {
                key: item if type(item) is str else mismatch(item, "PermissionConfig.list")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "PermissionConfig.list")
        )
        value = data.get("lsp")
        self.lsp = (
            value
            if type(value) is str or value is None
            else {
                key: item if type(item) is str else mismatch(item, "PermissionConfig.lsp")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "PermissionConfig.lsp")
        )
        value = data.get("question")
        self.question = value if type(value) is str or value is None else mismatch(value, "PermissionConfig.question")
        value = data.get("read")
        self.read = (
            value
            if type(value) is str or value is None
            else {
                key: item if type(item) is str else mismatch(item, "PermissionConfig.read")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "PermissionConfig.read")
        )
        value = data.get("search_code")
        self.search_code = (
            value
            if type(value) is str or value is None
            else {
                key: item if type(item) is str else mismatch(item, "PermissionConfig.search_code")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "PermissionConfig.search_code")
        )
        value = data.get("skill")
        self.skill = (
            value
            if type(value) is str or value is None
            else {
                key: item if type(item) is str else mismatch(item, "PermissionConfig.skill")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "PermissionConfig.skill")
        )
        value = data.get("task")
        self.task = (
            value
            if type(value) is str or value is None
            else {
                key: item if type(item) is str else mismatch(item, "PermissionConfig.task")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "PermissionConfig.task")
        )
        value = data.get("todoread")
        self.todoread = value if type(value) is str or value is None else mismatch(value, "PermissionConfig.todoread")
        value = data.get("todowrite")
        self.todowrite = value if type(value) is str or value is None else mismatch(value, "PermissionConfig.todowrite")
        value = data.get("webfetch")
        self.webfetch = value if type(value) is str or value is None else mismatch(value, "PermissionConfig.webfetch")
        value = data.get("websearch")
        self.websearch = value if type(value) is str or value is None else mismatch(value, "PermissionConfig.websearch")
        return self
