"""The generated endpoints, by operationId."""

import sys
from functools import reduce

from opencorvus_api.namespaces import Api
from opencorvus_api.operations import OPERATIONS


def endpoint(root, operation_id):
    return reduce(getattr, OPERATIONS[operation_id].split("."), root)


def operation(operation_id):
    """The contract's facts about an operation, with its decoder."""
    return sys.modules[endpoint(Api(None), operation_id).__call__.__module__].OPERATION
