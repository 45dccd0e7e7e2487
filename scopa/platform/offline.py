"""Offline play and updates: the page's side of the service worker."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy

from scopa.app.effects import OfflineFiles
from scopa.platform.ffi import on, spawn


def install(on_update: Callable[[], None], on_ready: Callable[[], None]) -> None:
    """Calls `on_ready` when the cache is worth counting, and `on_update` whenever a new release waits."""
    # Browsers offer service workers only over HTTPS and on loopback.
    if getattr(js.navigator, "serviceWorker", None):
        spawn(_register(on_update, on_ready))


class Cache:
    """Asks the worker to refill the cache. It answers with a count before and after."""

    def __init__(self) -> None:
        self._report: Callable[[OfflineFiles | None], None] = lambda _files: None
        self._workers = getattr(js.navigator, "serviceWorker", None)
        if self._workers:
            on(self._workers, "message", lambda event: self._report(OfflineFiles(**event.data.to_py())))

    def refill(self, report: Callable[[OfflineFiles | None], None]) -> None:
        self._report = report
        if self._workers:
            spawn(self._ask(self._workers))

    async def _ask(self, workers: Any) -> None:
        with suppress(JsException):  # storage is blocked
            if (registration := await workers.getRegistration()) and registration.active:
                registration.active.postMessage("refill")
            else:
                self._report(None)


def apply_update() -> None:
    """Activates the waiting release and reloads into it."""
    spawn(_activate())


async def _register(on_update: Callable[[], None], on_ready: Callable[[], None]) -> None:
    registration = None

    async def follow(worker: Any) -> None:
        is_update = bool(registration and registration.active)
        while worker.state in ("parsed", "installing"):
            await _event(worker, "statechange")
        if is_update and worker.state == "installed":
            on_update()

    def on_found(_event: Any = None) -> None:
        if registration and (worker := registration.installing or registration.waiting):
            spawn(follow(worker))

    async def check() -> None:
        nonlocal registration
        # Offline, storage blocked or a download that broke off: the next check tries again.
        with suppress(JsException):
            # Registering anew also revives a first installation that failed.
            if registration := await js.navigator.serviceWorker.register("sw.js"):
                registration.onupdatefound = found
                on_found()
                if not registration.installing:
                    await registration.update()

    def on_visibility(_event: Any) -> None:
        if not js.document.hidden:
            spawn(check())
            on_ready()

    found = create_proxy(on_found)
    on(js.document, "visibilitychange", on_visibility)
    on(js.window, "online", on_visibility)
    spawn(check())
    await js.navigator.serviceWorker.ready
    on_ready()
    await _persist_storage()


async def _persist_storage() -> None:
    """Asks the browser not to evict the saves. Firefox alone would put the question to the player."""
    if "Firefox/" not in js.navigator.userAgent:
        with suppress(JsException, AttributeError):
            await js.navigator.storage.persist()


async def _activate() -> None:
    registration = await js.navigator.serviceWorker.ready
    await js.settebelloActivate(registration.waiting)
    js.location.reload()


async def _event(target: Any, name: str) -> None:
    happened = asyncio.Event()
    options = js.Object.new()
    options.once = True
    target.addEventListener(name, create_once_callable(lambda _: happened.set()), options)
    await happened.wait()
