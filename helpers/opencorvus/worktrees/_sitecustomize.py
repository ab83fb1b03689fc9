"""Makes Python import a worktree's code where an editable install points to the user's own checkout.

The SDK copies this file to a folder on the `PYTHONPATH` of a worktree's commands, as `sitecustomize.py`. Any Python 3
may run it, so it uses only the standard library and old syntax. `folders` beside it names the two checkouts.
"""

import os
import sys

_HERE = os.path.dirname(os.path.abspath(__file__))


def _moved(path: str, original: str, worktree: str) -> str:
    """Return the worktree's counterpart of a path in the user's checkout. Any other path is returned as it is."""
    real = os.path.realpath(path) + os.sep
    if not os.path.isabs(path) or not real.startswith(original + os.sep) or real.startswith(worktree + os.sep):
        return path
    # An environment inside the checkout holds installed packages, which the worktree does not have.
    environments = (os.path.realpath(prefix) + os.sep for prefix in (sys.prefix, sys.base_prefix))
    if any(real.startswith(each) and not (original + os.sep).startswith(each) for each in environments):
        return path
    inner = real[len(original) : -1]
    # A strict install of setuptools is a folder of links. The files that they lead to are redirected instead.
    return path if "site-packages" in inner.split(os.sep) or "__editable__." in inner else worktree + inner


class _WorktreeFinder:
    """Asks the other finders for a module, and loads the worktree's file if they name one of the user's checkout."""

    def __init__(self, original: str, worktree: str) -> None:
        self._folders = original, worktree

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        finders = (each for each in sys.meta_path[sys.meta_path.index(self) + 1 :] if hasattr(each, "find_spec"))  # type: ignore[arg-type]
        spec = next(filter(None, (each.find_spec(name, path, target) for each in finders)), None)  # type: ignore[arg-type]
        if spec is None or not spec.has_location or not spec.origin:
            return spec
        origin = _moved(spec.origin, *self._folders)
        if origin == spec.origin:
            return spec
        if os.path.exists(origin):
            from importlib.util import spec_from_file_location

            return spec_from_file_location(name, origin)
        if not origin.endswith((".py", ".pyc")):  # A compiled module is built in the user's checkout only.
            return spec
        raise ModuleNotFoundError("No module named " + repr(name) + " in the worktree", name=name)


def _listed_paths() -> "list[str]":
    """Return the folders that the .pth files name, including those that a confined command cannot see."""
    paths = []
    for folder in [each for each in sys.path if each.endswith("-packages") and os.path.isdir(each)]:
        for name in sorted(os.listdir(folder)):
            if name.endswith(".pth"):
                with open(os.path.join(folder, name), "rb") as file:
                    lines = os.fsdecode(file.read()).splitlines()
                paths += [os.path.join(folder, line) for line in lines if line and not line.startswith(("#", "import"))]
    return paths


def _redirect(original: str, worktree: str) -> None:
    unseen = [path for path in _listed_paths() if not os.path.exists(path) and _moved(path, original, worktree) != path]
    sys.path[:] = [_moved(path, original, worktree) for path in sys.path + unseen]
    # The finders of setuptools check that a file exists, so they must look in the worktree themselves.
    for name, module in list(sys.modules.items()):
        if name.startswith("__editable__"):
            mapping, namespaces = getattr(module, "MAPPING", {}), getattr(module, "NAMESPACES", {})
            for package in mapping:
                mapping[package] = _moved(mapping[package], original, worktree)
            for package in namespaces:
                namespaces[package] = [_moved(path, original, worktree) for path in namespaces[package]]
    sys.meta_path.insert(0, _WorktreeFinder(original, worktree))  # type: ignore[arg-type]


def _run_next_sitecustomize() -> None:
    """Run the `sitecustomize` module that this one hides, if there is one."""
    sys.path[:] = [path for path in sys.path if os.path.abspath(path) != _HERE]
    this = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError as error:
        if error.name != __name__:
            raise
    finally:
        sys.modules.setdefault(__name__, this)


if __name__ == "sitecustomize":
    with open(os.path.join(_HERE, "folders"), "rb") as _file:
        _redirect(*os.fsdecode(_file.read()).split("\0"))
    _run_next_sitecustomize()
