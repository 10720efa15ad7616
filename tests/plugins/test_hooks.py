"""Hooks are called through pluggy, so wrappers work."""

import pytest
from langchain_core.runnables import RunnableLambda

from langchain_aro import AROError, ARORecorder, StoreError, hookimpl
from langchain_aro.store.memory import MemoryStore


def recorded(*plugins, value="hello"):
    recorder = ARORecorder("shop", plugins=plugins)
    assert recorder.wrap(RunnableLambda(lambda given: given), "echo").invoke(value) == value
    return recorder.finalize().path.read_text()


def observer(heard, name, fails=False):
    class Observer:
        @hookimpl
        def aro_run_sealed(self, status):
            heard.append(name)
            assert not fails

    return Observer()


def around(heard, fails=None, style="wrapper"):
    class Around:
        @hookimpl(**{style: True})
        def aro_run_sealed(self, status):
            heard.append("before")
            assert fails != "before"
            results = yield
            heard.append("after")
            assert fails != "after"
            return results

    return Around()


@pytest.mark.parametrize("style", ["wrapper", "hookwrapper"])
@pytest.mark.parametrize("fails", [None, "before", "after", "observer"])
def test_a_wrapper_runs_around_observers_and_none_that_fails_harms_another(fails, style, caplog):
    heard = []
    first = observer(heard, "first", fails == "observer")
    recorded(observer(heard, "second"), first, around(heard, fails, style))
    assert heard == ["before", "first", "second", *["after"] * (fails != "before")]
    assert caplog.text.count("A plugin failed in aro_run_sealed") == bool(fails)


def masking(word):
    class Masking:
        @hookimpl
        def aro_redact(self, key, value):
            return value.replace(word, "#") if key is None and word in value else None

    return Masking()


class Shouting:
    @hookimpl(wrapper=True)
    def aro_redact(self, key, value):
        shown = (yield) or value
        return shown.upper() if key is None and shown.startswith("dear") else None


def test_redactors_form_a_chain_and_a_wrapper_gets_its_answer():
    letter = "dear cat, dear dog"
    assert '"DEAR CAT, DEAR DOG"' in recorded(Shouting(), value=letter)
    assert '"dear #, dear #"' in recorded(masking("cat"), masking("dog"), value=letter)
    text = recorded(masking("cat"), Shouting(), masking("dog"), value=letter)
    assert '"DEAR #, DEAR #"' in text
    assert "generator" not in text


def test_a_redacting_wrapper_that_fails_stops_the_run():
    class Broken:
        @hookimpl(wrapper=True)
        def aro_redact(self):
            yield
            raise KeyError

    with pytest.raises(AROError, match="A redaction rule raised KeyError"):
        recorded(Broken())


@pytest.mark.parametrize("by_url", [False, True])
def test_a_store_that_lacks_a_method_is_told_which(by_url):
    class Partial(MemoryStore):
        renew = compact = None

        @hookimpl
        def aro_open_store(self):
            return self

    store = Partial()
    with pytest.raises(StoreError, match=r"Partial is not a store: it lacks renew\(\), compact"):
        ARORecorder("shop", store="partial://" if by_url else store, plugins=[store])
