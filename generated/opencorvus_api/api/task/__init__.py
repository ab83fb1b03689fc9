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
        """GET /task/{taskID}/bindings"""
        from .bindings import TaskBindings

        return TaskBindings(self._requester)

    @cached_property
    def board(self) -> TaskBoard:
        """GET /task/{taskID}/board"""
        from .board import TaskBoard

        return TaskBoard(self._requester)

    @cached_property
    def brief(self) -> TaskBrief:
        """GET /task/{taskID}/brief"""
        from .brief import TaskBrief

        return TaskBrief(self._requester)

    @cached_property
    def build_observation_content(self) -> TaskBuildObservationContent:
        """GET /task/{taskID}/build-observation/{artifactID}/content"""
        from .build_observation_content import TaskBuildObservationContent

        return TaskBuildObservationContent(self._requester)

    @cached_property
    def cancel(self) -> TaskCancel:
        """POST /task/{taskID}/cancel"""
        from .cancel import TaskCancel

        return TaskCancel(self._requester)

    @cached_property
    def clear_rewind_cursor(self) -> TaskClearRewindCursor:
        """POST /task/{taskID}/rewind/clear"""
        from .clear_rewind_cursor import TaskClearRewindCursor

        return TaskClearRewindCursor(self._requester)

    @cached_property
    def conversation(self) -> TaskConversationNamespace:
        """GET /task/{taskID}/conversation"""
        return TaskConversationNamespace(self._requester)

    @cached_property
    def create(self) -> TaskCreate:
        """POST /task"""
        from .create import TaskCreate

        return TaskCreate(self._requester)

    @cached_property
    def debug(self) -> TaskDebugNamespace:
        return TaskDebugNamespace(self._requester)

    @cached_property
    def delete(self) -> TaskDelete:
        """DELETE /task/{taskID}"""
        from .delete import TaskDelete

        return TaskDelete(self._requester)

    @cached_property
    def events(self) -> TaskEvents:
        """GET /task/{taskID}/events"""
        from .events import TaskEvents

        return TaskEvents(self._requester)

    @cached_property
    def get(self) -> TaskGet:
        """GET /task/{taskID}"""
        from .get import TaskGet

        return TaskGet(self._requester)

    @cached_property
    def global_(self) -> TaskGlobalNamespace:
        return TaskGlobalNamespace(self._requester)

    @cached_property
    def inject(self) -> TaskInject:
        """POST /task/{taskID}/inject"""
        from .inject import TaskInject

        return TaskInject(self._requester)

    @cached_property
    def interactions(self) -> TaskInteractions:
        """GET /task/{taskID}/interactions"""
        from .interactions import TaskInteractions

        return TaskInteractions(self._requester)

    @cached_property
    def list(self) -> TaskList:
        """GET /tasks"""
        from .list_ import TaskList

        return TaskList(self._requester)

    @cached_property
    def message(self) -> TaskMessage:
        """POST /task/{taskID}/message"""
        from .message import TaskMessage

        return TaskMessage(self._requester)

    @cached_property
    def operator_model_context(self) -> TaskOperatorModelContext:
        """GET /task/{taskID}/operator-model-context"""
        from .operator_model_context import TaskOperatorModelContext

        return TaskOperatorModelContext(self._requester)

    @cached_property
    def progress(self) -> TaskProgress:
        """GET /task/{taskID}/progress"""
        from .progress import TaskProgress

        return TaskProgress(self._requester)

    @cached_property
    def project_archive(self) -> TaskProjectArchive:
        """GET /task/{taskID}/project-archive"""
        from .project_archive import TaskProjectArchive

        return TaskProjectArchive(self._requester)

    @cached_property
    def read_conversation_artifact(self) -> TaskReadConversationArtifact:
        """POST /task/{taskID}/artifact-read"""
        from .read_conversation_artifact import TaskReadConversationArtifact

        return TaskReadConversationArtifact(self._requester)

    @cached_property
    def rewind(self) -> TaskRewind:
        """POST /task/{taskID}/rewind"""
        from .rewind import TaskRewind

        return TaskRewind(self._requester)

    @cached_property
    def session(self) -> TaskSessionNamespace:
        return TaskSessionNamespace(self._requester)

    @cached_property
    def set_archived(self) -> TaskSetArchived:
        """PATCH /task/{taskID}/archive"""
        from .set_archived import TaskSetArchived

        return TaskSetArchived(self._requester)

    @cached_property
    def status(self) -> TaskStatus:
        """GET /task/{taskID}/status"""
        from .status import TaskStatus

        return TaskStatus(self._requester)

    @cached_property
    def trace(self) -> TaskTrace:
        """GET /task/{taskID}/trace"""
        from .trace import TaskTrace

        return TaskTrace(self._requester)

    @cached_property
    def transcript(self) -> TaskTranscript:
        """GET /task/{taskID}/transcript"""
        from .transcript import TaskTranscript

        return TaskTranscript(self._requester)

    @cached_property
    def turn_artifacts(self) -> TaskTurnArtifacts:
        """GET /task/{taskID}/turn-artifacts"""
        from .turn_artifacts import TaskTurnArtifacts

        return TaskTurnArtifacts(self._requester)

    @cached_property
    def update_budget(self) -> TaskUpdateBudget:
        """PATCH /task/{taskID}/budget"""
        from .update_budget import TaskUpdateBudget

        return TaskUpdateBudget(self._requester)

    @cached_property
    def update_title(self) -> TaskUpdateTitle:
        """PATCH /task/{taskID}/title"""
        from .update_title import TaskUpdateTitle

        return TaskUpdateTitle(self._requester)


class AsyncTaskNamespace(AsyncBound):
    """`client.task`"""

    @cached_property
    def bindings(self) -> AsyncTaskBindings:
        """GET /task/{taskID}/bindings"""
        from .bindings import AsyncTaskBindings

        return AsyncTaskBindings(self._requester)

    @cached_property
    def board(self) -> AsyncTaskBoard:
        """GET /task/{taskID}/board"""
        from .board import AsyncTaskBoard

        return AsyncTaskBoard(self._requester)

    @cached_property
    def brief(self) -> AsyncTaskBrief:
        """GET /task/{taskID}/brief"""
        from .brief import AsyncTaskBrief

        return AsyncTaskBrief(self._requester)

    @cached_property
    def build_observation_content(self) -> AsyncTaskBuildObservationContent:
        """GET /task/{taskID}/build-observation/{artifactID}/content"""
        from .build_observation_content import AsyncTaskBuildObservationContent

        return AsyncTaskBuildObservationContent(self._requester)

    @cached_property
    def cancel(self) -> AsyncTaskCancel:
        """POST /task/{taskID}/cancel"""
        from .cancel import AsyncTaskCancel

        return AsyncTaskCancel(self._requester)

    @cached_property
    def clear_rewind_cursor(self) -> AsyncTaskClearRewindCursor:
        """POST /task/{taskID}/rewind/clear"""
        from .clear_rewind_cursor import AsyncTaskClearRewindCursor

        return AsyncTaskClearRewindCursor(self._requester)

    @cached_property
    def conversation(self) -> AsyncTaskConversationNamespace:
        """GET /task/{taskID}/conversation"""
        return AsyncTaskConversationNamespace(self._requester)

    @cached_property
    def create(self) -> AsyncTaskCreate:
        """POST /task"""
        from .create import AsyncTaskCreate

        return AsyncTaskCreate(self._requester)

    @cached_property
    def debug(self) -> AsyncTaskDebugNamespace:
        return AsyncTaskDebugNamespace(self._requester)

    @cached_property
    def delete(self) -> AsyncTaskDelete:
        """DELETE /task/{taskID}"""
        from .delete import AsyncTaskDelete

        return AsyncTaskDelete(self._requester)

    @cached_property
    def events(self) -> AsyncTaskEvents:
        """GET /task/{taskID}/events"""
        from .events import AsyncTaskEvents

        return AsyncTaskEvents(self._requester)

    @cached_property
    def get(self) -> AsyncTaskGet:
        """GET /task/{taskID}"""
        from .get import AsyncTaskGet

        return AsyncTaskGet(self._requester)

    @cached_property
    def global_(self) -> AsyncTaskGlobalNamespace:
        return AsyncTaskGlobalNamespace(self._requester)

    @cached_property
    def inject(self) -> AsyncTaskInject:
        """POST /task/{taskID}/inject"""
        from .inject import AsyncTaskInject

        return AsyncTaskInject(self._requester)

    @cached_property
    def interactions(self) -> AsyncTaskInteractions:
        """GET /task/{taskID}/interactions"""
        from .interactions import AsyncTaskInteractions

        return AsyncTaskInteractions(self._requester)

    @cached_property
    def list(self) -> AsyncTaskList:
        """GET /tasks"""
        from .list_ import AsyncTaskList

        return AsyncTaskList(self._requester)

    @cached_property
    def message(self) -> AsyncTaskMessage:
        """POST /task/{taskID}/message"""
        from .message import AsyncTaskMessage

        return AsyncTaskMessage(self._requester)

    @cached_property
    def operator_model_context(self) -> AsyncTaskOperatorModelContext:
        """GET /task/{taskID}/operator-model-context"""
        from .operator_model_context import AsyncTaskOperatorModelContext

        return AsyncTaskOperatorModelContext(self._requester)

    @cached_property
    def progress(self) -> AsyncTaskProgress:
        """GET /task/{taskID}/progress"""
        from .progress import AsyncTaskProgress

        return AsyncTaskProgress(self._requester)

    @cached_property
    def project_archive(self) -> AsyncTaskProjectArchive:
        """GET /task/{taskID}/project-archive"""
        from .project_archive import AsyncTaskProjectArchive

        return AsyncTaskProjectArchive(self._requester)

    @cached_property
    def read_conversation_artifact(self) -> AsyncTaskReadConversationArtifact:
        """POST /task/{taskID}/artifact-read"""
        from .read_conversation_artifact import AsyncTaskReadConversationArtifact

        return AsyncTaskReadConversationArtifact(self._requester)

    @cached_property
    def rewind(self) -> AsyncTaskRewind:
        """POST /task/{taskID}/rewind"""
        from .rewind import AsyncTaskRewind

        return AsyncTaskRewind(self._requester)

    @cached_property
    def session(self) -> AsyncTaskSessionNamespace:
        return AsyncTaskSessionNamespace(self._requester)

    @cached_property
    def set_archived(self) -> AsyncTaskSetArchived:
        """PATCH /task/{taskID}/archive"""
        from .set_archived import AsyncTaskSetArchived

        return AsyncTaskSetArchived(self._requester)

    @cached_property
    def status(self) -> AsyncTaskStatus:
        """GET /task/{taskID}/status"""
        from .status import AsyncTaskStatus

        return AsyncTaskStatus(self._requester)

    @cached_property
    def trace(self) -> AsyncTaskTrace:
        """GET /task/{taskID}/trace"""
        from .trace import AsyncTaskTrace

        return AsyncTaskTrace(self._requester)

    @cached_property
    def transcript(self) -> AsyncTaskTranscript:
        """GET /task/{taskID}/transcript"""
        from .transcript import AsyncTaskTranscript

        return AsyncTaskTranscript(self._requester)

    @cached_property
    def turn_artifacts(self) -> AsyncTaskTurnArtifacts:
        """GET /task/{taskID}/turn-artifacts"""
        from .turn_artifacts import AsyncTaskTurnArtifacts

        return AsyncTaskTurnArtifacts(self._requester)

    @cached_property
    def update_budget(self) -> AsyncTaskUpdateBudget:
        """PATCH /task/{taskID}/budget"""
        from .update_budget import AsyncTaskUpdateBudget

        return AsyncTaskUpdateBudget(self._requester)

    @cached_property
    def update_title(self) -> AsyncTaskUpdateTitle:
        """PATCH /task/{taskID}/title"""
        from .update_title import AsyncTaskUpdateTitle

        return AsyncTaskUpdateTitle(self._requester)


class TaskConversationNamespace(TaskConversation):
    """GET /task/{taskID}/conversation"""

    @cached_property
    def events(self) -> TaskConversationEvents:
        """GET /task/{taskID}/conversation/events"""
        from .conversation_events import TaskConversationEvents

        return TaskConversationEvents(self._requester)

    @cached_property
    def history(self) -> TaskConversationHistory:
        """GET /task/{taskID}/conversation/history"""
        from .conversation_history import TaskConversationHistory

        return TaskConversationHistory(self._requester)

    @cached_property
    def session(self) -> TaskConversationSession:
        """GET /task/{taskID}/conversation/session/{sessionID}"""
        from .conversation_session import TaskConversationSession

        return TaskConversationSession(self._requester)


class AsyncTaskConversationNamespace(AsyncTaskConversation):
    """GET /task/{taskID}/conversation"""

    @cached_property
    def events(self) -> AsyncTaskConversationEvents:
        """GET /task/{taskID}/conversation/events"""
        from .conversation_events import AsyncTaskConversationEvents

        return AsyncTaskConversationEvents(self._requester)

    @cached_property
    def history(self) -> AsyncTaskConversationHistory:
        """GET /task/{taskID}/conversation/history"""
        from .conversation_history import AsyncTaskConversationHistory

        return AsyncTaskConversationHistory(self._requester)

    @cached_property
    def session(self) -> AsyncTaskConversationSession:
        """GET /task/{taskID}/conversation/session/{sessionID}"""
        from .conversation_session import AsyncTaskConversationSession

        return AsyncTaskConversationSession(self._requester)


class TaskDebugNamespace(Bound):
    """`client.task.debug`"""

    @cached_property
    def task_root_ingresses(self) -> TaskDebugTaskRootIngresses:
        """GET /task/{taskID}/debug/task-root-ingresses"""
        from .debug_task_root_ingresses import TaskDebugTaskRootIngresses

        return TaskDebugTaskRootIngresses(self._requester)


class AsyncTaskDebugNamespace(AsyncBound):
    """`client.task.debug`"""

    @cached_property
    def task_root_ingresses(self) -> AsyncTaskDebugTaskRootIngresses:
        """GET /task/{taskID}/debug/task-root-ingresses"""
        from .debug_task_root_ingresses import AsyncTaskDebugTaskRootIngresses

        return AsyncTaskDebugTaskRootIngresses(self._requester)


class TaskGlobalNamespace(Bound):
    """`client.task.global_`"""

    @cached_property
    def create(self) -> TaskGlobalCreate:
        """POST /global/tasks"""
        from .global_create import TaskGlobalCreate

        return TaskGlobalCreate(self._requester)

    @cached_property
    def list(self) -> TaskGlobalList:
        """GET /global/tasks"""
        from .global_list import TaskGlobalList

        return TaskGlobalList(self._requester)


class AsyncTaskGlobalNamespace(AsyncBound):
    """`client.task.global_`"""

    @cached_property
    def create(self) -> AsyncTaskGlobalCreate:
        """POST /global/tasks"""
        from .global_create import AsyncTaskGlobalCreate

        return AsyncTaskGlobalCreate(self._requester)

    @cached_property
    def list(self) -> AsyncTaskGlobalList:
        """GET /global/tasks"""
        from .global_list import AsyncTaskGlobalList

        return AsyncTaskGlobalList(self._requester)


class TaskSessionNamespace(Bound):
    """`client.task.session`"""

    @cached_property
    def cancel(self) -> TaskSessionCancel:
        """POST /task/{taskID}/session/{sessionID}/cancel"""
        from .session_cancel import TaskSessionCancel

        return TaskSessionCancel(self._requester)

    @cached_property
    def operator_steer(self) -> TaskSessionOperatorSteer:
        """POST /task/{taskID}/session/{sessionID}/operator-steer"""
        from .session_operator_steer import TaskSessionOperatorSteer

        return TaskSessionOperatorSteer(self._requester)


class AsyncTaskSessionNamespace(AsyncBound):
    """`client.task.session`"""

    @cached_property
    def cancel(self) -> AsyncTaskSessionCancel:
        """POST /task/{taskID}/session/{sessionID}/cancel"""
        from .session_cancel import AsyncTaskSessionCancel

        return AsyncTaskSessionCancel(self._requester)

    @cached_property
    def operator_steer(self) -> AsyncTaskSessionOperatorSteer:
        """POST /task/{taskID}/session/{sessionID}/operator-steer"""
        from .session_operator_steer import AsyncTaskSessionOperatorSteer

        return AsyncTaskSessionOperatorSteer(self._requester)
