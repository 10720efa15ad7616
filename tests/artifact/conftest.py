import pytest
from click.testing import CliRunner

from tests.artifact.runs import Run


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    path = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ARO_HOME", str(path))
    monkeypatch.delenv("ARO_SIGNING_KEY", raising=False)
    monkeypatch.delenv("ARO_SIGNING_KEY_PASSPHRASE", raising=False)
    return path


@pytest.fixture(params=["json", "jsonl"])
def path(request, tmp_path):
    return tmp_path / f"run.{request.param}"


@pytest.fixture
def run():
    return Run("run-1").fill()


@pytest.fixture
def artifact(run, path):
    return run.write(path)


@pytest.fixture
def aro():
    from langchain_aro.cli import main

    def invoke(*args, **options):
        return CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False, **options)

    return invoke
