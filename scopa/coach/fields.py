"""Bounded values in stored documents, which an import may have filled with anything."""

from collections.abc import Container

from scopa.match.documents import field, wrong

LARGEST = 1_000_000
LATEST = 2**33
"""In seconds since 1970: far off, but still a date."""


def number(key: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) <= LARGEST:
        raise wrong(key, value)
    return value


def whole(document: object, key: str, least: int = 0, most: int = LARGEST) -> int:
    value = field(document, key, int)
    if not least <= value <= most:
        raise wrong(key, value)
    return value


def one_of(document: object, key: str, allowed: Container[str]) -> str:
    value = field(document, key, str)
    if value not in allowed:
        raise wrong(key, value)
    return value
