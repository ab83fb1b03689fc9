"""`client.task`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound
from .conversation import AsyncTaskConversation, TaskConversation

if TYPE_CHECKING:
    from .bindings import AsyncTaskBindings, TaskBindings
    from .board import AsyncTaskBoard, TaskBoard
    from .brief import AsyncTaskBrief, TaskBrief
    from .build_observation_content import AsyncTaskBuildObservationContent, TaskBuildObservationContent
    from .cancel import AsyncTaskCancel, TaskCancel
    from .clear_rewind_cursor import AsyncTaskClearRewindCursor, TaskClearRewindCursor
    from .conversation_events import AsyncTaskConversationEvents, TaskConversationEvents
    from .conversation_history import AsyncTaskConversationHistory, TaskConversationHistory
    from .conversation_session import AsyncTaskConversationSession, TaskConversationSession
    from .create import AsyncTaskCreate, TaskCreate
    from .debug_task_root_ingresses import AsyncTaskDebugTaskRootIngresses, TaskDebugTaskRootIngresses
    from .delete import AsyncTaskDelete, TaskDelete
    from .events import AsyncTaskEvents, TaskEvents
    from .get import AsyncTaskGet, TaskGet
    from .global_create import AsyncTaskGlobalCreate, TaskGlobalCreate
    from .global_list import AsyncTaskGlobalList, TaskGlobalList
    from .inject import AsyncTaskInject, TaskInject
    from .interactions import AsyncTaskInteractions, TaskInteractions
    from .list_ import AsyncTaskList, TaskList
    from .message import AsyncTaskMessage, TaskMessage
    from .operator_model_context import AsyncTaskOperatorModelContext, TaskOperatorModelContext
    from .progress import AsyncTaskProgress, TaskProgress
    from .project_archive import AsyncTaskProjectArchive, TaskProjectArchive
    from .read_conversation_artifact import AsyncTaskReadConversationArtifact, TaskReadConversationArtifact
    from .rewind import AsyncTaskRewind, TaskRewind
    from .session_cancel import AsyncTaskSessionCancel, TaskSessionCancel
    from .session_operator_steer import AsyncTaskSessionOperatorSteer, TaskSessionOperatorSteer
    from .set_archived import AsyncTaskSetArchived, TaskSetArchived
    from .status import AsyncTaskStatus, TaskStatus
    from .trace import AsyncTaskTrace, TaskTrace
    from .transcript import AsyncTaskTranscript, TaskTranscript
    from .turn_artifacts import AsyncTaskTurnArtifacts, TaskTurnArtifacts
    from .update_budget import AsyncTaskUpdateBudget, TaskUpdateBudget
    from .update_title import AsyncTaskUpdateTitle, TaskUpdateTitle


class TaskNamespace(Bound):
    """`client.task`"""

    @cached_property
    def bindings(self) -> TaskBindings:
        """List the chat platform threads that are linked to a task."""
        from .bindings import TaskBindings

        return TaskBindings(self._requester)

    @cached_property
    def board(self) -> TaskBoard:
        """Fetch a task with its goals, interactions and artifacts."""
        from .board import TaskBoard

        return TaskBoard(self._requester)

    @cached_property
    def brief(self) -> TaskBrief:
        """Read a text summary of a task and its goals."""
        from .brief import TaskBrief

        return TaskBrief(self._requester)

    @cached_property
    def build_observation_content(self) -> TaskBuildObservationContent:
        """Download part of a file as it was before or after a task's build step."""
        from .build_observation_content import TaskBuildObservationContent

        return TaskBuildObservationContent(self._requester)

    @cached_property
    def cancel(self) -> TaskCancel:
        """Ask a task to stop; returns before it has, and fails on a completed task."""
        from .cancel import TaskCancel

        return TaskCancel(self._requester)

    @cached_property
    def clear_rewind_cursor(self) -> TaskClearRewindCursor:
        """Undo task.rewind, so that the whole conversation shows again."""
        from .clear_rewind_cursor import TaskClearRewindCursor

        return TaskClearRewindCursor(self._requester)

    @cached_property
    def conversation(self) -> TaskConversationNamespace:
        """Fetch a task's board with the newest stretch of its transcript."""
        return TaskConversationNamespace(self._requester)

    @cached_property
    def create(self) -> TaskCreate:
        """Start a task, which commits pending changes; blocks until its first turn ends."""
        from .create import TaskCreate

        return TaskCreate(self._requester)

    @cached_property
    def debug(self) -> TaskDebugNamespace:
        return TaskDebugNamespace(self._requester)

    @cached_property
    def delete(self) -> TaskDelete:
        """Remove a task from the project."""
        from .delete import TaskDelete

        return TaskDelete(self._requester)

    @cached_property
    def events(self) -> TaskEvents:
        """Stream a task's events, old ones first; it stays open after the task ends."""
        from .events import TaskEvents

        return TaskEvents(self._requester)

    @cached_property
    def get(self) -> TaskGet:
        """Look up one task, with its state and outcome."""
        from .get import TaskGet

        return TaskGet(self._requester)

    @cached_property
    def global_(self) -> TaskGlobalNamespace:
        return TaskGlobalNamespace(self._requester)

    @cached_property
    def inject(self) -> TaskInject:
        """Send a task plain text; blocks until the orchestrator's turn ends."""
        from .inject import TaskInject

        return TaskInject(self._requester)

    @cached_property
    def interactions(self) -> TaskInteractions:
        """List a task's questions and approval requests."""
        from .interactions import TaskInteractions

        return TaskInteractions(self._requester)

    @cached_property
    def list(self) -> TaskList:
        """List the project's tasks, at most 100; task.global_.list can page."""
        from .list_ import TaskList

        return TaskList(self._requester)

    @cached_property
    def message(self) -> TaskMessage:
        """Send a task a message, reopening it if it has ended; blocks until that turn ends."""
        from .message import TaskMessage

        return TaskMessage(self._requester)

    @cached_property
    def operator_model_context(self) -> TaskOperatorModelContext:
        """Show which agent and model would answer task.message."""
        from .operator_model_context import TaskOperatorModelContext

        return TaskOperatorModelContext(self._requester)

    @cached_property
    def progress(self) -> TaskProgress:
        """Show how far a task's goals have come, and what it waits for."""
        from .progress import TaskProgress

        return TaskProgress(self._requester)

    @cached_property
    def project_archive(self) -> TaskProjectArchive:
        """Download a task's project files and work record as a ZIP."""
        from .project_archive import TaskProjectArchive

        return TaskProjectArchive(self._requester)

    @cached_property
    def read_conversation_artifact(self) -> TaskReadConversationArtifact:
        """Download one chunk of a task's deliverable; advance byte_offset for the rest."""
        from .read_conversation_artifact import TaskReadConversationArtifact

        return TaskReadConversationArtifact(self._requester)

    @cached_property
    def rewind(self) -> TaskRewind:
        """Hide a task's conversation after a given point."""
        from .rewind import TaskRewind

        return TaskRewind(self._requester)

    @cached_property
    def session(self) -> TaskSessionNamespace:
        return TaskSessionNamespace(self._requester)

    @cached_property
    def set_archived(self) -> TaskSetArchived:
        """Archive a task, which cancels it, or bring it back."""
        from .set_archived import TaskSetArchived

        return TaskSetArchived(self._requester)

    @cached_property
    def status(self) -> TaskStatus:
        """Show whether a task is running; its outcome is in lifecycle_status."""
        from .status import TaskStatus

        return TaskStatus(self._requester)

    @cached_property
    def trace(self) -> TaskTrace:
        """Read the debug trace of all of a task's agents."""
        from .trace import TaskTrace

        return TaskTrace(self._requester)

    @cached_property
    def transcript(self) -> TaskTranscript:
        """Fetch the messages of a task's agents."""
        from .transcript import TaskTranscript

        return TaskTranscript(self._requester)

    @cached_property
    def turn_artifacts(self) -> TaskTurnArtifacts:
        """List the files that a task delivered; empty until it ends."""
        from .turn_artifacts import TaskTurnArtifacts

        return TaskTurnArtifacts(self._requester)

    @cached_property
    def update_budget(self) -> TaskUpdateBudget:
        """Change the limits that a task works under."""
        from .update_budget import TaskUpdateBudget

        return TaskUpdateBudget(self._requester)

    @cached_property
    def update_title(self) -> TaskUpdateTitle:
        """Rename a task."""
        from .update_title import TaskUpdateTitle

        return TaskUpdateTitle(self._requester)


class AsyncTaskNamespace(AsyncBound):
    """`client.task`"""

    @cached_property
    def bindings(self) -> AsyncTaskBindings:
        """List the chat platform threads that are linked to a task."""
        from .bindings import AsyncTaskBindings

        return AsyncTaskBindings(self._requester)

    @cached_property
    def board(self) -> AsyncTaskBoard:
        """Fetch a task with its goals, interactions and artifacts."""
        from .board import AsyncTaskBoard

        return AsyncTaskBoard(self._requester)

    @cached_property
    def brief(self) -> AsyncTaskBrief:
        """Read a text summary of a task and its goals."""
        from .brief import AsyncTaskBrief

        return AsyncTaskBrief(self._requester)

    @cached_property
    def build_observation_content(self) -> AsyncTaskBuildObservationContent:
        """Download part of a file as it was before or after a task's build step."""
        from .build_observation_content import AsyncTaskBuildObservationContent

        return AsyncTaskBuildObservationContent(self._requester)

    @cached_property
    def cancel(self) -> AsyncTaskCancel:
        """Ask a task to stop; returns before it has, and fails on a completed task."""
        from .cancel import AsyncTaskCancel

        return AsyncTaskCancel(self._requester)

    @cached_property
    def clear_rewind_cursor(self) -> AsyncTaskClearRewindCursor:
        """Undo task.rewind, so that the whole conversation shows again."""
        from .clear_rewind_cursor import AsyncTaskClearRewindCursor

        return AsyncTaskClearRewindCursor(self._requester)

    @cached_property
    def conversation(self) -> AsyncTaskConversationNamespace:
        """Fetch a task's board with the newest stretch of its transcript."""
        return AsyncTaskConversationNamespace(self._requester)

    @cached_property
    def create(self) -> AsyncTaskCreate:
        """Start a task, which commits pending changes; blocks until its first turn ends."""
        from .create import AsyncTaskCreate

        return AsyncTaskCreate(self._requester)

    @cached_property
    def debug(self) -> AsyncTaskDebugNamespace:
        return AsyncTaskDebugNamespace(self._requester)

    @cached_property
    def delete(self) -> AsyncTaskDelete:
        """Remove a task from the project."""
        from .delete import AsyncTaskDelete

        return AsyncTaskDelete(self._requester)

    @cached_property
    def events(self) -> AsyncTaskEvents:
        """Stream a task's events, old ones first; it stays open after the task ends."""
        from .events import AsyncTaskEvents

        return AsyncTaskEvents(self._requester)

    @cached_property
    def get(self) -> AsyncTaskGet:
        """Look up one task, with its state and outcome."""
        from .get import AsyncTaskGet

        return AsyncTaskGet(self._requester)

    @cached_property
    def global_(self) -> AsyncTaskGlobalNamespace:
        return AsyncTaskGlobalNamespace(self._requester)

    @cached_property
    def inject(self) -> AsyncTaskInject:
        """Send a task plain text; blocks until the orchestrator's turn ends."""
        from .inject import AsyncTaskInject

        return AsyncTaskInject(self._requester)

    @cached_property
    def interactions(self) -> AsyncTaskInteractions:
        """List a task's questions and approval requests."""
        from .interactions import AsyncTaskInteractions

        return AsyncTaskInteractions(self._requester)

    @cached_property
    def list(self) -> AsyncTaskList:
        """List the project's tasks, at most 100; task.global_.list can page."""
        from .list_ import AsyncTaskList

        return AsyncTaskList(self._requester)

    @cached_property
    def message(self) -> AsyncTaskMessage:
        """Send a task a message, reopening it if it has ended; blocks until that turn ends."""
        from .message import AsyncTaskMessage

        return AsyncTaskMessage(self._requester)

    @cached_property
    def operator_model_context(self) -> AsyncTaskOperatorModelContext:
        """Show which agent and model would answer task.message."""
        from .operator_model_context import AsyncTaskOperatorModelContext

        return AsyncTaskOperatorModelContext(self._requester)

    @cached_property
    def progress(self) -> AsyncTaskProgress:
        """Show how far a task's goals have come, and what it waits for."""
        from .progress import AsyncTaskProgress

        return AsyncTaskProgress(self._requester)

    @cached_property
    def project_archive(self) -> AsyncTaskProjectArchive:
        """Download a task's project files and work record as a ZIP."""
        from .project_archive import AsyncTaskProjectArchive

        return AsyncTaskProjectArchive(self._requester)

    @cached_property
    def read_conversation_artifact(self) -> AsyncTaskReadConversationArtifact:
        """Download one chunk of a task's deliverable; advance byte_offset for the rest."""
        from .read_conversation_artifact import AsyncTaskReadConversationArtifact

        return AsyncTaskReadConversationArtifact(self._requester)

    @cached_property
    def rewind(self) -> AsyncTaskRewind:
        """Hide a task's conversation after a given point."""
        from .rewind import AsyncTaskRewind

        return AsyncTaskRewind(self._requester)

    @cached_property
    def session(self) -> AsyncTaskSessionNamespace:
        return AsyncTaskSessionNamespace(self._requester)

    @cached_property
    def set_archived(self) -> AsyncTaskSetArchived:
        """Archive a task, which cancels it, or bring it back."""
        from .set_archived import AsyncTaskSetArchived

        return AsyncTaskSetArchived(self._requester)

    @cached_property
    def status(self) -> AsyncTaskStatus:
        """Show whether a task is running; its outcome is in lifecycle_status."""
        from .status import AsyncTaskStatus

        return AsyncTaskStatus(self._requester)

    @cached_property
    def trace(self) -> AsyncTaskTrace:
        """Read the debug trace of all of a task's agents."""
        from .trace import AsyncTaskTrace

        return AsyncTaskTrace(self._requester)

    @cached_property
    def transcript(self) -> AsyncTaskTranscript:
        """Fetch the messages of a task's agents."""
        from .transcript import AsyncTaskTranscript

        return AsyncTaskTranscript(self._requester)

    @cached_property
    def turn_artifacts(self) -> AsyncTaskTurnArtifacts:
        """List the files that a task delivered; empty until it ends."""
        from .turn_artifacts import AsyncTaskTurnArtifacts

        return AsyncTaskTurnArtifacts(self._requester)

    @cached_property
    def update_budget(self) -> AsyncTaskUpdateBudget:
        """Change the limits that a task works under."""
        from .update_budget import AsyncTaskUpdateBudget

        return AsyncTaskUpdateBudget(self._requester)

    @cached_property
    def update_title(self) -> AsyncTaskUpdateTitle:
        """Rename a task."""
        from .update_title import AsyncTaskUpdateTitle

        return AsyncTaskUpdateTitle(self._requester)


class TaskConversationNamespace(TaskConversation):
    """Fetch a task's board with the newest stretch of its transcript."""

    @cached_property
    def events(self) -> TaskConversationEvents:
        """Fetch a page of a task's stored events."""
        from .conversation_events import TaskConversationEvents

        return TaskConversationEvents(self._requester)

    @cached_property
    def history(self) -> TaskConversationHistory:
        """Fetch an earlier page of a task's transcript."""
        from .conversation_history import TaskConversationHistory

        return TaskConversationHistory(self._requester)

    @cached_property
    def session(self) -> TaskConversationSession:
        """Fetch the transcript of one of a task's agents."""
        from .conversation_session import TaskConversationSession

        return TaskConversationSession(self._requester)


class AsyncTaskConversationNamespace(AsyncTaskConversation):
    """Fetch a task's board with the newest stretch of its transcript."""

    @cached_property
    def events(self) -> AsyncTaskConversationEvents:
        """Fetch a page of a task's stored events."""
        from .conversation_events import AsyncTaskConversationEvents

        return AsyncTaskConversationEvents(self._requester)

    @cached_property
    def history(self) -> AsyncTaskConversationHistory:
        """Fetch an earlier page of a task's transcript."""
        from .conversation_history import AsyncTaskConversationHistory

        return AsyncTaskConversationHistory(self._requester)

    @cached_property
    def session(self) -> AsyncTaskConversationSession:
        """Fetch the transcript of one of a task's agents."""
        from .conversation_session import AsyncTaskConversationSession

        return AsyncTaskConversationSession(self._requester)


class TaskDebugNamespace(Bound):
    """`client.task.debug`"""

    @cached_property
    def task_root_ingresses(self) -> TaskDebugTaskRootIngresses:
        """Show the inputs delivered to a task's orchestrator, for debugging."""
        from .debug_task_root_ingresses import TaskDebugTaskRootIngresses

        return TaskDebugTaskRootIngresses(self._requester)


class AsyncTaskDebugNamespace(AsyncBound):
    """`client.task.debug`"""

    @cached_property
    def task_root_ingresses(self) -> AsyncTaskDebugTaskRootIngresses:
        """Show the inputs delivered to a task's orchestrator, for debugging."""
        from .debug_task_root_ingresses import AsyncTaskDebugTaskRootIngresses

        return AsyncTaskDebugTaskRootIngresses(self._requester)


class TaskGlobalNamespace(Bound):
    """`client.task.global_`"""

    @cached_property
    def create(self) -> TaskGlobalCreate:
        """Start a task in a new project; blocks until its first turn ends."""
        from .global_create import TaskGlobalCreate

        return TaskGlobalCreate(self._requester)

    @cached_property
    def list(self) -> TaskGlobalList:
        """Fetch a page of tasks from all projects; directory only filters."""
        from .global_list import TaskGlobalList

        return TaskGlobalList(self._requester)


class AsyncTaskGlobalNamespace(AsyncBound):
    """`client.task.global_`"""

    @cached_property
    def create(self) -> AsyncTaskGlobalCreate:
        """Start a task in a new project; blocks until its first turn ends."""
        from .global_create import AsyncTaskGlobalCreate

        return AsyncTaskGlobalCreate(self._requester)

    @cached_property
    def list(self) -> AsyncTaskGlobalList:
        """Fetch a page of tasks from all projects; directory only filters."""
        from .global_list import AsyncTaskGlobalList

        return AsyncTaskGlobalList(self._requester)


class TaskSessionNamespace(Bound):
    """`client.task.session`"""

    @cached_property
    def cancel(self) -> TaskSessionCancel:
        """Interrupt one of a task's worker agents."""
        from .session_cancel import TaskSessionCancel

        return TaskSessionCancel(self._requester)

    @cached_property
    def operator_steer(self) -> TaskSessionOperatorSteer:
        """Ask the orchestrator to pass guidance to one of a task's workers."""
        from .session_operator_steer import TaskSessionOperatorSteer

        return TaskSessionOperatorSteer(self._requester)


class AsyncTaskSessionNamespace(AsyncBound):
    """`client.task.session`"""

    @cached_property
    def cancel(self) -> AsyncTaskSessionCancel:
        """Interrupt one of a task's worker agents."""
        from .session_cancel import AsyncTaskSessionCancel

        return AsyncTaskSessionCancel(self._requester)

    @cached_property
    def operator_steer(self) -> AsyncTaskSessionOperatorSteer:
        """Ask the orchestrator to pass guidance to one of a task's workers."""
        from .session_operator_steer import AsyncTaskSessionOperatorSteer

        return AsyncTaskSessionOperatorSteer(self._requester)
