"""Folder sync, and finding and searching projects."""
