"""Who gets in, what each role may do, and what other sites cannot."""

import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from langchain_aro_console import Person, SecretLink, create_app
from langchain_aro_console.config import read_config
from langchain_aro_console.pages import PAGES
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.sessions import SessionMiddleware
from starlette.responses import Response
from starlette.routing import Mount, Route

from langchain_aro import UsageError
from langchain_aro.cli import main
from tests.console.shop import URL, Client, Shop, by_header, client_of

LOCAL = "http://127.0.0.1:8470"
CONFIG = """
url = "https://console.example"
[openid]
issuer = "https://login.example"
client_id = "console"
[roles.shop]
approver = ["controller@example.com"]
"""


def with_link(address="127.0.0.1"):
    link = SecretLink("finance")
    return link, Client(create_app(url=LOCAL, sign_in=link), LOCAL, client=(address, 1))


def test_no_page_shows_anything_to_a_stranger(shop):
    shop.ask("A1", 600)
    for client in client_of(None), with_link()[1]:
        for method, path, _ in PAGES:
            answer = client.request(method, path.format(id=shop.run_id("A1")) + "?token=guéss")
            assert (answer.status_code, "A1" in answer.text) == (401, False)


def test_the_link_signs_in_and_leaves_the_address_bar(shop):
    link, client = with_link()
    assert str(client.get(f"/runs?token={link.token}&q=a").url) == f"{LOCAL}/runs?q=a"
    assert client.get("/").status_code == 200
    client.submit(client.form("/"))  # sign out
    assert client.get("/").status_code == 401

    once = link.one_use_token()
    assert client.get(f"/?token={once}").status_code == 200
    client.cookies.clear()
    assert client.get(f"/?token={once}").status_code == 401

    link, elsewhere = with_link("192.0.2.7")
    assert elsewhere.get(f"/?token={link.token}").status_code == 403


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:9000", 200),
        ("[::1]:8470", 200),
        ("other.example", 400),
        ("127.0.0.1.other.example", 400),
        ("other.example@127.0.0.1", 400),
        ("127.0.0.1/runs?", 400),
        ("[", 400),
    ],
)
def test_only_our_own_host_is_served(shop, host, status):
    client = Client(create_app(url=LOCAL, authenticate=by_header), LOCAL)
    assert client.get("/", headers={"host": host, "x-person": "auditor"}).status_code == status
    assert client_of("auditor").get("/", headers={"host": host}).status_code == 400


def test_a_form_counts_only_from_our_own_page(shop):
    shop.ask("A1", 600)
    client = client_of("controller")
    form = client.form("/", action="approve")
    theirs = client_of("controller").form("/", action="approve")[1]["csrf"]
    for forged in (
        {"csrf": ""},
        {"csrf": theirs},
        {"headers": {"origin": "https://other.example"}},
        {"headers": {"origin": "null"}},
        {"headers": {"sec-fetch-site": "same-site"}},
        {"headers": {"x-person": "treasurer"}},
    ):
        assert client.submit(form, **forged).status_code == 403
    for method, path, _ in PAGES:
        assert method == "GET" or client.post(path.format(id="abcd")).status_code == 403
    assert len(shop.ledger.awaiting_approval()) == 1


def test_every_answer_has_a_strict_policy_and_the_cookie_is_protected(shop):
    client = client_of("auditor")
    cookie = client.get("/").headers["set-cookie"]
    assert all(flag in cookie for flag in ("httponly", "samesite=lax", "secure"))
    for path in "/", "/nowhere", "/static/console.js":
        policy = client.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy


def test_each_role_can_do_only_its_own_part(shop):
    shop.ask("A1", 600)
    shop.ask("A2", 100, slow=True)
    approver, operator = client_of("controller"), client_of("on-call")
    forms = {
        "approve": approver.form("/", action="approve"),
        "settle": approver.form("/", action="executed"),
        "abandon": operator.form(f"/runs/{shop.run_id('A1')}", action="abandon"),
        "switch": operator.form("/controls", turn="off"),
    }
    refused = {"auditor": forms, "on-call": ["approve"], "controller": ["abandon", "switch"]}
    for name, actions in refused.items():
        client = client_of(name)
        csrf = client.form("/evidence")[1]["csrf"]
        for action in actions:
            assert "Your role does not allow" in client.submit(forms[action], csrf=csrf).text
    assert 'method="post"' not in client_of("auditor").get("/").text
    assert (len(shop.ledger.awaiting_approval()), len(shop.ledger.in_doubt())) == (1, 1)
    assert shop.ledger.disabled() == []


def test_a_project_is_hidden_from_those_with_no_role_in_it(shop):
    shop.ask("A1", 600)
    shop.ask("A2", 100, slow=True)
    Shop("payroll").ask("P1", 700)
    client, run = client_of("payroll"), shop.run_id("A1")
    for path in (
        "/",
        "/runs",
        f"/runs?q={run}",
        "/effects",
        "/effects.csv",
        "/controls",
        "/evidence",
    ):
        assert not re.search(r"\bshop\b|\bA[12]\b", client.get(path).text)
    approval = f"/approvals/{shop.ledger.awaiting_approval()[0].id}"
    for path in (
        approval,
        f"/doubts/{shop.ledger.in_doubt()[0].id}",
        f"/runs/{run}",
        f"/runs/{run}/artifact",
        f"/runs?after={run}",
        *(f"{page}?project=shop" for page in ("/", "/runs", "/effects.csv", "/evidence/head")),
    ):
        assert client.get(path).status_code == 404
    form = client_of("controller").form(approval, action="approve")
    csrf = client.form("/evidence")[1]["csrf"]
    for project in "shop", "payroll":
        assert client.submit(form, csrf=csrf, project=project).status_code == 404


def test_it_mounts_in_an_app_that_has_its_own_session(shop):
    def log_in(request):
        request.session["user"] = "controller"
        return Response()

    async def authenticate(request):
        name = request.session.get("user")
        return name and Person(name, {"shop": "approver"})

    shop.ask("A1", 600)
    console = create_app(url=f"{URL}/ops", authenticate=authenticate)
    routes = [Route("/login", log_in), Mount("/ops", console)]
    app = Starlette(routes=routes, middleware=[Middleware(SessionMiddleware, secret_key="s")])
    client = Client(app, URL)
    assert client.get("/ops/").status_code == 401
    client.get("/login")
    for address in set(re.findall(r'(?:href|src)="(/[^"]*)"', client.get("/ops/").text)):
        assert client.get(address).status_code == 200, address
    assert "You approved the refund." in client.decide("approve", "/ops/").text


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"url": URL}, "Say how people sign in"),
        ({"url": URL, "sign_in": SecretLink("finance")}, "this machine only"),
        ({"url": "http://console.example", "authenticate": by_header}, "https://"),
    ],
)
def test_an_unsafe_app_is_refused(shop, options, complaint):
    with pytest.raises(UsageError, match=complaint):
        create_app(**options)


def test_the_command_refuses_another_address_and_a_port_in_use(shop):
    answer = CliRunner().invoke(main, ["console", "--host", "0.0.0.0", "--no-browser"])
    assert (answer.exit_code, "people must sign in" in answer.output) == (1, True)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        answer = CliRunner().invoke(main, ["console", "--port", str(taken.getsockname()[1])])
    assert (answer.exit_code, "Choose another with --port" in answer.output) == (1, True)


def test_a_config_is_read_however_it_was_saved():
    Path("console.toml").write_bytes(CONFIG.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_config(Path("console.toml"))[0] == URL


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("approver", "admin", "no role 'admin'"),
        ("client_id", "client", "unknown field `client`"),
        ("https://login", "http://login", "The issuer is an https"),
        ('"controller@example.com"', "", "Nobody has a role"),
        ("[openid]", "[openid", "line 3"),
    ],
)
def test_a_bad_config_is_explained(old, new, complaint):
    Path("console.toml").write_text(CONFIG.replace(old, new))
    with pytest.raises(UsageError, match=complaint):
        read_config(Path("console.toml"))


def test_a_worker_does_not_load_the_web_framework():
    code = "import sys, langchain_aro_console.plugin; assert 'starlette' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
