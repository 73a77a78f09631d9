"""Short ways to build threads and run them."""

from functools import cache
from pathlib import Path

from bot.evidence.extraction import extract
from bot.thread import Message, Thread
from bot.triage import triage
from knowledge.base import Knowledge
from knowledge.loader import load_knowledge
from knowledge.pack_file import read_pack

CASES = Path(__file__).parent / "cases"
KNOWN_FAILURES = {line for line in (CASES / "known-failures.txt").read_text().splitlines() if line[:1].isalnum()}
KARMADA = "karmada-io/karmada"


def thread_of(*messages, title="", repo="", **more):
    """A message is the reporter's text, or a role and a text."""
    turns = (Message("reporter", each) if isinstance(each, str) else Message(*each) for each in messages)
    return Thread(title, tuple(turns), repo=repo, **more)


def evidence_of(*messages, **about):
    return extract(thread_of(*messages, **about), load_knowledge())


def fields_of(signal, *messages, **about):
    return [dict(each.fields) for each in evidence_of(*messages, **about).signals(signal)]


def verdict_of(*messages, knowledge=None, summoned=False, **about):
    return triage(thread_of(*messages, **about), knowledge or load_knowledge(), summoned=summoned)


@cache
def only(pack):
    """Knowledge with just this pack's patterns, and the built-in requests, components and products."""
    built_in = load_knowledge()
    bare = Knowledge(requests=built_in.requests, components=built_in.components, products=built_in.products)
    return bare.extended([("test.yaml", read_pack("test.yaml", pack).pack)])
