"""Runs openapi-python-client with our templates.

The generator parses and checks the contract, and renders a module for each model and operation. Its own view of
a type has closed enums, a class for every dict and unions without tags, so our templates take types from
`models.py` and `endpoints.py`.
"""

from __future__ import annotations

import contextlib
import copy
import hashlib
import io
import os
import sys
from pathlib import Path

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from openapi_python_client import Project
from openapi_python_client.config import Config, ConfigFile, MetaType
from openapi_python_client.parser import GeneratorData

from scripts.contract import ROOT, ContractError
from scripts.contract.document import Json, descend, dumps, is_model, routes, schema_holders
from scripts.contract.servers import OPENCORVUS, SERVERS, Server

from . import endpoints, models

PACKAGES = {server: Path("generated", server.package) for server in SERVERS}
INDEX = Path("docs/operations.md")

_TEMPLATES = Path(__file__).with_name("templates")
_OUR_MODULES = ("namespaces", "operations", "unions")
_SHARED_MODULES = ("codec", "runtime")  # only OpenCorvus's package has these, and the other imports them
_UNUSED_MODULES = ("client", "errors", "types")  # the SDK has its own transport


def render_index(contracts: dict[Server, Json], root: Path) -> None:
    """Write `INDEX` under `root`."""
    sections = []
    for server, contract in contracts.items():
        operations = endpoints.describe(contract)
        sections.append((server, contract["info"]["version"], operations, endpoints.tree(operations)))
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES), trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
    )
    (root / INDEX).parent.mkdir(exist_ok=True)
    on_opencode1 = yaml.safe_load(Path(__file__).with_name("opencode1.yaml").read_bytes())
    page = environment.get_template("operations.md.jinja").render(sections=sections, on_opencode1=on_opencode1)
    (root / INDEX).write_text(page, encoding="utf-8")


def render(contract: Json, root: Path, server: Server = OPENCORVUS) -> None:
    """Write the server's package under `root`. Any warning of the generator is an error."""
    package = root / PACKAGES[server]
    settings = ConfigFile.load_from_path(ROOT / "generator-config.yaml")
    settings.package_name_override = server.package
    config = Config.from_sources(settings, MetaType.NONE, Path(), "utf-8", overwrite=True, output_path=package)
    parsed = GeneratorData.from_dict(_generator_input(contract), config=config)
    if not isinstance(parsed, GeneratorData):
        raise ContractError(f"{parsed.header}: {parsed.detail}")
    classes, unions = models.describe(contract)
    operations = endpoints.describe(contract)
    _use_our_names(parsed, classes, operations)

    project = Project(openapi=parsed, config=config, custom_template_path=_TEMPLATES)
    project.env.undefined = StrictUndefined
    project.env.filters.update(literal=repr, docstring=lambda text: text.replace("\\", "\\\\").replace('"', '\\"'))
    project.env.globals.update(
        server=server,
        shared=lambda dots: dots if server is OPENCORVUS else f"{OPENCORVUS.package}.",
        classes=classes,
        unions=unions,
        operations=operations,
        tree=endpoints.tree(operations),
        server_version=contract["info"]["version"],
        contract_hash=hashlib.sha256(dumps(contract).encode()).hexdigest(),
    )

    def write(path: Path, template: str, **values: object) -> None:
        path.parent.mkdir(exist_ok=True)
        path.write_text(project.env.get_template(template).render(**values), encoding="utf-8")

    def finish() -> None:
        for name in _UNUSED_MODULES:
            (package / f"{name}.py").unlink()
        for name in _OUR_MODULES + (_SHARED_MODULES if server is OPENCORVUS else ()):
            write(package / f"{name}.py", f"{name}.py.jinja")
        for union in unions.values():
            write(package / "models" / f"{union.module}.py", "union.py.jinja", union=union)
        (package / "py.typed").touch()
        run_hooks()

    run_hooks, project._run_post_hooks = project._run_post_hooks, finish
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])  # for ruff
    with contextlib.redirect_stdout(io.StringIO()):
        errors = project.build()
    missing = {item.module for item in classes.values()} - {path.stem for path in (package / "models").iterdir()}
    if errors or missing:
        raise ContractError(
            "\n".join(
                [
                    *(f"{error.header}: {error.detail}" for error in errors),
                    *map("the generator did not write the module {}".format, missing),
                ]
            )
        )


def _generator_input(contract: Json) -> Json:
    """Return the contract without enums and dicts, for which the generator would make classes."""
    view = copy.deepcopy(contract)
    roots = list(view["components"]["schemas"].values())
    for name, (_, _, operation) in routes(view).items():
        operation["description"] = name  # the generator changes the spelling of the id, so it is passed here too
        roots += [holder["schema"] for holder in schema_holders(operation)]
    for schema in [schema for root in roots for schema in descend(root)]:
        schema.pop("enum", None)
        schema.pop("default", None)
        if schema.get("type") == "array":
            schema.setdefault("items", {})  # the generator refuses a list of anything
        if schema.get("type") == "object" and not is_model(schema):
            schema.clear()
    return view


def _use_our_names(
    parsed: GeneratorData, classes: dict[str, models.Model], operations: dict[str, endpoints.Endpoint]
) -> None:
    """Drop the classes of request bodies, whose fields are keywords, and apply our class and module names."""
    named = {model.name.get_untrusted_value().rpartition("/")[2]: model for model in parsed.models}
    parsed.models = [named[name] for name in classes if name in named]
    for name in classes.keys() & named.keys():
        named[name].class_info.name, named[name].class_info.module_name = name, classes[name].module
    for collection in parsed.endpoint_collections_by_tag.values():
        for endpoint in collection.endpoints:
            ours = operations[endpoint.description.get_untrusted_value()]
            endpoint.name, collection.tag = ours.module, ours.path[0]
    parsed.endpoint_collections_by_tag = {item.tag: item for item in parsed.endpoint_collections_by_tag.values()}
