"""The main flows in Chromium, against real processes, with sign-in at a real OpenID provider."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from langchain_aro import verify_artifact
from tests.console import provider
from tests.console.shop import Shop
from tests.store.servers import free_port
from tests.support import ROOT

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
ARO = sys.executable, "-m", "langchain_aro.cli"
HOSTILE = (
    '</textarea></title><script>window.owned=1</script><img src=x onerror="owned=1">\u202e{{7*7}}'
)
CONFIG = """
url = "{url}"
[openid]
issuer = "{issuer}"
client_id = "console"
[roles.shop]
approver = ["controller@example.com", "group:finance"]
"""


@contextmanager
def running(*command, **environment):
    """Yields the link that the program prints."""
    environment = os.environ | environment
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield re.search(r"http\S+", process.stdout.readline())[0]
        finally:
            process.send_signal(signal.SIGINT)


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def window(browser):
    """Opens a person's own browser. No page may break its policy or throw an error."""
    contexts, faults = [], []

    def window(**options):
        contexts.append(context := browser.new_context(**options))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        return page

    yield window
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="module")
def issuer():
    with running(sys.executable, provider.__file__) as url:
        yield url


@contextmanager
def team_console(issuer):
    url = f"http://127.0.0.1:{(port := free_port())}"
    Path("console.toml").write_text(CONFIG.format(url=url, issuer=issuer))
    options = "--config", "console.toml", "--port", str(port), "--no-browser"
    with running(*ARO, "console", *options, ARO_CONSOLE_CLIENT_SECRET=provider.CLIENT_SECRET):
        yield url


def sign_in(page, address, user):
    page.goto(address)
    page.get_by_role("link", name="Sign in").click()
    page.get_by_label("Username").fill(user)
    page.get_by_label("Password").fill(provider.PASSWORD)
    page.get_by_role("button", name="Log in").click()
    return page


def press(page, name, within="main"):
    page.locator(within).get_by_role("button", name=name, exact=True).first.click()


@pytest.mark.soak
@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_a_team_signs_in_and_decides(request, monkeypatch, window, expect, issuer, store):
    if store == "postgres":
        monkeypatch.setenv("ARO_STORE", request.getfixturevalue("url"))
    shop = Shop()
    shop.ask("A1", 900)
    link = f"/approvals/{shop.ledger.awaiting_approval()[0].id}"
    with team_console(issuer) as url, shop.desk.recovering(every=0.1):
        controller = sign_in(window(), url + link, "controller")
        expect(controller).to_have_url(url + link)
        treasurer = sign_in(window(), url, "treasurer")
        press(treasurer, "Reject")
        treasurer.get_by_label("Why?").fill("Too much.")

        press(controller, "Edit and approve")
        controller.get_by_label("Amount").fill("650")
        press(controller, "Approve as edited")
        shop.ask("A2", 120, slow=True)
        expect(controller.locator("#receipt")).to_contain_text("Run ticket-A1 Finished")
        assert shop.paid == [("A1", 650)]

        # The other person's page has moved on by itself, around the sheet that they have open.
        expect(treasurer.locator(":popover-open .overtaken")).to_be_visible()
        expect(treasurer.locator(".item")).to_have_count(2)
        press(treasurer, "Reject", ":popover-open")
        expect(treasurer.get_by_role("alert")).to_have_text(
            "controller@example.com already approved it. That decision stands."
        )

        press(controller, "It went out")
        press(controller, "Yes, it went out")
        expect(controller.get_by_text("Nothing is waiting for you")).to_be_visible()
        controller.goto(f"{url}/runs/{shop.run_id('A1')}")
        with controller.expect_download() as download:
            controller.get_by_text("Download the artifact").click()
        (effect,) = verify_artifact(download.value.path()).conduct.effects
        assert [(d.by, d.signed) for d in effect.decisions] == [
            ("controller@example.com", "service")
        ]

        controller.get_by_role("link", name="Evidence").click()
        controller.get_by_label("The artifact").set_input_files(download.value.path())
        press(controller, "Check the file")
        expect(controller.get_by_role("heading", name="Verified")).to_be_visible()
        controller.get_by_label("Sign out").click()
        assert controller.goto(url).status == 401


@pytest.mark.soak
def test_the_provider_alone_does_not_give_access(shop, window, expect, issuer):
    with team_console(issuer) as url:
        for user, refusal in ("unconfirmed", "did not say who"), ("stranger", "no role here"):
            page = sign_in(window(), url, user)
            expect(page.locator("h1")).to_contain_text(refusal)
        assert page.goto(f"{url}/signed-in?code=made&state=up").status == 401
        assert page.goto(url).status == 401


def test_on_a_phone_every_page_fits_and_recorded_text_stays_text(window, expect):
    shop = Shop()
    shop.ask("A1", 600, text=HOSTILE, memo=HOSTILE + "x" * 300, by=HOSTILE)
    shop.ask("A2", 100, slow=True, memo=HOSTILE)
    page = window(viewport={"width": 360, "height": 700}, color_scheme="dark")
    with running(*ARO, "console", "--port", "0", "--no-browser") as link:
        url, asked = link.partition("/?")[0], []
        page.on("request", lambda request: asked.append(request.url))
        assert page.goto(url).status == 401
        page.goto(link)
        expect(page.locator(".said.request p").first).to_have_text(
            HOSTILE.replace("\u202e", "\\u202e")
        )
        assert page.evaluate("getComputedStyle(document.body).color") == "rgb(232, 235, 243)"
        for path in "", "runs", "effects", "controls", "evidence", f"runs/{shop.run_id('A1')}":
            assert page.goto(f"{url}/{path}").status == 200
            assert page.locator("main script, main img").count() == 0
            assert "\u202e" not in page.content()
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        assert page.locator(".track i").first.evaluate("bar => bar.style.width")
        assert all(address.startswith(url) for address in asked)
    page.goto("about:blank")


@pytest.mark.soak
def test_in_the_demo_a_refund_is_approved_by_keyboard_and_its_run_finishes(window, expect):
    page = window()
    with running(sys.executable, ROOT / "examples/console_shop.py", "--no-browser") as link:
        page.goto(link)
        expect(page.locator(".item")).to_have_count(4)
        for scope in ".item footer", ":popover-open":
            button = page.locator(scope).get_by_role("button", name="Approve", exact=True).first
            for _ in range(30):
                page.keyboard.press("Tab")
                if button.evaluate("button => button === document.activeElement"):
                    break
            page.keyboard.press("Enter")
        expect(page.locator("#receipt")).to_contain_text("840 EUR is on its way")
        expect(page.locator("#receipt .pill")).to_have_text("Finished")
    expect(page.get_by_text("This page has stopped updating")).to_be_visible()
