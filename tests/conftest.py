import pytest
from hypothesis import settings

from scopa.cli.site.translations import compile_catalog
from scopa.core import data
from scopa.ui import language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _italian():
    data.supplied["locale/it.mo"] = compile_catalog("it")


@pytest.fixture(autouse=True)
def _english():
    language.use("en", "italian")
