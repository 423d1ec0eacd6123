"""The names that the workbench's editor offers, from Doxygen's XML."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from website.api import address_of, words
from website.outline import Outline

TYPES = ("class", "struct", "namespace")
NOISE = re.compile(r"\b(constexpr|inline|static|noexcept)\b ?|=(default|0)$")

Name = dict[str, object]  # as docs/site/workbench/names/declared.js has it


def api_names(xml: Path, outline: Outline) -> list[Name]:
    """Those that the lessons use are marked, to be offered first."""
    used = {word.decode() for lesson in outline.lessons if lesson.is_played
            for text in lesson.source().values()
            for word in re.findall(rb"(?<=[.:>])\w+", text)}
    layers = {path.relative_to(folder).as_posix(): folder.parent.name
              for folder in outline.root.glob("common/*/include")
              for path in folder.rglob("*.hpp")}
    names = {}
    for element, full in _public(xml):
        scope, _, name = re.sub("^paddleball", "pb", full).rpartition("::")
        if not (scope.startswith("pb") and name.isidentifier()):
            continue  # such as an operator
        if scope.endswith(f"::{name}"):
            continue  # a constructor
        place = element.find("location")
        names[address_of(element)] = {
            "scope": scope, "name": name, "isUsual": name in used,
            "kind": element.get("kind", "enumerator"),
            "type": _code(element, "type"),
            "arguments": _code(element, "argsstring"),
            "bases": words(element, "basecompoundref").split(),
            "sentence": words(element, "briefdescription")
            or words(element, "detaileddescription"),
            "address": address_of(element),
            "layer": layers.get("" if place is None else place.get("file", ""),
                                "core")}
    return list(names.values())


def _public(xml: Path) -> Iterator[tuple[Element, str]]:
    """Each with its whole name. A layer's page may repeat a namespace's."""
    for path in [*sorted(xml.glob("[cns]*.xml")), *sorted(xml.glob("group*"))]:
        for compound in ElementTree.parse(path).findall("compounddef"):
            scope = words(compound, "compoundname")
            if compound.get("prot") == "private":
                continue
            if compound.get("kind") in TYPES:
                yield compound, scope
            for member in compound.iterfind("*/memberdef[@prot='public']"):
                if member.get("kind") == "friend":
                    continue
                full = words(member, "qualifiedname") or "::".join([
                    scope if compound.get("kind") in TYPES else "paddleball",
                    words(member, "name")])
                yield member, full
                for value in member.findall("enumvalue"):
                    yield value, f"{full}::{words(value, 'name')}"


def _code(element: Element, tag: str) -> str:
    """Spaced as the course spaces it."""
    code = NOISE.sub("", words(element, tag))
    code = re.sub(r" ([&*])(\w)", r"\1 \2", code)
    return re.sub(r"(?<=<) | (?=[>&*])", "", code).replace("=", " = ").strip()
