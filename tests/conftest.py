import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from nngrade.assignments.registry import open_assignment
from nngrade.languages.pool import RunnerPool
from nngrade.model.config import Limits
from nngrade.sandbox.proof import NoConfinement
from support import Course, Grader, require

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("fuzz", settings.get_profile("seeded"), derandomize=False, max_examples=20_000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """One for the whole run, shared by its workers."""
    base = tmp_path_factory.getbasetemp()
    os.environ["NNGRADE_CACHE"] = str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache")
    os.environ.setdefault("NNGRADE_ENGINE", "no-engine")  # no test may reach a real Docker by chance


@pytest.fixture(scope="session")
def pool(own_cache):
    with RunnerPool(Limits()) as pool:
        try:
            pool.confine()
        except NoConfinement as reason:
            require(False, f"confinement ({reason})")
        yield pool


@pytest.fixture(scope="session")
def hebb(pool):
    return Grader(open_assignment("hebb"), pool)


@pytest.fixture(scope="session")
def neuralnet(pool):
    return Grader(open_assignment("neuralnet"), pool)


@pytest.fixture(scope="session")
def perceptron(pool):
    return Grader(open_assignment("perceptron"), pool)


@pytest.fixture(scope="session")
def scores(pool):
    return Grader(open_assignment("scores"), pool)


@pytest.fixture
def short_search(monkeypatch):
    """For tests of running and judging. A search that finds no fix would otherwise take most of their time."""
    monkeypatch.setattr("nngrade.diagnosis.search.BUDGET", 500_000)


@pytest.fixture
def course(pool, tmp_path):
    return Course(tmp_path, pool)


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("google-chrome")
    require(path, "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])


@pytest.fixture
def page(browser):
    """Fails the test if the page's own scripts do."""
    context, errors = browser.new_context(), []
    page = context.new_page()
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    context.close()
    assert not errors
