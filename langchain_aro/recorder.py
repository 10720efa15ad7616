"""The facade that wires the rest."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
from langchain_core.runnables import Runnable
from langchain_core.runnables.utils import Input, Output

from langchain_aro.admin import erasure
from langchain_aro.admin.decisions import Ledger
from langchain_aro.admin.export import Export, Exporter, format_for
from langchain_aro.admin.monitoring import Monitoring
from langchain_aro.admin.withholding import Choice
from langchain_aro.artifact.encoding.read import Format
from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.seal import statement_of
from langchain_aro.artifact.signing.keys import SigningKey
from langchain_aro.capture.durable.known_tools import warn_of_unknown
from langchain_aro.capture.durable.request import Wrapped
from langchain_aro.capture.durable.runnable import DurableRunnable
from langchain_aro.capture.guard.guard import GuardPlugin
from langchain_aro.capture.recording.handler import AROCallbackHandler
from langchain_aro.capture.recording.identity import names_that_vary
from langchain_aro.capture.steps.safe_to_repeat import NamedTool, SafeTools, listed, name_of
from langchain_aro.errors import UsageError
from langchain_aro.guarding import DEFAULT_PROJECT, guarded_tool, live_recorders, only_recorder
from langchain_aro.journal.export import export_run
from langchain_aro.ledger.drain import TIMEOUT as DRAIN_TIMEOUT
from langchain_aro.ledger.names import LabelValue, checked_key, checked_name
from langchain_aro.ledger.project import LEASE, WAIT_LIMIT, Project
from langchain_aro.ledger.unsealed.batches import BatchSealer
from langchain_aro.plugins import Plugins
from langchain_aro.process.drivers import BLOCKING, Driver, Poller, run_async, run_blocking
from langchain_aro.process.durations import Duration, seconds
from langchain_aro.store import Store
from langchain_aro.store.encryption import EncryptionKeys
from langchain_aro.values import types as known_types
from langchain_aro.values.redact import Redaction, names_to_reveal, rule_for, scrub

if TYPE_CHECKING:
    from langchain_aro.capture.guard.agent_middleware import GuardMiddleware

_STOCK_PLUGINS = (GuardPlugin(),)


@dataclass(frozen=True)
class Artifact:
    """A sealed run, written to a file."""

    path: Path
    run_id: str
    status: str
    execution_hash: str

    @cached_property
    def events(self) -> list[dict[str, Any]]:
        events: list[dict[str, Any]] = msgspec.json.decode(self.path.read_bytes())["events"]
        return events


class ARORecorder:
    """Records, guards and seals one project's runs. Threads, tasks and forks can share it.

    `redact` takes key names to hide, patterns to mask, and functions of a text, or of a key and
    its value, that return what to record. `reveal` takes names that are never a secret's.
    `types` names classes that a resumed run may have to
    restore. A worker that has not renewed its `lease` counts as dead, and `wait_limit` bounds the
    wait for another worker's run or call.
    """

    def __init__(
        self,
        project: str,
        output_dir: StrPath = "artifacts",
        *,
        store: StrPath | Store | None = None,
        signing_key: SigningKey | None = None,
        encryption_key: EncryptionKeys | None = None,
        redact: Redaction | Iterable[Redaction] | None = None,
        reveal: str | Iterable[str] = (),
        types: Iterable[type] = (),
        plugins: Iterable[object] = (),
        lease: Duration = LEASE,
        wait_limit: Duration = WAIT_LIMIT,
    ) -> None:
        self.project = checked_name(project, "A project's name")
        self.output_dir = Path(output_dir).absolute()
        for cls in [types] if isinstance(types, type) else types:
            if isinstance(cls, str):
                raise UsageError(f"types= takes classes, not names such as {cls!r}.")
            known_types.learn_annotation(cls)
        is_many = isinstance(redact, Iterable) and not isinstance(redact, str | bytes | Mapping)
        redactions: Any = redact if is_many else [] if redact is None else [redact]
        hooks = Plugins(plugins, stock=_STOCK_PLUGINS)
        opened = hooks.open_store(store, create=True, encryption_key=encryption_key)
        self._store = opened if opened.keys else opened.inner
        self.core = Project(
            project,
            opened,
            hooks,
            BatchSealer,
            signing_key=signing_key,
            rules=[rule_for(redaction) for redaction in redactions],
            reveal=names_to_reveal(reveal),
            lease=seconds(lease, "lease"),
            wait_limit=seconds(wait_limit, "wait_limit"),
        )
        self.ledger = Ledger(self.core)
        _ = self.core.signer  # a key that cannot sign must fail now, and not after the effects
        scrub("")  # compiles the scanner now, and not in a first callback on an event loop
        self._folder_is_known = False
        live_recorders.add(self)
        self.core.deliveries.wake()
        self._webhook = Monitoring(self.core).webhook

    @property
    def store(self) -> Store:
        return self._store

    def callback_handler(self, run_key: str | None = None) -> AROCallbackHandler:
        """A handler that records each root invocation as one run."""
        return AROCallbackHandler(self.core, checked_key(run_key))

    def wrap(
        self,
        runnable: Runnable[Input, Output],
        name: str,
        *,
        safe_to_repeat: NamedTool | Iterable[NamedTool] = (),
        trust_mcp_hints: bool = True,
        varies: str | Iterable[str] = (),
        finish_cancelled: bool = False,
        version: str | None = None,
    ) -> DurableRunnable[Input, Output]:
        """The same runnable, which resumes when it is called again with the same `run_key`.

        A tool in `safe_to_repeat` is run again if a crash leaves its outcome unknown. So is one
        that its MCP server calls read-only or idempotent, unless `trust_mcp_hints` is false.

        `varies` names entries of `configurable` or the context that may differ between the tries of
        one request. With `finish_cancelled`, recovery finishes a run that was cancelled after an
        effect. `version` names the deployed code, and is recorded with each attempt.
        """
        if not isinstance(runnable, Runnable):
            raise UsageError(
                f"wrap() takes a Runnable, not a {type(runnable).__name__}. Compile a graph first,"
                " and put a function in a RunnableLambda."
            )
        tools = listed(safe_to_repeat)
        safe = SafeTools(frozenset(map(name_of, tools)), trust_mcp_hints)
        varying = names_that_vary(varies)
        version = None if version is None else checked_name(version, "A wrapper's version")
        if isinstance(runnable, DurableRunnable):
            inner = runnable.wrapped
            runnable, safe = inner.runnable, safe | inner.safe_to_repeat
            varying, version = varying | inner.varies, version or inner.version
            finish_cancelled = finish_cancelled or inner.finish_cancelled
        warn_of_unknown(tools, runnable)
        name = checked_name(name, "A wrapper's name")
        return DurableRunnable(
            Wrapped(self.core, runnable, name, safe, varying, finish_cancelled, version)
        )

    def middleware(
        self,
        tools: Iterable[str] | Mapping[str, Mapping[str, Any]] = (),
        /,
        **named: Mapping[str, Any],
    ) -> "GuardMiddleware":
        """Middleware for `create_agent` that guards tools by name.

        Give names, or for each name the options of `guarded_tool`.
        """
        from langchain_aro.capture.guard.agent_middleware import GuardMiddleware

        names = [tools] if isinstance(tools, str) else tools
        options = {
            **(tools if isinstance(tools, Mapping) else {name: {} for name in names}),
            **named,
        }
        if not options:
            raise UsageError(
                'Name the tools to guard: middleware({"refund": {"key": "{order_id}"}}).'
            )
        return GuardMiddleware(options, partial(guarded_tool, recorder=self))

    def flush(self, timeout: Duration = 30) -> bool:
        """Seal the effects that are in no run, and wait until every seal and message is delivered.

        False if time runs out.
        """
        limit = seconds(timeout, "timeout")
        self.core.unsealed.seal()
        deadline, senders = time.monotonic() + limit, (self.core.deliveries, self._webhook)
        return all(each.flush(max(deadline - time.monotonic(), 0)) for each in senders if each)

    def drain(self, timeout: Duration = DRAIN_TIMEOUT) -> bool:
        """Before the process ends: let the tools in flight finish, and start no more.

        Wrapped runs are handed back for another worker to recover, and their callers get a
        `ShutdownError`. False if time ran out, so that a tool may still be in flight.
        """
        return run_blocking(self._drain(BLOCKING, timeout))

    async def adrain(self, timeout: Duration = DRAIN_TIMEOUT) -> bool:
        return await run_async(partial(self._drain, timeout=timeout))

    async def _drain(self, driver: Driver, timeout: Duration) -> bool:
        return await self.core.drain.run(driver, seconds(timeout, "timeout", may_be_zero=True))

    def finalize(self, run: AROCallbackHandler | str | None = None) -> Artifact:
        """Write a run's artifact, given its handler, id or run key.

        With no argument, there must be exactly one run that has not been finalized.
        """
        return run_blocking(self._finalize(BLOCKING, run))

    async def afinalize(self, run: AROCallbackHandler | str | None = None) -> Artifact:
        return await run_async(partial(self._finalize, run=run))

    async def _finalize(self, driver: Driver, run: AROCallbackHandler | str | None) -> Artifact:
        handler = run if isinstance(run, AROCallbackHandler) else None
        if handler:
            run_id = handler.only_run()
        elif run is None:
            run_id = self.core.unfinalized.only()
        else:
            run_id = await driver.run(self._id_of, str(run))
        if self.core.open_runs:
            await self._let_end(driver, run_id)
        artifact = await driver.run(self._write, run_id)
        self.core.unfinalized.discard(run_id)
        if handler:
            handler.unfinalized.discard(run_id)
        return artifact

    def _id_of(self, name: str) -> str:
        is_open = any(each.id == name for each in list(self.core.open_runs))
        return name if is_open else self.ledger.find_run(name).run_id

    async def _let_end(self, driver: Driver, run_id: str) -> None:
        """Wait for a run that only a tool keeps open. Any other is stored, to be found running."""
        poller = Poller(driver, self.core.wait_limit)
        for run in [each for each in list(self.core.open_runs) if each.id == run_id]:
            await driver.run(run.flush)
            while run.ending and run in self.core.open_runs:
                await poller.wait(f"a tool of run {run_id}")

    def export(
        self,
        run: str,
        path: StrPath,
        *,
        format: Format | None = None,
        withhold: str | Iterable[str] = (),
        withhold_text: str | Iterable[str] = (),
        by: str = "",
        reason: str = "",
    ) -> Export:
        """Write a run, given its id or run key, as JSON or (for a `.jsonl` path) JSON Lines.

        `withhold` names parts to leave out, such as `"tool.output"`, and `withhold_text` leaves out
        each value that holds a text. A signed statement then says who did so, and why.
        """
        exporter = Exporter(Choice(_each(withhold), _each(withhold_text)), by, reason)
        return exporter.export(self.core, run, path, format or format_for(path))

    def erase(
        self,
        labels: Mapping[str, LabelValue] | None = None,
        *,
        runs: str | Iterable[str] = (),
        calls: str | Iterable[str] = (),
        by: str,
        reason: str = "",
        dry_run: bool = False,
    ) -> erasure.Erasure:
        """Erase the content of the runs that have all these labels, and of any that are named.

        Their artifacts still verify and their effects cannot repeat. The report lists the copies
        that are left.
        """
        subject = erasure.Subject(labels or {}, _each(runs), _each(calls))
        for open_run in list(self.core.open_runs):
            open_run.flush()
        return erasure.erase(self.core, subject, by=by, reason=reason, dry_run=dry_run)

    def _write(self, run_id: str) -> Artifact:
        sealed = self.ledger.seal_of(run_id)
        if not self._folder_is_known:
            self.core.note_export(self.output_dir)
            self._folder_is_known = True
        path, statement = self.output_dir / f"{run_id}.json", statement_of(sealed)
        export_run(self.core.store, sealed, path, copy_to=self.output_dir / "run.json", sync=False)
        return Artifact(path, run_id, statement.status, statement.execution_hash)


def default_recorder() -> ARORecorder:
    """The process's own recorder if it has one, so that its ledger and redaction apply."""
    only = only_recorder("This process has several recorders. Say which one, with recorder=.")
    return only if isinstance(only, ARORecorder) else ARORecorder(DEFAULT_PROJECT)


def _each(given: str | Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)
