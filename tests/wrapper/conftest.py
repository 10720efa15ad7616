import pytest

from langchain_aro.capture import steps


@pytest.fixture(autouse=True)
def short_grace(monkeypatch):
    monkeypatch.setattr(steps, "GRACE", 0.5)
