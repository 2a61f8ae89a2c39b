"""The replay page as one file, with its games and their what-ifs computed beforehand."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from importlib.resources import files
from string import Template

import msgspec

from ..lessons.pictures import data_url
from .handout import Handout, OwnPart
from .still import still_own_part, still_page
from .stored_game import StoredGame

_TEMPLATE = "pages/replay/offline.html"
_OWN_PART = "<!--own-->"  # in the template, at the end, where a student's own part goes


def offline_replay(
    stored: Sequence[StoredGame], handout: Handout | None = None, pictures: Mapping[str, bytes] = {}
) -> str:
    addresses = {name: data_url(name, data) for name, data in pictures.items()}
    games = [{"analysis": game.analysis(), "sweeps": game.sweeps(), "csv": game.table()} for game in stored]
    return Template(read_web_file(_TEMPLATE)).substitute(
        icon=b64encode(read_web_file("icon.svg").encode()).decode(),
        styles=read_web_file("built/offline.css"),
        still=still_page([game.still() for game in stored], handout),
        games=_script_json(games),
        handout=_script_json(handout and {"handout": handout, "pictures": addresses}),
        script=read_web_file("built/offline.js"),
        licences=_licences(),
    )


def before_own_part(page: bytes) -> bytes:
    return page.rpartition(_OWN_PART.encode())[0]


def own_ending(own: OwnPart) -> bytes:
    """What follows `before_own_part` in one student's file."""
    ending = read_web_file(_TEMPLATE).rpartition(_OWN_PART)[2]
    return (still_own_part(own) + ending.replace(">null<", f">{_script_json(own)}<")).encode()


def read_web_file(path: str) -> str:
    return files("sealed_majority.web").joinpath(path).read_text(encoding="utf-8")


def _licences() -> str:
    """Those of the vendored libraries, which must go wherever the libraries do."""
    found = sorted(file.name for file in files("sealed_majority.web").joinpath("vendor").iterdir())
    return "\n".join(f"{name}\n\n{read_web_file(f'vendor/{name}')}" for name in found if name.endswith("licence.txt"))


def _script_json(value: object) -> str:
    """With no "<" left in it, no text can close the script element that holds it."""
    return msgspec.json.encode(value).decode().replace("<", "\\u003c")
