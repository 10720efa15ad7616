import pytest
from click.testing import CliRunner

from langchain_aro.cli import main
from tests.artifact.recorded import record_support_run
from tests.artifact.runs import Run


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
    def invoke(*args, **options):
        return CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False, **options)

    return invoke


@pytest.fixture
def recorded(tmp_path):
    return record_support_run(tmp_path)
