"""Exporting and importing everything, and the fixture of each stored format."""

import json
from pathlib import Path

import pytest

from scopa.catalog import GAMES
from scopa.match import documents, links, record
from scopa.store.settings import Settings
from tests.fakes import FakeStorage, started
from tests.tables import PRESETS, played_on, seeded

FIXTURES = Path(__file__).parents[1] / "fixtures"
BACKUP = (FIXTURES / "backup-1.json").read_text()


def stored(app):
    return {key: text for key, text in app.device.storage.entries.items() if key != "picture"}


def importing(data, storage=None):
    app = started(played_on(seeded(*PRESETS["courtyard"]), 4), storage)
    before = stored(app)
    app.device.file = data.encode() if isinstance(data, str) else data
    assert stored(app.do("data.import").settle()) == before
    return app, before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_backup_fixture_is_imported_whole_after_asking(encoding):
    app, _ = importing(BACKUP.encode(encoding))
    assert app.device.dialog.name == "confirm"
    app.do("setup.confirm")
    assert stored(app) == json.loads(BACKUP)["documents"]
    assert (app.model.match.family, app.device.marks["lang"], app.device.dialog) == ("briscola", "it", None)
    assert json.loads(app.do("data.export").settle().device.downloads[0][1]) == json.loads(BACKUP)


def with_entry(key, text):
    document = json.loads(BACKUP)
    document["documents"][key] = text
    return json.dumps(document)


def with_a_damaged_past_match():
    key, text = next(
        entry for entry in json.loads(BACKUP)["documents"].items() if entry[0].startswith("past:")
    )
    past = json.loads(text)
    return with_entry(key, json.dumps(past | {"record": past["record"][:-50]}))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (BACKUP[:-99], "cut short"),
        (BACKUP.replace('"version":1', '"version":2', 1), "later Settebello"),
        (with_entry("match:scopone", "{}"), "match:scopone"),
        (with_entry("match:scopone", (FIXTURES / "record-1-scopa.json").read_text()), "another game"),
        (with_entry("picture", "{}"), "nothing of that kind"),
        (with_entry("settings", 5), "must be text"),
        (with_a_damaged_past_match(), "cut short"),
        (b" " * 20_000_001, "limit is 20 MB"),
    ],
    ids=range(8),
)
def test_a_bad_import_names_its_cause_and_changes_nothing(data, cause):
    app, _ = importing(data)
    assert app.device.dialog.name == "message"
    assert cause in app.device.dialog.html


def test_an_import_that_does_not_fit_changes_nothing():
    app, before = importing(BACKUP, FakeStorage(room=2000))
    assert "does not fit" in app.do("setup.confirm").device.dialog.html
    assert stored(app) == before


def test_an_export_with_a_damaged_entry_still_imports_and_keeps_it():
    app = started(storage=FakeStorage({"match:briscola": "{oops"})).do("data.export").settle()
    other, _ = importing(app.device.downloads[0][1])
    assert "{oops" in stored(other.do("setup.confirm")).values()


def test_a_single_record_can_be_imported():
    app, _ = importing((FIXTURES / "record-1-scopa.json").read_bytes())
    assert app.do("setup.confirm").model.match.over


def test_the_save_fixture_opens_whole():
    text = (FIXTURES / "save-1.json").read_text()
    match = started(storage=FakeStorage({"match:scopa": text})).model.match
    assert (match.players[2].name, match.assisted, len(match.upcoming)) == ("Zia Pia", True, 1)
    assert record.write(match) == json.loads(text)


def test_the_link_fixture_opens():
    match = links.read_shared((FIXTURES / "link-1.txt").read_text(), GAMES)
    assert record.write(match) == json.loads((FIXTURES / "save-1.json").read_text())


def test_the_settings_fixture_opens_whole():
    settings = Settings.read(documents.parse((FIXTURES / "settings-1.json").read_text()))
    assert settings == Settings(
        "it",
        "dark",
        "french",
        "fast",
        False,
        False,
        False,
        False,
        False,
        True,
        "briscola",
        False,
        ("briscola", "scopa"),
    )
