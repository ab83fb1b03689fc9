"""What stands between a new upstream document and a release: the change report, the pins and the regenerate job."""
