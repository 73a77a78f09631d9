from dataclasses import replace

from bot.authoring.check import Remark, check_patterns
from knowledge.base import Knowledge
from knowledge.pack_file import read_pack

PACK = """
patterns:
  - id: shop-till-locked
    title: The till is locked
    category: config
    match: [the till is locked, the ledger is locked, the drawer is locked]
    cause: Another process holds it.
    fix: [{text: Stop that process.}]
    references: [https://example.com/till]
    examples:
      fires: ['error: the till is locked', 'error: the drawer is locked']
      misses: ['error: the till is open']
"""


def test_only_a_built_in_alternative_without_an_example_is_reported():
    own = Knowledge().extended([("shop", read_pack("shop", PACK).pack)])
    assert check_patterns(own, own.patterns) == []
    assert check_patterns(replace(own, built_in=own.patterns), own.patterns) == [
        Remark("unexercised", "shop-till-locked", "no example exercises alternative 2 of `match`")
    ]
