"""One trial: run the agent until it is killed, then resume it in another process."""

import asyncio
import inspect
import logging
import os
import signal
import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import msgspec
from langchain_core.runnables import RunnableConfig

from langchain_aro import plugins
from langchain_aro.artifact.verify import verify_artifact
from langchain_aro.errors import DivergenceError, InDoubtError
from langchain_aro.ledger import calls, soon
from langchain_aro.ledger.records import Fact
from langchain_aro.process.background import Ticker
from langchain_aro.process.drivers import run_blocking
from langchain_aro.recorder import ARORecorder
from langchain_aro.store import Kind, Query, State
from langchain_aro.store.encryption import EncryptingStore
from langchain_aro.testing.crash_report import Boundary, Finding, Observation, comparable
from langchain_aro.testing.crash_witness import Effect, Kill, MortalStore, Witness

Caller = Callable[[Any, Any, RunnableConfig], Any]


@dataclass(frozen=True)
class Subject:
    """The agent under test, and how to call it."""

    build: Callable[[ARORecorder], Any]
    input: Any
    config: RunnableConfig
    call: Caller | None
    recorder_options: Mapping[str, Any]

    @property
    def is_async(self) -> bool:
        return any(map(inspect.iscoroutinefunction, (self.build, self.call)))


def observed_in(folder: Path) -> Observation | None:
    path = folder / "observed.json"
    return msgspec.json.decode(path.read_bytes(), type=Observation) if path.exists() else None


def kill_in(folder: Path) -> str | None:
    return next((note.commit for note in Witness(folder).notes() if isinstance(note, Kill)), None)


def run_trial(subject: Subject, folder: Path, boundary: Boundary | None) -> NoReturn:
    """The whole life of a process. The one that resumes has seen nothing of the one that died."""
    try:
        os.setpgid(0, 0)
        (folder / "work").mkdir()
        os.chdir(folder / "work")
        os.environ.update(ARO_HOME=str(folder.parent / "home"), ARO_STORE=str(folder / "aro.db"))
        os.environ.pop("ARO_SIGNING_KEY", None)
        # An installed plugin could send these runs to a real archive, or their doubts to a pager.
        vars(plugins)["installed"] = tuple
        logging.getLogger("langchain_aro").setLevel(logging.ERROR)  # the report says it all
        if victim := os.fork():
            if os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1]) == -signal.SIGKILL:
                Worker(subject, folder, None).work()
        else:
            Worker(subject, folder, boundary).work()
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(0)


class Worker:
    """Runs the agent in one process, which dies at the `fatal` boundary if there is one."""

    def __init__(self, subject: Subject, folder: Path, fatal: Boundary | None) -> None:
        self._subject, self._folder = subject, folder
        self._witness = Witness(folder)
        self._store = MortalStore(folder / "aro.db", self._witness, fatal)
        self._seen = Observation()

    def work(self) -> None:
        seen = self._seen
        self._witness.install()
        try:
            (asyncio.run if self._subject.is_async else run_blocking)(self._run())
        except DivergenceError as error:
            seen.findings.append(Finding("divergence", str(error)))
        except Exception as error:
            where = traceback.format_exception(error, limit=-3, chain=False)
            seen.findings.append(Finding("error", f"{error!r}\n{''.join(where).rstrip()}"))
        seen.killed_at = kill_in(self._folder)
        seen.effects += [n.description for n in self._witness.notes() if isinstance(n, Effect)]
        for body in self._witness.bodies():
            if body.end in ("", "returned"):
                seen.effects.append(body.call)
            if body.may_repeat:
                seen.may_repeat.add(body.call)
        (self._folder / "observed.json").write_bytes(msgspec.json.encode(seen))

    async def _run(self) -> None:
        subject, options = self._subject, dict(self._subject.recorder_options)
        options["plugins"] = [*options.get("plugins", ()), self._witness]
        # The witness reads the claims in this scratch store, so it stays plain.
        options.pop("encryption_key", None)
        store = EncryptingStore(self._store, keys=())
        recorder = ARORecorder("crash-test", self._folder / "artifacts", store=store, **options)
        # Commits made by the clock would give a boundary another number in each trial.
        recorder.core.flusher = soon.ticker = Ticker("aro-journal", 1, lambda: False)
        agent = await _awaited(subject.build(recorder))
        call = subject.call or (_ainvoke if subject.is_async else _invoke)
        while self._seen.output is None:
            try:
                output = await _awaited(call(agent, subject.input, subject.config))
                self._seen.output = comparable(output)
            except InDoubtError as doubt:
                if not self._settle(recorder, doubt.call_id):
                    break
        self._seen.commits, self._store.fatal = self._store.commits, None
        self._audit(recorder)

    def _settle(self, recorder: ARORecorder, call_id: str) -> bool:
        """Answer as an operator would who had asked the provider. False if nobody could know."""
        entry = calls.current(recorder.core, self._store.claim(call_id))
        assert entry is not None
        runs = [body for body in self._witness.bodies() if body.key == entry.call.provider_key]
        end, name = runs[-1].end if runs else "refused", entry.claim.name
        if end not in ("returned", "refused"):
            detail = f"{name} did not return, so the run waits for someone to resolve it"
            self._seen.findings.append(Finding("open doubt", detail))
            return False
        if end == "refused":
            recorder.ledger.resolve(call_id, by="crash test", executed=False)
        else:  # as `resolve` does, but this process may not know the result's class yet
            fact = Fact(action="asserted", at=self._store.now(), by="crash test")
            calls.move(recorder.core, entry, State.DONE, fact, result=runs[-1].result)
        truth = "had run" if end == "returned" else "had not run"
        detail = f"the run paused until it was told that {name} {truth}"
        self._seen.findings.append(Finding("doubt", detail))
        return True

    def _audit(self, recorder: ARORecorder) -> None:
        for run in self._store.claims(Query(kind=Kind.RUN)):
            artifact = recorder.finalize(run.run_id)
            self._seen.model_calls += _live_replies(artifact.events)
            trusted = [recorder.core.signer.public_key()]
            if errors := verify_artifact(artifact.path, trusted_keys=trusted).errors:
                self._seen.findings.append(Finding("bad artifact", " ".join(errors)))


def _live_replies(events: list[dict[str, Any]]) -> Iterator[str]:
    """A reply that the kill kept from the journal is not here: it has to be asked for again."""
    for event in events:
        if event["type"] == "model_finished" and not event["payload"].get("replayed"):
            start = events[event["payload"]["span"]]["payload"]
            yield start.get("model") or start["name"]


def _invoke(agent: Any, input: Any, config: RunnableConfig) -> Any:
    return agent.invoke(input, config)


def _ainvoke(agent: Any, input: Any, config: RunnableConfig) -> Any:
    return agent.ainvoke(input, config)


async def _awaited(value: Any) -> Any:
    return await value if inspect.iscoroutine(value) else value
