"""`Confinement`: the limits that the operating system puts on an agent."""

from __future__ import annotations

import os
from collections.abc import Iterable

from attrs import frozen

from .._core import checks

Paths = Iterable[str | os.PathLike[str]]


@frozen(init=False)
class Confinement:
    """What a confined agent may do beyond the defaults, and what else it may not see.

    By default it can write only in the project and in a private `/tmp`. `.git` and the servers' settings are read-only.
    It has no network, few environment variables, and sees nothing of the home folder but the programs on `PATH`.
    Its commands read secret files, such as `.env`, as blank.

    A relative path starts at the project, and `~` is the home folder. The longest path that covers a file decides.

    Args:
        writable: More files and folders that it may change. With `.git` it can commit, but not change hooks or config.
        hidden: Files and folders that it may neither read nor change.
        network: Whether it may reach the network, this machine's own services included.
        env: The names of more environment variables to pass to its commands.
        readable: Files and folders that it may read although they are secret or in a hidden place, such as `~/.m2`.

    Raises:
        ValueError: An argument is not a list of paths or names, or `network` is not True or False.

    Example:
        ```python
        confine = Confinement(writable=["~/.cache/pip"], hidden=[".env"], env=["DATABASE_URL"])
        ```
    """

    writable: tuple[str, ...]
    hidden: tuple[str, ...]
    network: bool
    env: tuple[str, ...]
    readable: tuple[str, ...]

    def __init__(
        self,
        *,
        writable: Paths = (),
        hidden: Paths = (),
        network: bool = False,
        env: Iterable[str] = (),
        readable: Paths = (),
    ) -> None:
        checks.instance("network", network, bool, "True or False")
        object.__setattr__(self, "network", network)
        for name, given in {"writable": writable, "hidden": hidden, "env": env, "readable": readable}.items():
            checks.instance(name, given, () if isinstance(given, str | bytes | dict) else Iterable, "a list")
            items = tuple(os.fspath(item) if isinstance(item, os.PathLike) else item for item in given)
            for item in items:
                checks.text(f"an item of {name}", item)
                if set(item) & set("\0*=" if name == "env" else "\0*"):
                    what = "a variable's name" if name == "env" else "a path; for patterns, use Policy(hide=)"
                    raise ValueError(f"{item!r} in {name} is not {what}")
            object.__setattr__(self, name, items)
