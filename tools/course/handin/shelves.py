"""The folders in which a workspace keeps other code than its latest."""

WORKSPACE_FOLDERS = {"exercises", "passed", "solved"}
