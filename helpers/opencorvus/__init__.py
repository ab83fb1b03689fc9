"""Run coding agents on OpenCorvus and OpenCode."""
