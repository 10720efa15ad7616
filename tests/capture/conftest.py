import pytest

from langchain_aro.capture.steps import waiting


@pytest.fixture(autouse=True)
def short_grace(monkeypatch):
    monkeypatch.setattr(waiting, "GRACE", 0.5)
