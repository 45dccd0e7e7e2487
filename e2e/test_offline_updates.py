"""Playing with no server, and moving from one release to the next."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.play import cached_names, shown, stored
from scopa.cli.site.release import seal

UPDATE = "[data-action=update]"
CHANGED = ("index.html", "start.py")
# Asks for an update, and gives the state that the new worker ends up in.
CHECK = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing")
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker?.state ?? "redundant";
}"""
# Sends requests to the old worker while the browser is stopping it, as a picture that loads then would.
BUSY_AT_UPDATE = """() => {
    const post = ServiceWorker.prototype.postMessage;
    ServiceWorker.prototype.postMessage = function (message) {
        post.call(this, message);
        if (message !== "update") return;
        for (const end = performance.now() + 100; performance.now() < end; ) {
            post.call(navigator.serviceWorker.controller, "nothing");
            for (const next = performance.now() + 1; performance.now() < next; );
        }
    };
}"""


def release(site, number, then=""):
    """The site with two files changed, so that both the page and Python tell which release they are from."""
    page = site["index.html"].replace(b"<html", f'<html data-page-release="{number}"'.encode(), 1)
    mark = f"import js\njs.document.documentElement.dataset.pythonRelease = {number}\n{then}\n"
    return seal({**site, "index.html": page, "start.py": mark.encode() + site["start.py"]})


def expect_release(page, number):
    marks = f'[data-page-release="{number}"][data-python-release="{number}"]'
    page.wait_for_selector(f"html[data-ready]{marks}", state="attached")


def cards(page):
    page.wait_for_selector("html[data-ready][data-turn=person]", state="attached")
    read = "cards => cards.map(card => card.dataset.card)"
    return [page.eval_on_selector_all(f"[data-zone={zone}] [data-card]", read) for zone in ("hand", "table")]


def play_turn(page):
    """Plays a card and gives the position after the answer to it."""
    held = len(cards(page)[0])
    for key in ("1", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[data-zone=hand] [data-card]")).to_have_count(held - 1)
    return cards(page)


@pytest.fixture
def page(open_app, host, site):
    """Release 1, cached, with a match begun."""
    host.files.update(release(site, 1))
    return open_app(offline=True, storage=stored())


def test_with_the_server_stopped_a_reload_restores_the_position_and_undo_works(page, host):
    before = cards(page)
    after = play_turn(page)
    host.stop()
    page.reload()
    assert cards(page) == after
    page.keyboard.press("u")
    expect(page.locator("[data-zone=hand] [data-card]")).to_have_count(3)
    assert cards(page) == before
    play_turn(page)


def test_an_update_fetches_only_changes_waits_for_the_player_and_keeps_the_match(page, host, site):
    position = play_turn(page)
    expect(page.locator(UPDATE)).to_be_hidden()
    host.files.update(release(site, 2))
    host.sent.clear()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(UPDATE)).to_be_visible()
    assert {name for name, _ in host.sent} == {"sw.js", *CHANGED}

    host.stop()
    page.reload()
    expect_release(page, 1)
    page.click(UPDATE)
    expect_release(page, 2)
    assert cards(page) == position
    expect(page.locator(UPDATE)).to_be_hidden()
    count_cached = "async () => (await (await caches.open(`settebello:${location}`)).keys()).length"
    assert page.evaluate(count_cached) == len(cached_names(site))


def test_an_update_goes_through_while_the_old_worker_is_in_use(page, host, site):
    host.files.update(release(site, 2))
    assert page.evaluate(CHECK) == "installed"
    host.stop()
    steps_back = page.evaluate("history.length")
    page.evaluate(BUSY_AT_UPDATE)
    page.click(UPDATE)
    expect_release(page, 2)
    assert page.evaluate("history.length") == steps_back


def test_an_update_takes_a_second_tab_along(page, host, site):
    other = page.context.new_page()
    other.goto(host.url)
    expect_release(other, 1)
    host.files.update(release(site, 2))
    assert other.evaluate(CHECK) == "installed"
    other.click(UPDATE)
    expect_release(other, 2)
    expect_release(page, 2)


@pytest.mark.parametrize("fault", ["half-published", "broken off"])
def test_an_incomplete_release_leaves_the_old_one_working(fault, page, host, site, complaints):
    complaints.allow("start.py")
    position = play_turn(page)
    old, new = dict(host.files), release(site, 2)
    host.files.update(new)
    if fault == "half-published":
        host.files["start.py"] = old["start.py"]
    else:
        host.broken.add("start.py")
    assert page.evaluate(CHECK) == "redundant"

    host.stop()
    page.reload()
    expect_release(page, 1)
    assert cards(page) == position
    expect(page.locator(UPDATE)).to_be_hidden()

    host.files.update(new)
    host.broken.clear()
    host.start()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(UPDATE)).to_be_visible()


def test_retry_leaves_a_release_that_cannot_start_for_one_that_can(page, host, site, complaints):
    complaints.allow("no cards")
    host.files.update(release(site, 2, then="raise RuntimeError('no cards')"))
    assert page.evaluate(CHECK) == "installed"
    page.click(UPDATE)
    page.wait_for_selector("html[data-failed]", state="attached")
    host.files.update(release(site, 3))
    page.evaluate(BUSY_AT_UPDATE)
    page.click("#boot-retry")
    expect_release(page, 3)


def test_the_first_release_s_picture_is_shown_and_its_saves_stay_whole(open_app, wait_ready):
    entries = json.loads(Path(__file__).with_name("stored-by-release-1.json").read_bytes())
    gate = "const get = fetch, open = new Promise(go => window.go = go);"
    gate += "window.fetch = (url, how) => url === 'app.zip.wasm' ? open.then(() => get(url)) : get(url, how)"
    page = open_app(storage=entries, script=gate, wait=False)
    pictured = [shown(page, f"[data-zone={zone}] [data-card]") for zone in ("hand", "table")]
    assert pictured == [["10c"], ["7b", "9d", "8b"]]
    page.evaluate("go()")
    assert cards(wait_ready(page)) == pictured
    now = page.evaluate("({ ...localStorage })")
    assert {key: now[key] for key in entries if ":match:" in key} == {
        key: text for key, text in entries.items() if ":match:" in key
    }
    settings, before = (json.loads(each["settebello:settings"]) for each in (now, entries))
    assert {key for key in before.keys() & settings.keys() if before[key] != settings[key]} == {"version"}
