"""A device with years of history: its start beside an empty one's, Progress, and its export on another.

Each is a Chromium profile on disk. Beside the time on the clock stands the page's processor time, which says
more on a busy machine.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import perf_counter

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from scopa.cli.site import load_site
from scopa.core import documents
from scopa.features.history.stored import MATCHES
from scopa.features.progress.stored import GRADED, Graded, Slip
from scopa.store.archive import SUMMARIES
from scopa.store.collection import Collection, Row, T
from scopa.store.storage import PREFIX
from tools.bench.play import settings
from tools.bench.startup import MARK_READY, open_page
from tools.browser.chromium import launch_options
from tools.browser.host import Host

PAST = Path(__file__).parents[2] / "tests" / "fixtures" / "past-1.json"
SLIPS = (Slip(0.31, "inaccuracy", "middle", "sevens"),) * 3
SOUND = {phase: {"coins": 2, "cards": 1} for phase in ("opening", "middle", "end")}


FILL = """async () => {
  const texts = await (await fetch("history.json")).json(), opening = indexedDB.open("settebello", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("documents");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction("documents", "readwrite");
  for (const key in texts) transaction.objectStore("documents").put(texts[key], key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}"""


def history(matches: int, graded: int) -> tuple[dict[str, str], dict[str, str]]:
    """Five matches a day, all of one game, and the pages of their summaries."""
    past, texts, pages = MATCHES.read(PAST.read_text()), {}, defaultdict[str, dict[str, Row]](dict)

    def keep(collection: Collection[T], name: str, item: T) -> None:
        texts[collection.key(name)] = collection.text(item)
        for page, row in collection.summaries(item).items():
            pages[SUMMARIES + collection.key(page)][name] = row

    for number in range(matches):
        when, name = 1_400_000_000 + number * 17_280, f"{number:032x}"
        keep(MATCHES, f"{when}-{name}", past._replace(when=when, won=number % 2 == 0))
        for each in range(past.rounds if number >= matches - graded else 0):
            loss = 0.9 + number % 7 / 8
            keep(GRADED, f"{name}-{each}", Graded(when, each, past.family, False, loss, 18, SLIPS, SOUND))
    return texts, {page: documents.dump(rows) for page, rows in pages.items()}


@contextmanager
def device(playwright: Playwright, host: Host, folder: Path) -> Iterator[BrowserContext]:
    with playwright.chromium.launch_persistent_context(folder, **launch_options(playwright)) as context:
        context.set_default_timeout(900_000)
        context.add_init_script(MARK_READY)
        context.add_init_script(f"localStorage['{PREFIX}settings'] ??= {json.dumps(settings('scopa'))}")
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        yield context


def press(page: Page, *actions: str) -> None:
    for action in actions:
        page.locator(f"[data-action='{action}']:visible").last.click()


def processor_time(page: Page) -> Callable[[], float]:
    """A clock of the page's own thread, in seconds."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    return lambda: next(
        each["value"]
        for each in session.send("Performance.getMetrics")["metrics"]
        if each["name"] == "ThreadTime"
    )


def timed(page: Page, work: Callable[[], object]) -> tuple[float, float]:
    used = processor_time(page)
    before = used(), perf_counter()
    work()
    return perf_counter() - before[1], used() - before[0]


def report(label: str, times: tuple[float, float]) -> None:
    print(f"{label:<14}{times[0]:.2f} s, {times[1]:.2f} s of processor", flush=True)


def import_file(page: Page, file: Path) -> None:
    with page.expect_file_chooser() as chooser:
        press(page, "data.import")
    chooser.value.set_files(file)
    press(page, "confirm")
    page.wait_for_selector("[data-page=imported]")


def export_file(page: Page, file: Path) -> None:
    with page.expect_download() as download:
        press(page, "data.export")
    download.value.save_as(file)


def start(page: Page, host: Host) -> None:
    with page.expect_console_message(lambda message: message.text == "data-ready"):
        page.goto(host.url, wait_until="commit")


def open_progress(page: Page) -> None:
    page.evaluate("document.querySelector(`[data-action='progress.open']`).click()")
    page.wait_for_selector("[data-page=progress] .rating")


def use(playwright: Playwright, host: Host, folder: Path, matches: int, visits: range) -> None:
    with (
        device(playwright, host, folder / "full") as full,
        device(playwright, host, folder / "empty") as empty,
    ):
        with open_page(full, host) as page:
            page.evaluate(FILL)
            press(page, "home")
            for _ in visits:
                page.wait_for_timeout(2000)
                report("Progress", timed(page, lambda: open_progress(page)))
                assert f" of {matches}" in page.inner_text("dialog")
                press(page, "close")
        for _ in visits:
            for name, each in (("full", full), ("empty", empty)):
                with each.new_page() as page:
                    page.goto(host.url + "licences.txt")  # so that the start stays in one process
                    report(f"start, {name}", timed(page, partial(start, page, host)))


def move(playwright: Playwright, host: Host, folder: Path, texts: dict[str, str]) -> None:
    file = folder / "export.json"
    for name in ("first", "second"):
        with device(playwright, host, folder / name) as context, open_page(context, host) as page:
            press(page, "home", "data.open")
            if name == "first":
                page.evaluate(FILL)
            else:
                report("import", timed(page, lambda: import_file(page, file)))
                start(page, host)
                press(page, "home", "data.open")
            report("export", timed(page, lambda: export_file(page, file)))
        whole = json.loads(file.read_text())["documents"].items() >= texts.items()
        print(f"{len(texts)} documents, {file.stat().st_size / 1e6:.0f} MB, whole: {whole}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("use", "move"), help="start and Progress, or export and import")
    parser.add_argument("--matches", type=int, default=20_000)
    parser.add_argument("--graded", type=int, default=20_000, help="how many of the latest have grades")
    parser.add_argument("--visits", type=int, default=5)
    args = parser.parse_args()
    texts, pages = history(args.matches, args.graded)
    site = {**load_site(), "history.json": json.dumps(texts | pages).encode()}
    with tempfile.TemporaryDirectory() as name, Host(site) as host, sync_playwright() as playwright:
        if args.part == "use":
            use(playwright, host, Path(name), args.matches, range(args.visits))
        else:
            move(playwright, host, Path(name), texts)


if __name__ == "__main__":
    main()
