"""A run belongs to whoever its config and context name, and a credential may be renewed."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from types import MappingProxyType
from uuid import uuid4

import httpx
import pytest
import requests
from langchain_core.runnables import RunnableLambda
from langgraph.config import get_config
from langgraph.runtime import get_runtime
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command, interrupt
from psycopg_pool import ConnectionPool
from pydantic import SecretStr

from langchain_aro import ConflictError, UsageError, step
from langchain_aro.capture.durable.request import RunRequest
from langchain_aro.values.identity import Identity
from tests.support import count, die, die_once, happened, keyed, killed
from tests.wrapper.graphs import line, saver

START = {"log": []}


@dataclass
class Caller:
    user_id: str
    access_token: str = "first"
    request_id: str = ""


def whoami(recorder, **options):
    return recorder.wrap(RunnableLambda(lambda _: happened("ran") or "mine"), "s", **options)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (keyed(user_id="a"), keyed(user_id="b")),
        (keyed(user_id="a"), keyed()),
        (keyed(), keyed(user_id="b")),
        (keyed() | {"user_id": "a"}, keyed() | {"user_id": "b"}),
        (keyed(user_id={"n": 1, "api_key": "x"}), keyed(user_id={"n": 2, "api_key": "x"})),
    ],
)
def test_another_user_under_the_same_key_conflicts(recorder, first, second):
    durable = whoami(recorder)
    durable.invoke(1, first)
    with pytest.raises(ConflictError, match=r"configurable.user_id.*varies=\['user_id'\]"):
        durable.invoke(1, second)
    assert (durable.invoke(1, first), count("ran")) == ("mine", 1)


def test_so_does_one_whom_the_surrounding_chain_names(recorder):
    durable = whoami(recorder)
    outer = RunnableLambda(lambda given: durable.invoke(given))
    outer.invoke(1, keyed(user_id="a"))
    with pytest.raises(ConflictError, match="user_id"):
        outer.invoke(1, keyed(user_id="b"))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"api_key": "one"}, {"api_key": "two"}),
        ({"api_key": "one"}, {}),
        ({"login": SecretStr("one")}, {"login": SecretStr("two")}),
        ({"headers": {"Authorization": "Bearer 1"}}, {"headers": {"Authorization": "Bearer 2"}}),
        ({"db": "postgresql://a:one1@db/x"}, {"db": "postgresql://a:two2@db/x"}),
        ({"langgraph_request_id": "1", "checkpoint_ns": ""}, {"langgraph_request_id": "2"}),
        ({"user_id": None}, {}),
    ],
)
def test_credentials_and_the_framework_s_entries_never_count(recorder, first, second):
    durable = whoami(recorder)
    durable.invoke(1, keyed(**first))
    assert (durable.invoke(1, keyed(**second)), count("ran")) == ("mine", 1)


def test_nor_does_what_a_deploy_binds_to_the_runnable(recorder):
    for model in "old", "new":
        bound = RunnableLambda(lambda _: happened("ran")).with_config(configurable={"llm": model})
        recorder.wrap(bound, "s").invoke(1, keyed())
    assert count("ran") == 1


def test_but_a_user_who_is_bound_to_it_does(recorder):
    def serve(user_id):
        bound = RunnableLambda(str).with_config(configurable={"user_id": user_id})
        return recorder.wrap(bound, "s").invoke(1, keyed())

    assert serve("a") == serve("a")
    with pytest.raises(ConflictError, match="user_id"):
        serve("b")


@pytest.mark.parametrize("name", ["auth", "credentials"])
def test_a_user_counts_inside_an_entry_that_is_named_like_a_credential(recorder, name):
    def login(user_id, token):
        return keyed(**{name: {"claims": {"user_id": user_id, "expires": token}, "value": token}})

    durable = whoami(recorder)
    assert durable.invoke(1, login("a", "one")) == durable.invoke(1, login("a", "two"))
    with pytest.raises(ConflictError, match=name):
        durable.invoke(1, login("b", "one"))


def test_varies_frees_an_entry_in_either_place_even_for_a_run_that_has_begun(recorder):
    graph = line(lambda: happened("ran"))
    recorder.wrap(graph, "s").invoke(START, keyed(trace="1"), context=Caller("a", request_id="1"))
    retry = {"config": keyed(trace="2"), "context": Caller("a", request_id="2")}
    with pytest.raises(ConflictError, match=r"varies=\['request_id', 'trace'\]"):
        recorder.wrap(graph, "s").invoke(START, **retry)
    durable = recorder.wrap(graph, "s", varies=["request_id", "trace"])
    durable.invoke(START, **retry)
    with pytest.raises(ConflictError, match=r"context\.user_id"):
        durable.invoke(START, keyed(), context=Caller("b"))
    assert count("ran") == 1


@pytest.mark.parametrize("varies", [7, [None], [""]])
def test_varies_takes_names(recorder, varies):
    with pytest.raises(UsageError, match="varies= takes names"):
        whoami(recorder, varies=varies)


@step(safe_to_repeat=True)
def call_provider():
    configurable, context = get_config()["configurable"], get_runtime().context
    happened(f"{configurable['user_id']} {configurable['api_key']} {context.access_token}")


def with_token(token, **entries):
    return {
        "config": keyed(user_id="a", api_key=token, **entries),
        "context": Caller("a", access_token=token),
    }


def test_a_renewed_token_is_the_one_that_the_run_and_its_recovery_use(recorder):
    def dies_twice():
        happened("try")
        if count("try") <= 2:
            die()

    durable = recorder.wrap(line(dies_twice, call_provider), "s")
    for token in "old", "new":
        killed(lambda token=token: durable.invoke(START, **with_token(token)))
    assert [each.status for each in durable.recover()] == ["completed"]
    assert count("a new new") == 1


def test_an_answer_may_leave_entries_out_and_gets_the_newest(recorder):
    graph = line(lambda: interrupt("Sure?"), call_provider, checkpointer=saver("memory"))
    durable, answer = recorder.wrap(graph, "s"), Command(resume="yes")
    for token in "old", "new":
        durable.invoke(START, **with_token(token, thread_id="t"))
    with pytest.raises(ConflictError, match="user_id"):
        durable.invoke(answer, keyed(user_id="b"))
    durable.invoke(answer, {"configurable": {"thread_id": "t"}})
    assert count("a new new") == 1


@pytest.fixture
def as_released(monkeypatch):
    """Runs are begun as 1.0.0 stored them: with a digest of the whole context, and no entries."""

    def begin(work):
        with monkeypatch.context() as patch:
            digests = RunRequest.digests
            patch.setattr(RunRequest, "entries", lambda _: None)
            patch.setattr(RunRequest, "digests", lambda self: digests(self) | whole_context(self))
            work()

    def whole_context(request):
        return {"context": request.project.digest(Identity(request.options["context"]).data)}

    return begin


def test_a_run_of_the_first_release_resumes_for_its_own_user_alone(recorder, as_released):
    durable = recorder.wrap(line(die_once, call_provider), "s")
    as_released(lambda: killed(lambda: durable.invoke(START, **with_token("old"))))
    for other in {"config": keyed(user_id="b")}, {"context": Caller("b")}:
        with pytest.raises(ConflictError, match="user_id"):
            durable.invoke(START, **with_token("new") | other)
    durable.invoke(START, **with_token("new"))
    durable.invoke(START, **with_token("newer"))
    with pytest.raises(ConflictError, match=r"context\.user_id"):
        durable.invoke(START, keyed(), context=Caller("b"))
    assert count("a new new") == 1


def test_a_context_of_a_plain_class_counts_by_its_attributes(recorder):
    class Session:
        def __init__(self, user_id):
            self.user_id, self.connection = user_id, object()

    durable = recorder.wrap(RunnableLambda(lambda _, context: happened("ran")), "s")
    for _ in range(2):
        durable.invoke(1, keyed(), context=Session("a"))
    with pytest.raises(ConflictError, match=r"context\.user_id"):
        durable.invoke(1, keyed(), context=Session("b"))
    assert count("ran") == 1


class User:
    def __init__(self, handle):
        self.handle, self.itself = handle, self

    @cached_property
    def greeting(self):
        return f"Dear {self.handle}"


class Slotted:
    __slots__ = ("handle", "unset")

    def __init__(self, handle):
        self.handle = handle


class Hidden:
    def __init__(self, handle):
        self.__handle, self._cache = handle, {"at": uuid4()}

    @property
    def handle(self):
        return self.__handle


class Aliased:
    def __init__(self, handle):
        self._u, self.locale = handle, "en"

    @property
    def user_id(self):
        return self._u


class Proxy:
    def __init__(self, handle):
        self._wrapped = User(handle)


class TenantClient:
    def __init__(self, tenant_id):
        self.tenant_id, self.opened = tenant_id, uuid4()

    def close(self): ...


PLACES = {
    "context": lambda who: {"config": keyed(), "context": who},
    "configurable": lambda who: {"config": keyed(who=who)},
    "dataclass": lambda who: {"config": keyed(), "context": Caller(who)},
    "nested": lambda who: {"config": keyed(), "context": {"a": [{"b": User(User({who}))}]}},
    "mapping": lambda who: {"config": keyed(who=MappingProxyType({"user": who}))},
}


@pytest.mark.parametrize(
    ("cls", "place"),
    [
        *product([User, Slotted, Hidden, Aliased], PLACES),
        (TenantClient, "dataclass"),
        (Proxy, "context"),
    ],
)
def test_a_user_of_a_plain_class_counts_wherever_it_stands(recorder, cls, place):
    durable = recorder.wrap(line(lambda: happened("ran")), "s")
    durable.invoke(START, **PLACES[place](cls("a")))
    with pytest.raises(ConflictError, match="had another con"):
        durable.invoke(START, **PLACES[place](cls("b")))
    again = cls("a")
    getattr(again, "greeting", None)
    durable.invoke(START, **PLACES[place](again))
    assert count("ran") == 1


def test_pools_and_clients_do_not_make_a_retry_a_conflict(recorder):
    durable = recorder.wrap(line(lambda: happened("ran")), "s")
    for number in range(2):
        with httpx.Client() as client, requests.Session() as session:
            client.cookies["visit"] = session.cookies["visit"] = str(number)
            store = InMemoryStore()
            store.put(("notes",), str(number), {})
            services = {
                "pool": ConnectionPool(open=False),
                "threads": ThreadPoolExecutor(),
                "clients": [client, session],
                "store": store,
                "others": (logging.getLogger("shop"), logging, User, print, threading.Lock()),
            }
            user = User("a")
            user.access_token = f"token {number}"
            durable.invoke(START, keyed(**services), context={"user": user, **services})
    assert count("ran") == 1
