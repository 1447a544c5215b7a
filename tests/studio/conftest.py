from urllib.parse import urlencode

import pytest

from tests.proofing.conftest import browser  # noqa: F401
from tests.support.studio import RunningStudio


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    """One for each file of tests, in an empty `studio.folder`."""
    with RunningStudio(tmp_path_factory.mktemp("studio")) as running:
        yield running


@pytest.fixture
def visit(browser, studio):  # noqa: F811
    """Opens a screen. A script's error, or a request to anywhere else, fails the test."""
    contexts, trouble = [], []

    def note(message):
        if message.type == "error" and "status of 4" not in message.text:  # a refusal is no error
            trouble.append(message.text)

    def visit(screen, game=None, width=1280, height=800):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}))
        page, allowed = contexts[-1].new_page(), (studio.address, "blob:", "data:")
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", note)
        page.on("request", lambda to: to.url.startswith(allowed) or trouble.append(to))
        page.goto(f"{studio.address}{screen}?{urlencode({'game': game} if game else {})}")
        return page

    yield visit
    found = list(trouble)
    for context in contexts:
        context.close()
    assert not found
