"""The built site, a host for it, and Chromium pages in which any complaint fails the test."""

import json
import re
import socket
import zlib

import pytest
from playwright.sync_api import expect, sync_playwright

from scopa.cli.site import load_site
from scopa.cli.site.relays import with_relays
from tools.browser.chromium import launch_options
from tools.browser.host import Host
from tools.browser.relay import Relay

# Generous, because nothing here measures speed and test machines can be very busy.
TIMEOUT_MS = 60_000
expect.set_options(timeout=20_000)
# Optimising Pyodide in the background costs 3 s of processor a page, which a short test never wins back.
BASELINE_WASM = "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"
PAUSE_MS = 450
"""As in `scopa/platform/guard.py`. Most tests shorten it, or they would spend minutes waiting."""
SET_PAUSE = """(real, wanted) => {
  const later = setTimeout.bind(window);
  window.pause = () => {};
  window.setTimeout = (action, ms, ...rest) => {
    if (ms !== real) return later(action, ms, ...rest);
    window.pause = action;
    return wanted === null ? 0 : later(action, wanted);
  };
}"""


SEED_CHANCE = """(seed) => {
  // A cookie counts the loads, so that no reload or other tab repeats a deal or a key.
  let load = 0;
  try {
    load = Number(document.cookie.match(/load=(\\d+)/)?.[1] ?? 0) + 1;
    document.cookie = `load=${load}; path=/`;
  } catch {}
  let state = seed + load * 0x51ed270b;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let place = 0; place < bytes.length; place++) {
      let mixed = (state = (state + 0x9e3779b9) | 0);
      mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
      bytes[place] = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 24;
    }
    return array;
  };
}"""
"""Python's secure source in the page, and the keys of a table with friends, both draw on this."""


@pytest.fixture(scope="session")
def site():
    """The site's files by path. Workers share the slow part of the build through its cache.

    Its one relay is a port that is held here and never answers, so that no test can dial a public one.
    """
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield with_relays(load_site(), [f"ws://127.0.0.1:{deaf.getsockname()[1]}"])


@pytest.fixture
def host(site):
    """This test's own server: see `Host` for `url`, `stop()`, `files`, `broken` and `sent`."""
    with Host(site) as host:
        yield host


@pytest.fixture
def start_relays(host, complaints):
    """`start_relays(count)`, before `open_app`, starts that many of `Relay` as the site's own."""
    relays = []

    def start_relays(count=2, program="nostr-sdk"):
        relays.extend(Relay(program) for _ in range(count))
        host.files.update(with_relays(host.files, [relay.url for relay in relays]))
        return relays[-count:]

    complaints.allow(r"WebSocket connection to 'ws://127\.0\.0\.1:\d+/' failed")
    yield start_relays
    for relay in relays:
        relay.close()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(**launch_options(playwright, BASELINE_WASM, light=True))
    yield browser
    browser.close()


class Complaints:
    """Console errors and warnings, uncaught errors and requests off the site."""

    def __init__(self, home):
        self.home = home
        self.seen = []
        self.allowed = []

    def allow(self, *patterns):
        """Lets this test cause complaints that match these regular expressions."""
        self.allowed += patterns

    def watch(self, context):
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.seen.append(f"uncaught: {event.error}"))
        context.on("request", self._on_request)

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(allowed, text) for allowed in self.allowed)]

    def _on_console(self, message):
        if message.type in ("error", "warning"):
            self.seen.append(f"{message.type}: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        if not request.url.startswith((self.home, "blob:", "data:")):
            self.seen.append(f"request off the site: {request.url}")


@pytest.fixture
def complaints(host):
    return Complaints(host.url)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Complaints fail the test itself, rather than its teardown, and are shown with any other failure."""
    complaints = item.funcargs.get("complaints")
    try:
        result = yield
    except Exception as failure:
        if complaints and complaints.seen:
            failure.add_note("The browser had complained:\n" + "\n".join(complaints.seen))
        raise
    if complaints and (unexpected := complaints.unexpected()):
        pytest.fail("The browser complained:\n" + "\n".join(unexpected), pytrace=False)
    return result


@pytest.fixture
def wait_ready(complaints):
    """`wait_ready(page)` returns once Python handles input, and fails at once if the start does."""

    def wait_ready(page):
        page.wait_for_selector("html[data-ready], html[data-failed]", state="attached")
        assert page.locator("html[data-ready]").count(), f"the start failed: {complaints.seen}"
        return page

    return wait_ready


def fill_storage(context, host, entries):
    """Chromium drops the writes that a closing tab has yet to pass on, so a second tab waits to see them."""
    with context.new_page() as writer, context.new_page() as reader:
        for page in (writer, reader):
            page.goto(host.url + "licences.txt")
        writer.evaluate("entries => Object.assign(localStorage, entries) && null", entries)
        reader.wait_for_function("count => localStorage.length === count", arg=len(entries), polling=10)


@pytest.fixture
def open_app(request, playwright, host, complaints, wait_ready, tmp_path_factory):
    """Opens the game in a new browser profile and returns its page.

    storage   localStorage's entries at the first load; a reload keeps what the game has made of them
    fragment  what follows the address, such as "#record=…"
    offline   lets the service worker install, and waits until it has
    worker    lets the page start its second Python; without one, it thinks for itself
    script    JavaScript to run before the page's own, at every load
    profile   Chromium preferences; with them, even none, the profile is on disk as a player's is
    pause     milliseconds for which new controls are inert; None waits for the test to call `pause()`
    wait      False returns as soon as the page is there, without waiting for Python
    """
    contexts = []

    def open_app(
        size=(1280, 800),
        touch=False,
        locale="en-GB",
        storage=None,
        fragment="",
        offline=False,
        worker=False,
        script=None,
        profile=None,
        pause=20,
        wait=True,
        **options,
    ):
        options |= {"viewport": {"width": size[0], "height": size[1]}, "locale": locale}
        options = {"has_touch": touch, "is_mobile": touch} | options
        if profile is None:
            context = request.getfixturevalue("browser").new_context(**options)
        else:
            folder = tmp_path_factory.mktemp("profile")
            (folder / "Default").mkdir()
            (folder / "Default" / "Preferences").write_text(json.dumps(profile))
            context = playwright.chromium.launch_persistent_context(
                folder, **launch_options(playwright, BASELINE_WASM), **options
            )
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        if storage:
            fill_storage(context, host, storage)
        page = context.new_page()
        complaints.watch(context)
        if not offline:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        if not worker:
            context.add_init_script("window.Worker = class { constructor() { throw new Error() } }")
        context.add_init_script(f"({SET_PAUSE})({PAUSE_MS}, {json.dumps(pause)})")
        seed = zlib.crc32(f"{request.node.name} {len(contexts)}".encode())
        context.add_init_script(f"({SEED_CHANCE})({seed})")
        if script:
            context.add_init_script(script)
        page.goto(host.url + (fragment and "#" + fragment.removeprefix("#")), wait_until="domcontentloaded")
        if wait:
            wait_ready(page)
        if wait and offline:
            page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
        return page

    yield open_app
    for context in contexts:
        context.close()
