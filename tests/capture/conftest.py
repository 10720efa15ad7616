import pytest

from langchain_aro.capture.matching import matcher


@pytest.fixture(autouse=True)
def short_grace(monkeypatch):
    monkeypatch.setattr(matcher, "GRACE", 0.5)
