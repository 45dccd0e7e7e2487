"""Dialogs, with the verbs that open and work them. Each is imported when first needed."""
