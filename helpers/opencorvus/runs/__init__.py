"""Threads, runs and approvals. Each name loads on first use."""

from typing import TYPE_CHECKING

from .._core.lazy import export_lazily

if TYPE_CHECKING:
    from .._policy.policy import Policy as Policy
    from .._values.approvals import Answers as Answers
    from .._values.approvals import ApprovalHandler as ApprovalHandler
    from .._values.approvals import ApprovalRequest as ApprovalRequest
    from .._values.approvals import ApprovalWarning as ApprovalWarning
    from .._values.approvals import Defer as Defer
    from .._values.approvals import Denial as Denial
    from .._values.approvals import Deny as Deny
    from .._values.approvals import Option as Option
    from .._values.approvals import Question as Question
    from .._values.approvals import QuestionHandler as QuestionHandler
    from .._values.approvals import QuestionRequest as QuestionRequest
    from .._values.approvals import approve_all as approve_all
    from .._values.attachments import AttachmentLike as AttachmentLike
    from .._values.changes import ChangedFile as ChangedFile
    from .._values.changes import Changes as Changes
    from .._values.checks import Check as Check
    from .._values.events import CheckFinished as CheckFinished
    from .._values.events import Compaction as Compaction
    from .._values.events import EventsDropped as EventsDropped
    from .._values.events import ModelFallback as ModelFallback
    from .._values.events import ModelRetry as ModelRetry
    from .._values.events import ReasoningDelta as ReasoningDelta
    from .._values.events import Reset as Reset
    from .._values.events import RunEvent as RunEvent
    from .._values.events import TextDelta as TextDelta
    from .._values.events import TodoProgress as TodoProgress
    from .._values.events import ToolFinished as ToolFinished
    from .._values.events import ToolInputDelta as ToolInputDelta
    from .._values.events import ToolStarted as ToolStarted
    from .._values.events import UsageUpdate as UsageUpdate
    from .._values.history import Item as Item
    from .._values.history import PastTurn as PastTurn
    from .._values.models import Model as Model
    from .._values.models import Price as Price
    from .._values.models import TokenCounts as TokenCounts
    from .._values.results import ContextUsage as ContextUsage
    from .._values.results import RunResult as RunResult
    from .._values.results import Source as Source
    from .._values.results import Todo as Todo
    from .._values.results import ToolCall as ToolCall
    from .._values.results import Usage as Usage
    from ._budget import Budget as Budget
    from ._models import AsyncModels as AsyncModels
    from ._models import Models as Models
    from ._options import RunOptions as RunOptions
    from ._options import ThreadOptions as ThreadOptions
    from ._options import Until as Until
    from ._options import WatchOptions as WatchOptions
    from ._run import AsyncRun as AsyncRun
    from ._run import Run as Run
    from ._thread import AsyncThread as AsyncThread
    from ._thread import Thread as Thread
    from ._threads import AsyncThreads as AsyncThreads
    from ._threads import Threads as Threads
    from ._transcripts.steps import SubAgent as SubAgent
    from ._transcripts.steps import TranscriptCall as TranscriptCall
    from ._transcripts.steps import TranscriptStep as TranscriptStep
    from ._transcripts.transcript import Transcript as Transcript
else:
    export_lazily(
        __name__,
        {
            ".._values.checks": "Check",
            "._budget": "Budget",
            "._models": "AsyncModels Models",
            ".._values.models": "Model Price TokenCounts",
            ".._values.approvals": "Answers ApprovalHandler ApprovalRequest ApprovalWarning Denial Deny Option "
            "Question QuestionHandler QuestionRequest approve_all Defer",
            ".._values.changes": "ChangedFile Changes",
            ".._values.events": "CheckFinished EventsDropped ModelFallback ModelRetry ReasoningDelta "
            "Reset RunEvent TextDelta TodoProgress "
            "ToolFinished ToolInputDelta ToolStarted UsageUpdate Compaction",
            ".._policy.policy": "Policy",
            ".._values.results": "ContextUsage RunResult Source Todo ToolCall Usage",
            ".._values.history": "Item PastTurn",
            "._options": "RunOptions ThreadOptions Until WatchOptions",
            "._run": "AsyncRun Run",
            "._thread": "AsyncThread Thread",
            "._threads": "AsyncThreads Threads",
            "._transcripts.steps": "SubAgent TranscriptCall TranscriptStep",
            "._transcripts.transcript": "Transcript",
            ".._values.attachments": "AttachmentLike",
        },
    )
