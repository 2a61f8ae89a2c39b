"""The files of web/, compressed, and cached by browsers so that old and new code never meet."""

import gzip
import hashlib
import re
from base64 import b64encode
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from .delivery import accepts_gzip

WEB = Path(__file__).resolve().parents[2] / "web"
BUILT = WEB / "built"
ENTRY_PAGE = "built/entry.html"
FILE_NAME = re.compile(r"([\w-]{1,40}/){0,4}[\w-][\w.-]{0,60}", re.ASCII)  # cannot climb out of the folder
# Comments that begin a line are of no use to a browser. A vendored library's banner is neither kind, and stays.
COMMENTS = {
    ".js": re.compile(rb"^ *(?:/\*\*\s.*?\*/|// [^\n]*)", re.MULTILINE | re.DOTALL),
    ".css": re.compile(rb"^ */\*\s.*?\*/", re.MULTILINE | re.DOTALL),
}
# Our own table: the system's may call JavaScript plain text, which browsers refuse to run.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}
FOR_GOOD = "public, max-age=31536000, immutable"
# In place of a script that an update has replaced. The wait is for the other servers of a site to be updated too.
RENEW_PAGE = "setTimeout(() => location.reload(), 1000); await new Promise(() => {});"


class Asset(NamedTuple):
    plain: bytes
    gzipped: bytes
    version: str  # scripts/bundles/phone.js works out the same
    style_hash: bytes | None


@lru_cache(maxsize=512)
def _read(path: Path, modified: int) -> Asset:
    """Compressed once, as a whole hall asks for the same files in the same minute."""
    plain = path.read_bytes()
    if path.parent != BUILT and (comments := COMMENTS.get(path.suffix)):
        plain = comments.sub(lambda comment: b"\n" * comment[0].count(b"\n"), plain)  # lines keep their numbers
    style = re.search(rb"<style>(.*)</style>", plain, re.DOTALL) if path.match("built/*.html") else None
    style_hash = b64encode(hashlib.sha256(style[1]).digest()) if style else None
    return Asset(plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:20], style_hash)


def asset_for(request: Request, name: str) -> Asset:
    """A page's own styles are allowed in the answer to this request."""
    path = WEB / name
    if not FILE_NAME.fullmatch(name) or path.suffix not in MEDIA_TYPES or not path.is_file():
        raise HTTPException(404)
    asset = _read(path, path.stat().st_mtime_ns)
    if asset.style_hash:
        request.scope["style_policy"] = b"; style-src 'self' 'sha256-%b'" % asset.style_hash  # for middleware.py
    return asset


def serve(request: Request, name: str, status: int = 200, version: str | None = None) -> Response:
    """A file that is asked for by its version is kept for good. Any other is checked at each use."""
    asset, media_type = asset_for(request, name), MEDIA_TYPES[Path(name).suffix]
    if version and version != asset.version:
        if name.endswith(".js"):
            return Response(RENEW_PAGE, media_type=media_type)
        raise HTTPException(404)
    etag = f'W/"{asset.version}"'
    headers = {"ETag": etag, "Cache-Control": FOR_GOOD if version else "no-cache", "Vary": "Accept-Encoding"}
    if status == 200 and request.headers.get("if-none-match") == etag:
        return Response(status_code=304, headers=headers)
    if accepts_gzip(request.headers):
        return Response(asset.gzipped, status, headers | {"Content-Encoding": "gzip"}, media_type)
    return Response(asset.plain, status, headers, media_type)
