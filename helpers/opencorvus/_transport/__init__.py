"""Requests, auth, retries, event streams and paging, for both clients."""
