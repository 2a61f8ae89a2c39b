"""Builds the tools, and starts each process on its own core."""

import json
import os
import platform
import resource
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

from bench.crowd import LONGEST_GAME, Crowd, Shape
from bench.report import note
from bench.servers import PEERS, Colyseus, Contender, Ours, SocketIo
from tests.support.redis import DURABLE, RedisServer

KINDS = ("redis", "sqlite", "socketio", "colyseus")
OLDEST_NODE = 22  # Colyseus needs it


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


class Rig:
    """What is started inside `with rig.trial():` is stopped at its end."""

    def __init__(self, folder: Path, pythons: Sequence[str], node: Path | None, kinds: Sequence[str]):
        self.folder = folder
        self.pythons = {python: output_of(python, "--version").removeprefix("Python ") for python in pythons}
        self.node = str(node.absolute()) if node else "node"
        self.kinds = kinds
        self.cores = sorted(os.sched_getaffinity(0))
        if len(self.cores) < 2:
            raise SystemExit("The benchmark needs two cores: one for the server and one for the load generator.")
        self.server_core, self.generator_core, self.redis_core = self.cores[0], self.cores[-1], self.cores[1]
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        self.generator = folder / "generator"
        subprocess.run(["cc", "-O2", "-o", self.generator, Path(__file__).parent / "generator/main.c"], check=True)
        self._running = ExitStack()

    def describe(self) -> str:
        processor = next(line for line in output_of("lscpu").splitlines() if line.startswith("Model name"))
        disk = output_of("findmnt", "--noheadings", "--output", "FSTYPE", "--target", str(self.folder))
        return (
            f"{processor.partition(':')[2].strip()}, {len(self.cores)} cores, Linux {platform.release()}, "
            f"data on {disk}, load {os.getloadavg()[0]:.1f} at the start. "
            f"Redis {output_of('redis-server', '--version').split()[2].removeprefix('v=')} "
            f"with `{subprocess.list2cmdline(DURABLE)}`. Servers on core {self.server_core}, "
            f"the generator on core {self.generator_core}, Redis on core {self.redis_core}."
        )

    def install_peers(self) -> str:
        """Returns their versions."""
        version = output_of(self.node, "--version")
        if int(version[1:].partition(".")[0]) < OLDEST_NODE:
            raise SystemExit(f"The peers need Node {OLDEST_NODE} or later, not {version}. Name one with --node.")
        if not (PEERS / "node_modules").exists():
            note("Installing the peers")
            path = f"{Path(self.node).parent}{os.pathsep}{os.environ['PATH']}"
            subprocess.run(["npm", "ci", "--silent"], cwd=PEERS, env=os.environ | {"PATH": path}, check=True)
        packages = json.loads((PEERS / "package.json").read_bytes())["dependencies"]
        return f"Node {version[1:]} with " + ", ".join(map(" ".join, packages.items())) + "."

    @contextmanager
    def trial(self) -> Iterator[None]:
        outer, self._running = self._running, ExitStack()
        try:
            with self._running:
                yield
        finally:
            self._running = outer

    def ours(self, store: str, python: str | None = None, *options: str, pinned: bool = True) -> Ours:
        python = python or next(iter(self.pythons))
        name = f"ours, {'Redis' if store == 'redis' else 'SQLite'}, Python {self.pythons[python]}"
        redis = self._redis() if store == "redis" else None
        program = self._on_server_core(python) if pinned else [python]
        return self._start(Ours(name, self._new_folder(), program, redis, *options))

    def our_servers(self) -> list[Ours]:
        """On Redis under each Python, then on SQLite under the first."""
        servers = [self.ours("redis", python) for python in self.pythons if "redis" in self.kinds]
        return [*servers, self.ours("sqlite")] if "sqlite" in self.kinds else servers

    def peers(self) -> list[Contender]:
        return [self.peer(kind) for kind in (SocketIo, Colyseus) if kind.dialect in self.kinds]

    def peer(self, kind: type[SocketIo | Colyseus]) -> Contender:
        return self._start(kind(self._new_folder(), self._on_server_core(self.node), self._redis()))

    def crowd(
        self, server: Contender, shape: Shape, rounds: int = LONGEST_GAME, generator: Sequence[str] = ()
    ) -> Crowd:
        crowd = self._running.enter_context(Crowd(generator or [str(self.generator)], server, shape, rounds))
        os.sched_setaffinity(crowd.process.pid, {self.generator_core})
        return crowd

    def _start(self, server: Contender) -> Contender:
        def show_output(failure: object, *_: object) -> None:
            if failure:
                note(f"The output of {server.name} ends:\n{server.output[-3000:]}")

        self._running.enter_context(server)
        self._running.push(show_output)
        note(f"  {server.name}: pid {server.process.pid}")
        return server

    def _redis(self) -> RedisServer:
        redis = self._running.enter_context(RedisServer(self._new_folder()))
        for thread in psutil.Process(redis.process.pid).threads():
            os.sched_setaffinity(thread.id, {self.redis_core})
        return redis

    def _on_server_core(self, program: str) -> list[str]:
        return ["taskset", "--cpu-list", str(self.server_core), program]

    def _new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))
