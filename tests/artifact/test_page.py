"""The report page, in headless Chromium."""

import shutil

import pytest

from langchain_aro.artifact.page.render import write_page
from tests.artifact.recorded import ANSWER, REQUEST, record_support_run
from tests.artifact.runs import Run, edit

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
HOSTILE = '</pre></title><script>window.owned=1</script><img src=x onerror="owned=1">\u202e{{7*7}}'


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def view(browser, tmp_path):
    page, requests = browser.new_page(offline=True), []
    page.on("request", lambda request: requests.append(request.url))
    output = tmp_path / "page.html"

    def view(artifact, **requirements):
        write_page(artifact, output, **requirements)
        page.goto(output.as_uri())
        assert page.locator("script, img, link, iframe").count() == 0
        return page

    yield view
    page.close()
    assert set(requests) == {output.as_uri()}


def test_a_real_run_reads_as_what_happened(view, recorded):
    page = view(recorded)
    assert page.inner_text("h1") == "Verified"
    refund, mail = page.locator("#effects tbody tr").all_inner_texts()
    assert "approved beforehand by finance, for these arguments" in refund
    assert "doubt settled by on-call" in mail
    roles = page.locator("article h3 a").all_inner_texts()
    assert roles == ["user", *["model", "tool"] * 3, "model"]
    said = page.locator("article > div").all_inner_texts()
    assert (said[0], said[-1]) == (REQUEST, ANSWER)
    assert page.locator("#timeline h3").count() == 3
    assert page.inner_text("#tokens .total").split() == ["All", "4", "1,600", "0", "100", "1,700"]

    step = page.locator("details", has=page.locator("summary", has_text="look_up_order")).first
    assert "Teapot" not in step.inner_text()
    step.click()
    assert "Teapot 茶壺 🫖" in step.inner_text()


def test_light_dark_print_and_narrow(view, recorded):
    page = view(recorded)
    paper = "getComputedStyle(document.body).backgroundColor"
    assert page.evaluate(paper) == "rgb(255, 255, 255)"
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(paper) == "rgb(15, 19, 24)"
    page.set_viewport_size({"width": 380, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    page.emulate_media(media="print")
    assert page.evaluate(paper) == "rgb(255, 255, 255)"
    assert page.locator("nav").is_hidden()


def test_recorded_text_stays_text(view, tmp_path):
    shown = HOSTILE.replace("\u202e", "\\u202e")
    assert view(record_support_run(tmp_path, HOSTILE)).inner_text("article > div") == shown

    run = Run(HOSTILE, HOSTILE)
    text = run.value(HOSTILE)
    run.add("model_started", name=HOSTILE, model=HOSTILE, input=text)
    run.add("model_finished", span=0, output=run.value({"$object": [HOSTILE, {"name": text}]}))
    run.add("effect", call=HOSTILE, tool=HOSTILE, action="approved", args=text, by=text)
    run.add(HOSTILE, status=HOSTILE, **{HOSTILE: text})
    run.add("model_finished", span=[], usage=HOSTILE, output={"$ref": 99})
    run.seal(status=HOSTILE)
    page = view(run.write(tmp_path / "run.json"))
    assert shown in page.title()
    assert "\u202e" not in page.content()


def test_only_an_intact_run_is_shown(view, recorded):
    page = view(recorded, trusted_keys=[])
    assert (page.inner_text("h1"), page.locator("main").count()) == ("Untrusted signer", 1)
    page = view(edit(recorded, lambda d: d["events"].pop(5)))
    assert (page.inner_text("h1"), page.locator("main").count()) == ("Tampered", 0)
    assert "Event 5" in page.inner_text("header")


def test_ten_thousand_events(view, tmp_path):
    run, history = Run(), []
    for turn in range(2500):
        question = run.value({"$object": ["HumanMessage", {"content": f"Q{turn} " + "x" * 1000}]})
        sent = run.value({"$seq": [*history, question]})
        chain = run.add("chain_started", name="model", input=sent)
        model = run.add("model_started", name="m", parent=chain, input=sent)
        reply = run.value({"$object": ["AIMessage", {"content": f"A{turn}"}]})
        run.add("model_finished", span=model, output=reply)
        run.add("chain_finished", span=chain, output=reply)
        history = [{"$slice": [sent["$ref"], 0, 2 * turn + 1]}, reply]
    page = view(run.write(tmp_path / "run.json"))
    assert page.locator("article").count() == page.locator("details").count() == 5000
    assert (tmp_path / "page.html").stat().st_size < 12_000_000
    page.click("#e9997 summary")
    assert "A2499" in page.inner_text("#e9997")


def test_the_command(aro, artifact, tmp_path):
    output, before = tmp_path / "page.html", artifact.read_bytes()
    assert aro("report", artifact, "-o", output).exit_code == 0
    assert aro("report", tmp_path / "none", "-o", output).exit_code == 1
    assert "Malformed" in output.read_text()
    assert "would replace" in aro("report", artifact, "-o", artifact).output
    assert artifact.read_bytes() == before
