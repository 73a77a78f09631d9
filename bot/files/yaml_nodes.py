"""Parses untrusted YAML or JSON into nodes that know their line. No object is constructed from them."""

import json
import re
from contextlib import suppress
from typing import cast

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from bot.files.decoding import MAX_INPUT_BYTES
from knowledge.yaml_errors import advice_on

NULL_TAG = "tag:yaml.org,2002:null"
MAX_DEPTH = 50
MAX_NODES = 200_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# YAML forbids these characters or breaks lines at them, yet pasted logs hold them: colour codes above all.
# They pass through the parser as characters of a private-use plane.
_AWKWARD = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_PRIVATE_PLANE = 0x100000
_STAND_IN = re.compile(r"[\U00100000-\U0010009f\U00102028\U00102029\U0010fffe\U0010ffff]")
_JSON_ESCAPE = re.compile(r"(?i)\\ud[89ab]..\\ud[c-f]..|\\ud[89a-f]..|\\.")


def compose_document(text: str) -> Node:
    """The text's one document. Raises yaml.MarkedYAMLError, whose `problem` is one line for the user."""
    text = _AWKWARD.sub(lambda match: chr(_PRIVATE_PLANE + ord(match[0])), _json_as_yaml(text))
    try:
        _check_size(text)
        documents = [node for node in yaml.compose_all(text, _LOADER) if node.tag != NULL_TAG]
    except _UnsafeDocumentError:
        raise
    except yaml.MarkedYAMLError as error:
        raise yaml.MarkedYAMLError(
            problem=f"not valid YAML or JSON: {error.problem}{advice_on(text)}", problem_mark=error.problem_mark
        ) from error
    if len(documents) != 1:
        mark = documents[1].start_mark if documents else None
        raise yaml.MarkedYAMLError(problem=f"expected one YAML document, found {len(documents)}", problem_mark=mark)
    _restore_characters(documents[0])
    return documents[0]


class _UnsafeDocumentError(yaml.MarkedYAMLError):
    def __init__(self, problem: str, event: yaml.Event) -> None:
        super().__init__(problem=problem, problem_mark=cast(yaml.Mark, event.start_mark))


def _json_as_yaml(text: str) -> str:
    """JSON is YAML, except for its tabs and its escaped surrogate pairs."""
    with suppress(ValueError, RecursionError):
        json.loads(text)
        return _JSON_ESCAPE.sub(_without_surrogates, text.replace("\t", " "))
    return text


def _without_surrogates(escape: re.Match[str]) -> str:
    if len(escape[0]) == 2:
        return escape[0]
    return str(json.loads(f'"{escape[0]}"')).encode("utf-8", "replace").decode()


def _check_size(text: str) -> None:
    """Measures the document as if its aliases were written out, before any recursive code sees it."""
    nodes = characters = 0
    anchors: dict[str | None, tuple[int, int, int]] = {}  # nodes, characters and height of each
    unfinished: list[tuple[str | None, int, int]] = []
    heights = [0]
    for event in yaml.parse(text, _LOADER):
        height = 0
        if isinstance(event, yaml.CollectionStartEvent):
            anchors.pop(event.anchor, None)
            unfinished.append((event.anchor, nodes, characters))
            heights.append(0)
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, nodes_before, characters_before = unfinished.pop()
            height = heights.pop() + 1
            anchors[anchor] = (nodes - nodes_before, characters - characters_before, height)
        elif isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = (1, len(event.value), 0)
            nodes, characters = nodes + 1, characters + len(event.value)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise _UnsafeDocumentError(
                    "an alias refers to itself or to nothing; quote text that starts with `*`", event
                )
            more_nodes, more_characters, height = anchors[event.anchor]
            nodes, characters = nodes + more_nodes, characters + more_characters
        heights[-1] = max(heights[-1], height)
        if len(unfinished) + height > MAX_DEPTH:
            raise _UnsafeDocumentError(f"nested more than {MAX_DEPTH} levels deep", event)
        if nodes > MAX_NODES or characters > MAX_INPUT_BYTES:
            raise _UnsafeDocumentError(f"too large: over {MAX_NODES:,} values or {MAX_INPUT_BYTES:,} characters", event)


def _restore_characters(node: Node) -> None:
    if isinstance(node, ScalarNode):
        node.value = _STAND_IN.sub(lambda match: chr(ord(match[0]) - _PRIVATE_PLANE), node.value)
    elif isinstance(node, SequenceNode):
        for item in node.value:
            _restore_characters(item)
    elif isinstance(node, MappingNode):
        for _, value in node.value:
            _restore_characters(value)
