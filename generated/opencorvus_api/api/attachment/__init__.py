"""`client.attachment`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .create import AsyncAttachmentCreate, AttachmentCreate
    from .create_directory_reference import AsyncAttachmentCreateDirectoryReference, AttachmentCreateDirectoryReference
    from .get import AsyncAttachmentGet, AttachmentGet


class AttachmentNamespace(Bound):
    """`client.attachment`"""

    @cached_property
    def create(self) -> AttachmentCreate:
        """Upload bytes to the project, and get the URL that refers to them."""
        from .create import AttachmentCreate

        return AttachmentCreate(self._requester)

    @cached_property
    def create_directory_reference(self) -> AttachmentCreateDirectoryReference:
        """Make an attachment that points to a folder on the server, without copying it."""
        from .create_directory_reference import AttachmentCreateDirectoryReference

        return AttachmentCreateDirectoryReference(self._requester)

    @cached_property
    def get(self) -> AttachmentGet:
        """Download an attachment's bytes."""
        from .get import AttachmentGet

        return AttachmentGet(self._requester)


class AsyncAttachmentNamespace(AsyncBound):
    """`client.attachment`"""

    @cached_property
    def create(self) -> AsyncAttachmentCreate:
        """Upload bytes to the project, and get the URL that refers to them."""
        from .create import AsyncAttachmentCreate

        return AsyncAttachmentCreate(self._requester)

    @cached_property
    def create_directory_reference(self) -> AsyncAttachmentCreateDirectoryReference:
        """Make an attachment that points to a folder on the server, without copying it."""
        from .create_directory_reference import AsyncAttachmentCreateDirectoryReference

        return AsyncAttachmentCreateDirectoryReference(self._requester)

    @cached_property
    def get(self) -> AsyncAttachmentGet:
        """Download an attachment's bytes."""
        from .get import AsyncAttachmentGet

        return AsyncAttachmentGet(self._requester)
