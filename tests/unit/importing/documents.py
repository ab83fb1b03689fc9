"""Small upstream documents."""

import json

from scripts.contract.build import build

TEXT, NUMBER = {"type": "string"}, {"type": "number"}
EMPTY_CONTRACT = {"paths": {}, "components": {"schemas": {}}}


def obj(optional=(), **fields):
    return {"type": "object", "properties": fields, "required": [name for name in fields if name not in optional]}


def tagged(tag, **fields):
    return obj(type={"type": "string", "const": tag}, **fields)


def op(reply, body=None, query=(), **more):
    def content(schema):
        return {"content": {"application/json": {"schema": schema}}}

    parameters = [
        {"name": name.rstrip("?"), "in": "query", "required": "?" not in name, "schema": TEXT} for name in query
    ]
    operation = {"parameters": parameters, "responses": {"200": content(reply)}, **more}
    return {**operation, "requestBody": content(body)} if body else operation


def upstream(operations):
    paths = {f"/{name.replace('.', '/')}": {"post": {**item, "operationId": name}} for name, item in operations.items()}
    return {"openapi": "3.1.1", "paths": paths}


def imported(folder, operations, previous=EMPTY_CONTRACT, corrections=(), version="1.0.0"):
    source = folder / "upstream.json"
    source.write_text(json.dumps(upstream(operations)))
    return json.loads(json.dumps(build(source, version, previous, {"corrections": list(corrections)})))


def schemas(contract):
    return contract["components"]["schemas"]
