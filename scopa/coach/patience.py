"""Thinking whose result must not depend on the device's speed."""

from typing import TypeVar

from scopa.core.thinking import Thinking

T = TypeVar("T")


def unhurried(thinking: Thinking[T]) -> Thinking[T]:
    """Pass on every pause, but never the word that time is up."""
    while True:
        try:
            request = next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result
        yield request
