"""`serve`: run the server."""

import asyncio
import re
import sys
import threading
import webbrowser
from ipaddress import ip_network
from pathlib import Path

import click
import structlog

from ...engine.errors import InputError
from .. import limits
from ..archive.keyring import Keyring
from ..http.network import base_url
from ..http.sign_ins import link
from ..refusal import Refusal
from ..startup.config import Config
from ..startup.launch import listen, run
from ..startup.logs import configure_logs
from ..store import open_store
from ..store.base import StoreAway, StoreRefused
from .link_hint import link_command
from .store_options import option, store_options


@click.command("serve", context_settings={"auto_envvar_prefix": "SEALED_MAJORITY"})
@option("--host", default="0.0.0.0", help="Address to listen on. The default lets phones on the local network in.")
@option("--port", default=8000, type=click.IntRange(0, 65535), help="Port to listen on; 0 picks a free one.")
@store_options
@option("--workers", default=1, type=click.IntRange(1, 64), help="Server processes. More than one needs --redis.")
@option("--public-url", metavar="URL", help="The address that students use, behind a proxy or in a container.")
@option("--teacher-key", metavar="KEY", help="Use this key, not the one that is generated and stored.")
@option("--no-browser", is_flag=True, help="Do not open the teacher's page.")
@option("--retention-days", type=click.FloatRange(0, min_open=True), help="Delete games and rooms older than this.")
@option(
    "--trusted-proxies",
    default="127.0.0.1,::1",
    help="Addresses or networks, split by commas, whose X-Forwarded-For is believed.",
)
def command(
    host: str,
    port: int,
    data: Path,
    redis: str | None,
    workers: int,
    public_url: str | None,
    teacher_key: str | None,
    no_browser: bool,
    retention_days: float | None,
    trusted_proxies: str,
) -> None:
    """Run the server, and print the teacher's link."""
    if workers > 1 and not redis:
        raise InputError("--workers above 1 needs --redis, as one SQLite file serves one process")
    if workers > 1 and sys.platform == "win32":
        raise InputError("--workers above 1 does not work on Windows, whose event loop cannot share a port")
    if public_url and not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~/-]*)?", public_url):
        raise InputError("--public-url should look like https://example.edu or https://example.edu/prefix")
    if teacher_key and not re.fullmatch(r"[!-~]+", teacher_key):
        raise InputError("--teacher-key can hold only ASCII letters, digits and punctuation")
    try:
        proxies = tuple(ip_network(part.strip()) for part in trusted_proxies.split(",") if part.strip())
    except ValueError as error:
        raise InputError(f"--trusted-proxies: {error}") from None

    configure_logs()
    with listen(host, port) as listener:
        # A link works once, so the browser has its own. With a key given, the output may be a log, and gets none.
        printed, opened = asyncio.run(_prepare_store(data, redis, teacher_key or None, not teacher_key, not no_browser))
        public_url = public_url.rstrip("/") if public_url else None
        config = Config(host, listener.getsockname()[1], data, redis, public_url, proxies, retention_days)
        _print_links(config, printed, opened)
        run(config, listener, workers)


async def _prepare_store(data: Path, redis: str | None, key: str | None, *wanted: bool) -> list[str | None]:
    """Puts the key in force, and returns a one-time code for each that is wanted."""
    try:
        store = await open_store(data, redis)
        try:
            for risk in await store.risks():
                structlog.get_logger().warning(risk)
            keyring = Keyring(store)
            await keyring.teachers.adopt_server_key(key)
            server = await keyring.server()
            assert server
            return [await keyring.sign_ins.new_code(server) if is_wanted else None for is_wanted in wanted]
        finally:
            await store.close()
    except (StoreRefused, StoreAway, Refusal) as error:
        raise InputError(str(error)) from None


def _print_links(config: Config, printed: str | None, opened: str | None) -> None:
    local = base_url("localhost" if config.host in ("0.0.0.0", "::") else config.host, config.port)
    site = config.public_url or local
    students = config.network.addresses()
    click.echo("Sealed Majority is running. Press Ctrl+C to stop it; nothing is lost.\n")
    if printed:
        click.echo(f"  Teacher:   {link(site, printed)}")
        minutes = limits.SIGN_IN_CODE_SECONDS // 60
        click.echo(f"             It works once, within {minutes} minutes. For another, run this in a second terminal:")
        click.echo(f"             {link_command(local, config.data)}")
    else:
        click.echo(f"  Teacher:   {site}/teach  (with the key that you gave)")
    click.echo(f"  Students:  {students[0] if students else 'no address that a phone can reach'}")
    click.echo(f"  Stored in: {'Redis' if config.redis else config.data}\n")
    if opened:
        # Not the public address: the projector then stays up when a tunnel does not.
        threading.Thread(target=webbrowser.open, args=[link(local, opened)], daemon=True).start()
