"""Reads one pack, and says on which line it is wrong."""

from dataclasses import dataclass

from knowledge.errors import KnowledgeError, Problem
from knowledge.schema import Pack
from knowledge.yaml_reader import Document, YamlError


@dataclass(frozen=True)
class PackFile:
    name: str
    document: Document
    pack: Pack

    def problem(self, section: str, position: int, reason: str, near: str = "") -> Problem:
        """Points at the value that holds `near`, or else at the entry."""
        return Problem(self.name, self.document.error([section, position], reason, near).line, reason)


def read_pack(name: str, text: str) -> PackFile:
    try:
        document = Document(name, text)
        return PackFile(name, document, document.convert(Pack))
    except YamlError as error:
        raise KnowledgeError([Problem(name, error.line, error.reason)]) from error
