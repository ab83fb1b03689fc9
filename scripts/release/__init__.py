"""The release tools: the change report, the check of the public API and the regenerate job."""
