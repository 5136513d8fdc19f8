"""Tasks for language models, and exact scores for their answers. docs/tasks.md is the manual."""
