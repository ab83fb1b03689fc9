"""The thin layer: HTTP, authentication, retries, streams and paging. It knows nothing of runs, policies or tools."""
