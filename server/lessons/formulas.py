"""LaTeX to MathML that is safe in a page, and that browsers draw as TeX would."""

import html
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from cachetools import LRUCache, cached
from latex2mathml import commands
from latex2mathml.converter import convert_to_element

from .. import limits
from .faults import fault

# Only what lays a formula out. The converter would also pass on a link, a style or a class.
_ATTRIBUTES = re.compile(
    "accent|accentunder|columnalign|depth|display|displaystyle|fence|form|height|largeop|linebreak|linethickness|"
    "lspace|mathcolor|mathsize|mathvariant|maxsize|minsize|movablelimits|notation|rspace|scriptlevel|stretchy|voffset|"
    "width"
)
# A macro can expand without end.
_DEFINITION = re.compile(r"\\((re)?new(command|environment)|providecommand|[gex]?def|let|DeclareMathOperator)(?![a-z])")
_ALIGNED = re.compile(r"(\\(?:begin|end))\{aligned\}")  # the converter knows it by another name
_SCRIPTS = ("msub", "msup", "msubsup", "munder", "mover", "munderover")
_THIN_SPACE = "0.1667em"
_QUOTED_CHARACTERS = 40


class Formula(NamedTuple):
    markup: str
    text: str
    unknown_commands: list[str]


# The editor sends the whole lesson after every change, and formulas are most of the work of reading it.
@cached(
    LRUCache(2 * limits.TYPESET_LESSON_BYTES, getsizeof=lambda formula: len(formula.markup)),
    key=lambda latex, display, line: (latex, display),
)
def typeset(latex: str, display: bool, line: int) -> Formula:
    math = _convert(latex, display, line)
    unknown = [name.text for name in math.iter("mi") if name.text and re.match(r"\\[a-zA-Z]", name.text)]
    return Formula(tostring(math, encoding="unicode", short_empty_elements=False), "".join(math.itertext()), unknown)


def _convert(latex: str, display: bool, line: int) -> Element:
    if len(latex) > limits.FORMULA_CHARACTERS:
        raise fault(line, f"a formula may have at most {limits.FORMULA_CHARACTERS:,} characters.")
    if definition := _DEFINITION.search(latex):
        raise fault(line, f"a formula cannot use {definition[0]}. Write the macro out in full.")
    unescaped = re.sub(r"\\.", "", latex)
    if unescaped.count("{") != unescaped.count("}"):
        raise fault(line, f"the braces in the formula {_as_typed(latex)} do not match.")
    try:
        math = convert_to_element(_ALIGNED.sub(r"\1{align*}", latex), display="block" if display else "inline")
    except Exception:  # the converter's errors share no base, and some faults reach it as an IndexError
        raise fault(line, f"the formula {_as_typed(latex)} cannot be read. Is a part of it missing?") from None
    if _depth(math) > limits.FORMULA_DEPTH:
        raise fault(line, "this formula is nested too deeply.")
    for element in math.iter():
        element.attrib = {name: value for name, value in element.items() if _ATTRIBUTES.fullmatch(name)}
        element.text = _in_variant(html.unescape(element.text or ""), element.get("mathvariant", "normal"))
        if element.tag == "mo" and element.text == "*":  # the typed star is raised already, and would be raised twice
            element.text = "\N{ASTERISK OPERATOR}"
        if element.tag == "mfrac" and len(element) != 2:
            raise fault(line, f"a fraction in the formula {_as_typed(latex)} needs two parts.")
    for element in math.iter():
        _space_functions(element)
    return math


def _as_typed(latex: str) -> str:
    """For a message. Escaping it would double every backslash."""
    text = "".join(filter(str.isprintable, " ".join(latex.split())))
    return f"${text[:_QUOTED_CHARACTERS]}{'…' * (len(text) > _QUOTED_CHARACTERS)}$"


def _depth(math: Element) -> int:
    depth, level = 0, [math]
    while level:
        depth, level = depth + 1, [child for element in level for child in element]
    return depth


def _in_variant(text: str, variant: str) -> str:
    """Chromium ignores `mathvariant`, and wants Unicode's own bold, script or double-struck letters."""
    return text if variant == "normal" else "".join(_letter(character, variant) for character in text)


def _letter(character: str, variant: str) -> str:
    name = re.sub("LATIN |GREEK |LETTER ", "", unicodedata.name(character, ""))
    style = variant.upper().replace("BOLD-", "BOLD ")
    for candidate in (f"MATHEMATICAL {style} {name}", f"{style} {name}"):
        with suppress(KeyError):
            return unicodedata.lookup(candidate)
    return character


def _space_functions(row: Element) -> None:
    """The converter would set T ln N as TlnN."""
    if row.tag in (*_SCRIPTS, "mfrac", "mroot"):
        return
    children = list(row)
    for index, child in enumerate(children):
        name = child[0] if child.tag in _SCRIPTS and len(child) else child
        if name.tag == "mi" and f"\\{name.text}" in commands.FUNCTIONS:
            before, after = children[max(index - 1, 0) : index], children[index + 1 : index + 2]
            name.tag = "mo"
            for side, neighbours in (("lspace", before), ("rspace", after)):
                name.set(side, _THIN_SPACE if neighbours and neighbours[0].tag != "mo" else "0")
