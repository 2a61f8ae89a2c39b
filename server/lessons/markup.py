"""Markdown to HTML that runs no script and fetches nothing. Raw HTML stays text."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node
from mdit_py_plugins.dollarmath import dollarmath_plugin

from .. import limits
from . import formulas
from .faults import Remark, fault
from .pictures import SCHEME, Pictures
from .sections import Section

_LINK = re.compile("(https?://|mailto:).{1,2000}", re.IGNORECASE)  # one definition can be used thousands of times
_FORMULAS = {"math_inline": False, "math_inline_double": True, "math_block": True}  # whether each is displayed


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable(["table", "strikethrough"])
    # Pandoc's rule for dollars, under which "$5 or $10" is not a formula.
    parser.use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True)
    for kind in (*_FORMULAS, "image"):
        parser.add_render_rule(kind, lambda renderer, tokens, index, options, env: tokens[index].meta["html"])
    return parser


_PARSER = _parser()


class Markup:
    """One lesson's text. It gathers the pictures that are shown, and remarks on what cannot be."""

    def __init__(self, sections: list[Section], embedded: Pictures) -> None:
        self.pictures: Pictures = {}
        self.remarks: list[Remark] = []
        self._embedded = embedded
        self._references: dict[str, Any] = {}
        for section in sections:  # a link or a picture may be defined in a later step than the one that uses it
            if "]:" in section.text:
                _PARSER.block.parse(section.text, _PARSER, self._references, [])

    def blocks(self, section: Section) -> list[Node]:
        tokens = _PARSER.parse(section.text, self._references)
        line = section.first_line
        for token in tokens:
            line = token.meta["line"] = section.first_line + token.map[0] if token.map else line
            self._make_safe(token, line)
            for child, child_line in _with_lines(token.children or [], line):
                self._make_safe(child, child_line)
        return Node(tokens).children

    def _make_safe(self, token: Token, line: int) -> None:
        if token.level > limits.MARKDOWN_DEPTH:
            raise fault(line, "this is nested too deeply.")
        if token.type in _FORMULAS:
            self._formula(token, line)
        elif token.type == "image":
            self._picture(token, line)
        elif token.type == "link_open":
            address = str(token.attrs["href"])
            token.attrs = {"href": address, "target": "_blank", "rel": "noreferrer"} if _LINK.fullmatch(address) else {}
        elif alignment := token.attrs.pop("style", None):  # a table's column; the pages' policy forbids inline styles
            token.attrs["data-align"] = str(alignment).removeprefix("text-align:")
        elif token.type == "fence":
            token.meta["language"], token.info = token.info.strip().lower(), ""  # it would become a class

    def _formula(self, token: Token, line: int) -> None:
        formula = formulas.typeset(token.content.strip(), _FORMULAS[token.type], line)
        token.meta |= {"html": formula.markup, "text": formula.text}
        for command in formula.unknown_commands:
            self.remarks.append(Remark(line, f"{command:.40} is not known, so it is shown as typed."))

    def _picture(self, token: Token, line: int) -> None:
        name, words = str(token.attrs["src"]).removeprefix(SCHEME), token.content
        if name in self._embedded:
            self.pictures[name] = self._embedded[name]
            shown = f'<img data-picture="{name}" alt="{escape(words)}">'
        else:
            self.remarks.append(Remark(line, "This picture is not embedded as base64 data, so it is left out."))
            shown = f'<span class="missing-picture">{escape(words or "A picture")} (not embedded)</span>'
        token.meta |= {"html": shown, "text": words}
        token.children = None


def _with_lines(inline: list[Token], line: int) -> Iterator[tuple[Token, int]]:
    for token in inline:
        yield token, line
        line += token.type.endswith("break") + token.content.count("\n")


def line_of(block: Node) -> int:
    return int(block.meta["line"])


def to_html(blocks: Sequence[Node]) -> str:
    tokens = [token for block in blocks for token in block.to_tokens()]
    return str(_PARSER.renderer.render(tokens, _PARSER.options, {})).strip()


def to_text(block: Node) -> str:
    leaves = (node for node in block.walk() if not node.children)
    words = (node.meta.get("text", node.content) if node.token and "break" not in node.type else " " for node in leaves)
    return " ".join("".join(words).split())
