"""Drives `nngrade review` in a browser."""

import subprocess
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from support import NNGRADE, rows_in

TIME_TO_LOOK = 0.42


@contextmanager
def serving(out, *options, **how):
    """Ends with a kill, so nothing can rely on a tidy exit."""
    command = [*NNGRADE, "review", out, "--no-browser", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **how) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def on(page, name, progress=None):
    expect(page.locator("h1")).to_have_text(name)
    if progress:
        expect(page.locator("#progress")).to_have_text(progress)


def told(page, text):
    expect(page.locator("#message")).to_contain_text(text)


def give(page, level):
    """As a person does, after a look."""
    time.sleep(TIME_TO_LOOK)
    page.keyboard.press(str(level))


def button(page, name):
    return page.get_by_role("button", name=name)


def marks(out, column="logic"):
    return [row[column] for row in rows_in(out / "marks.csv")]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)
