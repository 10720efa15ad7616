import pytest

from langchain_aro.capture.steps import matching


@pytest.fixture(autouse=True)
def short_grace(monkeypatch):
    monkeypatch.setattr(matching, "GRACE", 0.5)
