"""Decides whether a tool call may run: through approvals, hooks, the policy and confinement."""
