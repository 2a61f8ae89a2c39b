"""`teachers`: links, keys and teachers of a server that is running."""

import asyncio
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

import click

from ...engine.errors import InputError
from ..archive.teachers import GENERATED_KEY
from ..store import read_setting
from ..store.base import StoreAway, StoreRefused
from .store_options import option, store_options

PATIENCE_SECONDS = 15


@dataclass
class Server:
    url: str
    data: Path
    redis: str | None
    given_key: str | None

    def key(self) -> str:
        if self.given_key:
            return self.given_key
        try:
            stored = asyncio.run(read_setting(self.data, self.redis, GENERATED_KEY))
        except (StoreRefused, StoreAway) as error:
            raise InputError(str(error)) from None
        if stored is None:
            raise InputError("no key is stored there. Give the server's own --data, --redis or --teacher-key")
        return stored.decode()

    def ask(self, method: str, path: str, body: object = None) -> Any:
        content = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self.key()}"}
        opener = build_opener(ProxyHandler({}))  # a proxy named in the environment would see the key
        try:
            request = Request(self.url + path, content, headers, method=method)
            with opener.open(request, timeout=PATIENCE_SECONDS) as answer:
                return json.loads(answer.read() or "null")
        except HTTPError as refusal:
            with refusal:
                ours = refusal.headers.get_content_type() == "application/json"
                raise InputError(json.load(refusal).get("message") if ours else f"{self.url}: {refusal}") from None
        except (OSError, ValueError) as error:
            raise InputError(f"no server answers at {self.url} ({error}). Start it, or give its --url") from None


@click.group("teachers", context_settings={"auto_envvar_prefix": "SEALED_MAJORITY"})
@option("--url", metavar="URL", help="The server's address, if it is not this machine's --port.")
@option("--port", default=8000, type=click.IntRange(1, 65535), help="The port that the server listens on.")
@store_options
@option("--teacher-key", metavar="KEY", help="The server's key, if it is not in the store.")
@click.pass_context
def command(
    context: click.Context, url: str | None, port: int, data: Path, redis: str | None, teacher_key: str | None
) -> None:
    """Sign in, and add or revoke teachers. All but `key` need the server to be running."""
    context.obj = Server((url or f"http://localhost:{port}").rstrip("/"), data, redis, teacher_key)


@command.command()
@click.pass_obj
def link(server: Server) -> None:
    """Print a link that signs one browser in."""
    click.echo(server.ask("POST", "/api/sign-in-codes")["link"])


@command.command()
@click.pass_obj
def key(server: Server) -> None:
    """Print the server's key, for programs."""
    click.echo(server.key())


@command.command()
@click.argument("name")
@click.pass_obj
def add(server: Server, name: str) -> None:
    """Add a teacher, and print her key. It cannot be shown again."""
    added = server.ask("POST", "/api/teachers", {"name": name})
    click.echo(f"Id:  {added['id']}\nKey: {added['key']}")


@command.command("list")
@click.pass_obj
def list_teachers(server: Server) -> None:
    """List the teachers' ids and names."""
    for teacher in server.ask("GET", "/api/teachers")["teachers"]:
        click.echo(f"{teacher['id']}  {teacher['name']}")


@command.command()
@click.argument("teacher_id", metavar="ID")
@click.pass_obj
def revoke(server: Server, teacher_id: str) -> None:
    """Revoke a teacher. Her rooms, lessons and imports pass to the server's key."""
    server.ask("DELETE", f"/api/teachers/{quote(teacher_id, safe='')}")


@command.command("new-key")
@click.argument("teacher_id", metavar="[ID]", required=False)
@click.pass_obj
def new_key(server: Server, teacher_id: str | None) -> None:
    """Replace a teacher's key or, with no ID, the server's. All that the old one let in is signed out."""
    path = "/api/key" if teacher_id is None else f"/api/teachers/{quote(teacher_id, safe='')}/key"
    click.echo(server.ask("POST", path)["key"])
