"""Playing in the real page."""

import json

from scopa.cli.site.release import NOT_CACHED
from scopa.core import documents
from scopa.records import record
from scopa.records.slots import slot_of
from scopa.store.storage import PREFIX
from tests.fakes import stored_settings

SIZES = [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)]
HAND = "[data-zone=hand] [data-card]"
TABLE = "[data-zone=table] [data-card]"
PLAY = "[data-action=play]"
CONTINUE = "[data-action=continue]"


def stored(match=None, **settings):
    """localStorage for a returning player at `match`. Cards do not travel unless a speed is given."""
    settings.setdefault("speed", "instant")
    entries = stored_settings(family=match.family if match else "", **settings)
    if match:
        entries[f"match:{slot_of(match)}"] = documents.dump(record.write(match))
    return {PREFIX + key: text for key, text in entries.items()}


def saved(page, slot="scopa"):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", f"{PREFIX}match:{slot}"))


def moves(page, slot="scopa"):
    return saved(page, slot)["rounds"][-1]["moves"]


def shown(page, selector):
    return page.eval_on_selector_all(selector, "cards => cards.map(card => card.dataset.card)")


def turn(page):
    """Waits until the page waits for the player, and says for what."""
    waiting = "(turn => turn !== 'computer' && turn)(document.documentElement.dataset.turn)"
    return page.wait_for_function(f"() => {waiting}").json_value()


def by_keys(page):
    for key in ("1", "ArrowRight", "Enter"):
        page.keyboard.press(key)


def by_touch(page):
    page.locator(HAND).first.tap()
    if page.locator(PLAY).is_disabled():
        page.locator("[data-zone=captures] [data-move]").last.tap()
    page.locator(PLAY).tap()


def finish_round(page, move=by_keys):
    while turn(page) == "person":
        move(page)


def stop_the_clock(page):
    """At slow speed the table then stays as it is, however busy the machine, until `resume()`."""
    page.evaluate("""() => {
      const soon = setTimeout, held = [];
      window.setTimeout = (action, ms, ...rest) => (ms > 600 ? held.push(action) : soon(action, ms, ...rest));
      window.resume = () => { window.setTimeout = soon; held.forEach((action) => action()) };
    }""")


def press(page, action, arg=None):
    page.locator(f'[data-action="{action}"]' + (f'[data-arg="{arg}"]' if arg else "")).last.click()


def from_menu(page, action):
    press(page, "menu.open")
    press(page, action)


def from_home(page, action):
    press(page, "home")
    press(page, action)


def link_to(page, fragment):
    page.evaluate("fragment => { location.hash = fragment }", fragment)


def archived(page, kind):
    """The documents of that kind in IndexedDB, once none is waiting in the storage to move there."""
    page.wait_for_function(
        "kind => !Object.keys(localStorage).some((key) => key.includes(`:${kind}:`))", arg=kind
    )
    texts = page.evaluate(
        """kind => new Promise((resolve) => {
          const opening = indexedDB.open("settebello");
          opening.onsuccess = () => {
            const store = opening.result.transaction("documents").objectStore("documents");
            const found = store.getAll(IDBKeyRange.bound(`${kind}:`, `${kind};`));
            found.onsuccess = () => resolve(found.result);
            opening.result.close();
          };
        })""",
        kind,
    )
    return list(map(json.loads, texts))


def cached_names(site):
    """What the service worker stores."""
    return {name for name in site if not name.startswith(NOT_CACHED)} - {"sw.js", ".nojekyll"}
