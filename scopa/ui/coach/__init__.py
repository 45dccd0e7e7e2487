"""The coach's pages. The table reaches them through `verbs` and `hooks`, when they are first needed."""
