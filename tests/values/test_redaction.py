import base64
import json
import random
import re
import subprocess
import sys
from collections import namedtuple
from dataclasses import make_dataclass
from decimal import Decimal

import httpx
import pytest
from langchain_core.runnables import RunnableLambda
from langchain_openai import ChatOpenAI
from pydantic import SecretStr, create_model

from langchain_aro import AROError, ARORecorder, UsageError, guarded_tool, verify_artifact
from langchain_aro.values.encode import is_credential
from langchain_aro.values.redact import Redactor, scrub
from tests.support import (
    REQUEST,
    count,
    events_of,
    look_up,
    stored_bytes,
    support_agent,
    with_body,
)
from tests.values.kinds import dumps

S = "Zq7dummy0Zq7dummy0Zq7dummy0Zq7dummy"
NAMES = "password api_key X-Api-Key apiKey Authorization set-cookie client_secret access_token"
NAMES += " AWS_SECRET_ACCESS_KEY credentials auth DB_PWD cvv"
AS_TEXT = [
    repr,
    json.dumps,
    lambda value: json.dumps(value, indent=4),
    lambda value: json.dumps(json.dumps(value)),
    lambda value: json.dumps(json.dumps(json.dumps(value))),
]


@pytest.mark.parametrize("name", NAMES.split())
def test_a_named_secret_is_hidden_in_data_and_in_any_text_made_of_it(name):
    for secret in S, f'a "quoted" \\ {S}', f"it's {S}", [S, "]", S], {"a": {"b": "}"}, "c": S}:
        value = {"before": "kept-1", name: secret, "after": "kept-2"}
        for form in value, *(as_text(value) for as_text in AS_TEXT):
            shown = dumps(form, Redactor()).decode()
            assert "Zq7" not in shown
            assert shown.count("kept-") == 2


@pytest.mark.parametrize(
    "value",
    [
        SecretStr(S),
        [("Authorization", S)],
        [(b"x-api-key", S.encode())],
        namedtuple("Login", "user password host")("u", S, "h"),
        make_dataclass("Login", ["password"])(S),
        create_model("Login", token=str)(token=S),
        {f"sk-{S}": 1},
        ValueError(f"cannot reach postgres://app:{S}@db/shop"),
    ],
)
def test_a_secret_is_hidden_in_any_container(value):
    shown = dumps(value, Redactor())
    assert b"$redacted" in shown
    assert b"Zq7" not in shown
    assert base64.b64encode(S.encode())[:12] not in shown


def test_a_secret_is_hidden_in_bytes():
    shown = json.loads(dumps(f"token={S}".encode(), Redactor()))
    assert base64.b64decode(shown["$redacted"]["$bytes"]) == b"token=[REDACTED]"


@pytest.mark.parametrize(
    "text",
    [
        *(prefix + S for prefix in ("sk-", "sk_live_", "rk_test_", "ghp_", "hf_", "xoxb-")),
        "AKIA" + "ZQ7DUMMY" * 2,
        f"AIza{S}",
        f"eyJ{S}.{S}.{S}",
        f"Bearer {S}",
        f"Authorization: Token {S}",
        f"authorization: basic {S}",
        f"Cookie: a=1; session={S}",
        f"redis://:{S}@cache",
        f"https://user:p@ss{S * 40}@host/path",
        f"https://host/path?a=1&api_key={S}",
        f"https://host/file?X-Amz-Signature={S}",
        f"Server=db;Pwd={S};",
        f"Client(api_key=b'{S}')",
        f'password  =  "{S}"',
        f"export OPENAI_API_KEY={S}",
        f"İstanbul password: {S}",
        "password: zqswordfish",
        f"-----BEGIN RSA PRIVATE KEY-----\n{S}\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_a_secret_is_hidden_in_text(text):
    around = f"The line before\n{text}\nand the line that comes after"
    for form in around, json.dumps(around):
        shown = scrub(form)
        assert "zq" not in shown.lower()
        assert "The line before" in shown
        assert "the line that comes after" in shown
        assert scrub(shown) is shown


@pytest.mark.parametrize(
    "text",
    [
        "I forgot my password: can you help?",
        "The secret: there's no secret. My favourite cookie: chocolate!",
        "Authorization: pending approval from finance",
        "Le secret: café",
        "Basic understanding of Bearer Securities and bearer instruments.",
        "A risk-adjusted-return-on-capital task_test_integration_suite",
        "Price per token: 0.002, max_tokens=100, total tokens: 1532",
        '{"next_page_token": "abc123", "token": null, "secret": false}',
        '{"key": "A1", "password": ""}',
        "Client(api_key=None, token=None)",
        "token = get_token()\npassword = form['password']\nif token == other: pass",
        "https://example.com:8080?email=a@example.com and http://localhost:80/a@b",
        "monkey: banana2, author: R2D2, oauth: version2",
        base64.b64encode(random.Random(0).randbytes(1_000_000)).decode(),
    ],
    ids=lambda text: text[:30],
)
def test_ordinary_text_is_left_alone(text):
    assert scrub(text) is text


def test_hostile_text_takes_linear_time():
    """At this size a pattern that rescans its input runs into the time limit."""
    pieces = [
        *("://a:", "://a:a", "eyJ", "-eyJaaaaaaaa", "eyJaaaaaaaa.", "sk-", "Bearer a", "Basic A"),
        *("token=", "token=a.", "token:", 'token="', '"token":[', '"token":\\', "token= ", "\\"),
        *("a_key=", "--token ", " -p", "curl -u ", "name=token ", "<token>", "_key is ", "@tcp("),
        *("token=None", "token:a", "cookie:a", "authorization: a ", "-----BEGIN PRIVATE KEY-----"),
    ]
    code = f"""
from langchain_aro.values.redact import scrub
for piece in {pieces}:
    for start in "", '"token": [', "token='", "://a:":
        scrub(start + piece * (100_000 // len(piece)))
"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=120)


def test_no_secret_of_a_real_model_or_config_reaches_the_disk(recorder):
    reply = {
        "model": "gpt-4o",
        "choices": [{"message": {"role": "assistant", "content": "Hi"}, "finish_reason": "stop"}],
        "usage": {
            "prompt_tokens": 9,
            "completion_tokens": 1,
            "total_tokens": 10,
            "prompt_tokens_details": {"cached_tokens": 4},
        },
    }
    model = ChatOpenAI(
        model="gpt-4o",
        temperature=0.5,
        api_key=S,
        base_url=f"http://user:{S}@127.0.0.1:9/v1",
        default_headers={"X-Gateway": S},
        default_query={"code": S},
        extra_body={"vendor": S},
        model_kwargs={"user": S},
        http_client=httpx.Client(
            transport=httpx.MockTransport(lambda _: httpx.Response(200, json=reply))
        ),
    )
    chain = RunnableLambda(lambda _: "Hello") | model.bind(extra_headers={"X-Other": S})
    config = {
        "callbacks": [recorder.callback_handler()],
        "configurable": {"user_key": S},
        "metadata": {"api_key": S, "dsn": f"mysql://a:{S}@db", "customer": "c-1"},
        "run_name": f"job sk-{S}",
    }
    chain.invoke({"model": model, "login": {"password": S}, "vault": SecretStr(S)}, config)
    artifact = recorder.finalize()
    started, finished = events_of(artifact, "model_started", "model_finished")
    assert (started["model"], started["settings"]) == ("gpt-4o", {"temperature": 0.5})
    assert list(finished["usage"].items()) == [
        ("cached_tokens", 4), ("input_tokens", 9), ("output_tokens", 1), ("total_tokens", 10)
    ]  # fmt: skip
    assert b"c-1" in stored_bytes()
    assert b"Zq7" not in stored_bytes()
    assert verify_artifact(artifact.path).ok


def test_no_secret_of_an_error_reaches_the_disk(recorder):
    def fetch(_):
        request = httpx.Request("GET", f"http://a:{S}@localhost/?token={S}", headers={"X": S})
        httpx.Response(401, request=request).raise_for_status()

    with pytest.raises(httpx.HTTPStatusError, match=S):
        RunnableLambda(fetch).invoke(1, {"callbacks": [recorder.callback_handler()]})
    assert "401 Unauthorized" in events_of(recorder.finalize(), "run_finished")[0]["error"]
    assert b"Zq7" not in stored_bytes()


@pytest.mark.parametrize(
    ("redact", "total"),
    [
        ("ssn", 600),
        ("ssn", Decimal(600)),  # not JSON, so the model gets a repr
        (["other", "SSN"], 600),
        (re.compile(r"\d{3}-\d\d-\d{4}"), 600),
        (lambda text: text.replace("078-05-1120", "***"), 600),
        (lambda key, value: "***" if "ssn" in key else value, 600),
        (lambda key, value: "***" if key == "ssn" else None, 600),
    ],
)
def test_a_users_rule_reaches_a_tool_result_that_became_text(redact, total):
    recorder = ARORecorder("shop", redact=redact)
    result = {"ssn": "078-05-1120", "token": S, "total": total, "no_ssn": False}
    agent = support_agent(with_body(look_up, lambda order_id: result))
    reply = agent.invoke(REQUEST, {"callbacks": [recorder.callback_handler()]})
    assert "078-05-1120" in reply["messages"][2].content
    shown = events_of(recorder.finalize(), "tool_finished")[0]["output"]["content"]
    assert "600" in shown
    assert not re.search(b"078-05|Zq7", stored_bytes())


@pytest.mark.parametrize(
    "redact", [True, r"\d{3}-\d\d", "", b"ssn", {"ssn": "x"}, re.compile(b"a"), lambda: None]
)
def test_a_rule_that_cannot_work_is_refused_at_once(redact):
    with pytest.raises(UsageError, match="redact="):
        ARORecorder("shop", redact=redact)


@pytest.mark.parametrize(
    "rule",
    [lambda event: event.items(), lambda key: key == "ssn", lambda key, value: key == "ssn"],
)
def test_a_rule_that_fails_stops_the_run_and_leaks_nothing(rule):
    recorder = ARORecorder("shop", redact=rule)
    with pytest.raises(AROError, match="Fix the rule"):
        support_agent().invoke(REQUEST, {"callbacks": [recorder.callback_handler()]})
    assert (recorder.finalize().status, count("model")) == ("failed", 0)
    assert b"Refund order" not in stored_bytes()


def test_a_repeat_gets_the_true_value_that_the_artifact_hides(recorder):
    issue = guarded_tool(with_body(look_up, lambda order_id: {"token": S}), scope="project")
    for _ in range(2):
        config = {"callbacks": [recorder.callback_handler()]}
        assert issue.invoke({"order_id": "A1"}, config) == {"token": S}
        assert "Zq7" not in recorder.finalize().path.read_text()


@pytest.mark.parametrize("start", ["", "data:image/png;base64,"])
def test_a_file_in_base64_is_left_whole_and_a_secret_beside_one_is_not(start):
    key = "AKIA" + "Q" * 16
    file = f"{start}{'iVBO' * 2000}/{key}/AA=="
    assert scrub(file) is file
    for text in f"{file} {key}", f"{key} {file}", f"{file}password=hunter22":
        assert scrub(text) != text
        assert not re.search(f"hunter22|(?<!/){key}", scrub(text))


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("api_key", S, True),
        ("vault", SecretStr("x"), True),
        ("database", f"postgres://app:{S}@db/shop", True),
        ("client", {"headers": [{"Authorization": S}]}, True),
        ("user_id", "u-17", False),
        ("api_key", None, False),
        ("ssn", "078-05-1120", False),
    ],
)
def test_an_entry_is_a_credential_by_its_name_or_its_value(name, value, expected):
    assert is_credential(ARORecorder("shop", redact="ssn").core.redactor, name, value) is expected
