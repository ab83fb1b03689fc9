from typing import TypeAlias

from ..codec import Unknown
from .vcs_commit_message_stream_event_delta import VcsCommitMessageStreamEventDelta
from .vcs_commit_message_stream_event_done import VcsCommitMessageStreamEventDone
from .vcs_commit_message_stream_event_error import VcsCommitMessageStreamEventError

VcsCommitMessageStreamEvent: TypeAlias = (
    VcsCommitMessageStreamEventDelta | VcsCommitMessageStreamEventDone | VcsCommitMessageStreamEventError | Unknown
)
