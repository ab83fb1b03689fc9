"""MkDocs hooks that add the README, the changelog, the examples and the API reference to the site."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

ROOT = Path(__file__).parents[1]
ROOT_PAGES = {"README.md": "index.md", "CONTRIBUTING.md": "contributing.md", "CHANGELOG.md": "changelog.md"}
REFERENCE = {
    "opencorvus": "Clients and servers",
    "opencorvus.runs": "Threads and runs",
    "opencorvus.tools": "Python tools",
    "opencorvus.search": "Code search",
    "opencorvus.tasks": "Tasks",
    "opencorvus.projects": "Projects and sync",
    "opencorvus.schedules": "Schedules",
    "opencorvus.squads": "Squads",
    "opencorvus.local_server": "The shared server",
    "opencorvus.testing": "Testing",
    "opencorvus.errors": "Errors",
}


def on_config(config: MkDocsConfig) -> None:
    """Build the menu from the README's table of pages, so that the two cannot differ."""
    manual = (ROOT / "README.md").read_text("utf-8").partition("\n## Manual")[2]
    pages = list(dict.fromkeys(re.findall(r"\]\(docs/([\w-]+\.md)\)", manual)))
    reference = [{title: f"reference/{module}.md"} for module, title in REFERENCE.items()]
    config.nav = [
        {"Home": "index.md"},
        {"Manual": pages},
        {"API reference": reference},
        "changelog.md",
        "contributing.md",
    ]


def on_files(files: Files, config: MkDocsConfig) -> None:
    for path, content in _pages():
        files.append(File.generated(config, path, content=content))


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    """Point the links that leave `docs/` at the pages that are generated from those files."""
    markdown = re.sub(r"\]\((?:\.\./)?examples/(\w+)\.py\)", r"](examples/\1.md)", markdown)
    for name, target in ROOT_PAGES.items():
        markdown = re.sub(rf"\]\((?:\.\./)?{name}", f"]({target}", markdown)
    return markdown.replace("](docs/", "](").replace("](examples)", "](examples/index.md)")


def _pages() -> Iterator[tuple[str, str]]:
    for name, target in ROOT_PAGES.items():
        yield target, (ROOT / name).read_text("utf-8")
    examples = sorted((ROOT / "examples").glob("*.py"))
    yield "examples/index.md", "# Examples\n\n" + "".join(f"- [{each.name}]({each.stem}.md)\n" for each in examples)
    for example in examples:
        yield f"examples/{example.stem}.md", f"# {example.name}\n\n````python\n{example.read_text('utf-8')}````\n"
    for module, title in REFERENCE.items():
        entries = "".join(f"::: {path}\n\n" for path in _documented(module))
        yield f"reference/{module}.md", f"# {title}\n\nImport these from `{module}`.\n\n{entries}"


def _documented(name: str) -> list[str]:
    """Return where each public name of a module is defined. The root's page omits names that have another page."""
    module = import_module(name)
    tree = ast.parse(Path(str(module.__file__)).read_bytes())
    homes = {
        alias.name: resolve_name("." * node.level + node.module, module.__package__)
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.level and node.module
        for alias in node.names
    }
    classes = [node.name for node in tree.body if isinstance(node, ast.ClassDef) and not node.name.startswith("_")]
    public = [each for each in getattr(module, "__all__", classes) if not each.startswith("_")]
    elsewhere = {*REFERENCE, "opencorvus.types"} - {name}
    if name == "opencorvus":
        public = [
            each for each in public if not any(each in getattr(import_module(m), "__all__", ()) for m in elsewhere)
        ]
    ordered = sorted(public, key=lambda each: (not each.endswith(("OpenCorvus", "Threads")), each.startswith("Async")))
    return [f"{homes.get(each, name)}.{each}" for each in ordered if homes.get(each) not in elsewhere]
