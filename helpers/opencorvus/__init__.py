"""Run coding agents on OpenCorvus and OpenCode.

Every name loads on first use, so a program pays only for the parts that it needs.
"""

from typing import TYPE_CHECKING

from ._core.lazy import export_lazily

if TYPE_CHECKING:
    from . import commands as commands
    from . import errors as errors
    from . import local_server as local_server
    from . import meta as meta
    from . import opencode_types as opencode_types
    from . import projects as projects
    from . import runs as runs
    from . import schedules as schedules
    from . import search as search
    from . import squads as squads
    from . import tasks as tasks
    from . import testing as testing
    from . import tools as tools
    from . import types as types
    from . import worktrees as worktrees
    from ._core.auth import RefreshingToken as RefreshingToken
    from ._core.auth import Token as Token
    from ._core.detect import Kind as Kind
    from ._core.info import ServerInfo as ServerInfo
    from ._core.outgoing import RequestOptions as RequestOptions
    from ._core.shell import CommandResult as CommandResult
    from ._launch.guards import install_plugin as install_plugin
    from ._launch.servers import ServerProcess as ServerProcess
    from ._launch.servers import start_server as start_server
    from ._launch.servers import start_server_async as start_server_async
    from ._options import ClientOptions as ClientOptions
    from ._options import CopyOptions as CopyOptions
    from ._options import LocalOptions as LocalOptions
    from ._options import ServerOptions as ServerOptions
    from ._policy.confinement import Confinement as Confinement
    from ._server.options import Approvals as Approvals
    from ._values.changes import ChangedFile as ChangedFile
    from ._values.changes import Changes as Changes
    from ._values.checks import Check as Check
    from ._values.hooks import AfterTool as AfterTool
    from ._values.hooks import BeforeTool as BeforeTool
    from .client import AsyncOpenCorvus as AsyncOpenCorvus
    from .client import EmbeddedOptions as EmbeddedOptions
    from .client import LocalClientOptions as LocalClientOptions
    from .client import OpenCorvus as OpenCorvus
    from .errors import APIStatusError as APIStatusError
    from .errors import AuthenticationError as AuthenticationError
    from .errors import BadRequestError as BadRequestError
    from .errors import ChangeConflictError as ChangeConflictError
    from .errors import CheckFailedError as CheckFailedError
    from .errors import ConflictError as ConflictError
    from .errors import DirtyTreeError as DirtyTreeError
    from .errors import ForbiddenError as ForbiddenError
    from .errors import GatewayTimeoutError as GatewayTimeoutError
    from .errors import GitNotFoundError as GitNotFoundError
    from .errors import IdempotencyError as IdempotencyError
    from .errors import InternalServerError as InternalServerError
    from .errors import LimitExceededError as LimitExceededError
    from .errors import NetworkError as NetworkError
    from .errors import NotFoundError as NotFoundError
    from .errors import OpenCorvusError as OpenCorvusError
    from .errors import OutputValidationError as OutputValidationError
    from .errors import ProtocolViolationError as ProtocolViolationError
    from .errors import RateLimitError as RateLimitError
    from .errors import RequestTimeoutError as RequestTimeoutError
    from .errors import RequestValidationError as RequestValidationError
    from .errors import RunEndedError as RunEndedError
    from .errors import ServerStartError as ServerStartError
    from .errors import ServiceUnavailableError as ServiceUnavailableError
    from .errors import SetupError as SetupError
    from .errors import SquadValidationError as SquadValidationError
    from .errors import StoredDataError as StoredDataError
    from .errors import ThreadNotFoundError as ThreadNotFoundError
    from .errors import TurnCancelledError as TurnCancelledError
    from .errors import TurnDetachedError as TurnDetachedError
    from .errors import TurnError as TurnError
    from .errors import TurnFailedError as TurnFailedError
    from .errors import TurnInProgressError as TurnInProgressError
    from .errors import TurnTimeoutError as TurnTimeoutError
    from .errors import UnsupportedError as UnsupportedError
    from .errors import WaitTimeoutError as WaitTimeoutError
    from .meta import __version__ as __version__
    from .runs import ApprovalHandler as ApprovalHandler
    from .runs import ApprovalRequest as ApprovalRequest
    from .runs import ApprovalWarning as ApprovalWarning
    from .runs import AsyncThread as AsyncThread
    from .runs import Budget as Budget
    from .runs import Defer as Defer
    from .runs import Deny as Deny
    from .runs import Policy as Policy
    from .runs import QuestionHandler as QuestionHandler
    from .runs import QuestionRequest as QuestionRequest
    from .runs import RunOptions as RunOptions
    from .runs import RunResult as RunResult
    from .runs import Thread as Thread
    from .runs import ThreadOptions as ThreadOptions
    from .runs import Transcript as Transcript
    from .runs import WatchOptions as WatchOptions
    from .runs import approve_all as approve_all
    from .tools import Image as Image
    from .tools import PartialJson as PartialJson
    from .tools import Tool as Tool
    from .tools import ToolError as ToolError
    from .tools import ToolLoopResult as ToolLoopResult
    from .tools import parse_partial_json as parse_partial_json
    from .tools import run_tools as run_tools
    from .tools import run_tools_async as run_tools_async
    from .tools import tool as tool
    from .types import Unknown as Unknown
else:
    export_lazily(
        __name__,
        {
            ".client": "AsyncOpenCorvus EmbeddedOptions LocalClientOptions OpenCorvus",
            ".errors": "APIStatusError AuthenticationError BadRequestError ChangeConflictError SetupError "
            "CheckFailedError ConflictError DirtyTreeError "
            "GitNotFoundError IdempotencyError StoredDataError "
            "ForbiddenError GatewayTimeoutError InternalServerError LimitExceededError NetworkError "
            "NotFoundError OpenCorvusError OutputValidationError ProtocolViolationError RateLimitError "
            "RequestTimeoutError RequestValidationError ServerStartError ServiceUnavailableError "
            "RunEndedError "
            "SquadValidationError ThreadNotFoundError TurnCancelledError TurnError TurnFailedError "
            "TurnDetachedError TurnInProgressError TurnTimeoutError UnsupportedError WaitTimeoutError",
            ".meta": "__version__",
            ".runs": "ApprovalHandler ApprovalRequest ApprovalWarning AsyncThread Budget Deny Policy QuestionHandler "
            "QuestionRequest RunOptions RunResult Thread ThreadOptions Transcript WatchOptions approve_all Defer",
            "._launch.guards": "install_plugin",
            "._policy.confinement": "Confinement",
            "._values.hooks": "AfterTool BeforeTool",
            "._launch.servers": "ServerProcess start_server start_server_async",
            ".tools": "Image PartialJson Tool ToolError ToolLoopResult parse_partial_json run_tools "
            "run_tools_async tool",
            "._core.auth": "RefreshingToken Token",
            "._core.shell": "CommandResult",
            "._values.checks": "Check",
            "._core.info": "ServerInfo",
            "._core.outgoing": "RequestOptions",
            "._options": "ClientOptions CopyOptions LocalOptions ServerOptions",
            ".types": "Unknown",
            "._core.detect": "Kind",
            "._values.changes": "ChangedFile Changes",
            "._server.options": "Approvals",
        },
        "commands errors local_server meta opencode_types projects runs schedules search squads tasks testing tools "
        "types worktrees",
    )
