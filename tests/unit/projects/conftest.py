from tests.unit.projects.trees import state_folder  # noqa: F401
