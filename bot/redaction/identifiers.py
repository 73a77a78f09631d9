"""Words that look random and are no secret: names, digests, UIDs, commit ids, versions, addresses and times."""

import re

from bot.redaction.randomness import Stretch, random_stretches

_HEX = "[0-9a-f]"
# Their form alone explains these.
_BY_FORM = re.compile(
    "(?<![A-Za-z0-9])(?:"
    + "|".join(
        [
            # Kubernetes generates names without vowels.
            r"(?<=[a-z0-9*]-)(?:[bcdfghj-np-tv-z2456789]{5,10}|[4-9bcdf]{6,10}[bcdfghj-np-tv-z2456789]{5})",
            r"(?<=[a-z0-9]-)\d{8,10}-[a-z0-9]{5}",
            rf"(?<=[a-z0-9]\.)1[4-9a-f]{_HEX}{{14}}",  # an Event's name ends in the time
            rf"0x{_HEX}{{1,16}}\??",
            r"\d{4}-?\d\d-?\d\d[Tt_]\d\d[\d:._-]{0,20}Z?|[IWEF]\d{4}|(?:[\d.]{1,14}(?:[ydhms]|[mun]s)){1,4}",
            r"v?\d{1,4}\.\d{1,4}\.\d{1,4}(?:[-+._~](?:g?[0-9a-f]{7,14}|[a-z]{0,8}\d{0,14}(?:[a-z]{1,6}\d{1,3})?)(?![A-Za-z0-9])){0,8}",
            r"v\d(?:(?:alpha|beta)\d)?|(?i:micro)?[kK][0389]s|x509|(?:sha|SHA|md|MD|[ae]md|arm|ipv|IPv|utf|u?int|x86_|ppc)\d{1,3}",
            r"(?:[0-9a-fA-F]{0,4}:){2,7}[0-9a-fA-F]{1,4}",  # IPv6 and MAC addresses
            rf"(?:veth|cali|lxc|br-|tap|eni|azv){_HEX}{{6,12}}(?:@if\d{{1,6}})?|en[ospx][0-9a-fnps]{{1,14}}|nvme[\dnp]{{1,8}}",
            r"(?:KUBE|CNI)-(?:[A-Z]{2,4}-)?(?:[A-Z2-7]{16}|[0-9a-f]{21,24})",
            rf"(?:i|vol|sg|subnet|vpc|eni|ami|snap|fs|fsap|rtb|nat|igw|lt)-{_HEX}{{8,17}}",
            r"(?:TLS|ECDHE)_[A-Z0-9_]{8,60}|SHA256:[A-Za-z0-9+/]{43}",
            rf"(?:pod)?{_HEX}{{7,11}}|(?<=error:)[0-9A-F]{{8}}|(?<=tmp\.)\w{{10}}",  # short ids, OpenSSL, mktemp
        ]
    )
    + ")(?![A-Za-z0-9])"
)
# These have the form of many secrets, so the words around them must explain them.
_BY_CONTEXT = re.compile(
    rf"(?:(?<![A-Za-z0-9])|(?<=pod))(?:{_HEX}{{8}}(?:[-_]{_HEX}{{4}}){{3}}[-_]{_HEX}{{12}}|{_HEX}{{12,128}})(?![A-Za-z0-9])",
    re.IGNORECASE,
)
_ANY_ID = (
    r"sha\d|sha\b|md5|digest|hash|sum\b|(?<![a-z])(?:u|uu|gu)?ids?\b|(?-i:[a-z](?:U?ID|Id|Uid)s?\b)|serial|fingerprint"
    r"|etag|trace|/pods/|[-/]pod$"
)
_OF_CONTAINER = (
    r"|sandbox|container|docker|cri-?o|\bcni|netns|\btask|image|layer|overlay|snapshot|\bblob|latest|\bpod|reserved"
)
_OF_COMMIT = (
    r"|commit|revision|\brev\b|\bgit|version|\bbuil[dt]|\btree\b|\bhead\b|\bmerge|branch|\bmaster\b|\bfix|\bsince"
)
_OF_UID = (
    r"|\bpod|pvc|\bpv\b|volume|lease|leader|holder|\block|\bnode|subscription|tenant|instance|\bdisk|endpoint|assets"
    r"|\bjob|netns|\bcni|\bobject"
)
# The words that explain one, by its length.
_EXPLANATIONS = {
    length: re.compile(_ANY_ID + words, re.IGNORECASE)
    for lengths, words in (
        ((12, 13), _OF_CONTAINER + _OF_COMMIT),
        ((14, 40), _OF_COMMIT),
        ((15, 16), r"|member|peer|leader|cluster|local|remote|node|lease"),
        ((36,), _OF_UID),
        ((64,), _OF_CONTAINER),
        ((0,), ""),
    )
    for length in lengths
}
_SECRET_WORD = re.compile(r"key|token|secret|pass|pwd|auth|cred|session|cookie|signature", re.IGNORECASE)
_ETCD = re.compile(r"etcd|raft|\bMsg[AHPV]|election|leader|:23[78][09]|\bterm\b|member|peer", re.IGNORECASE)
_POD_OF_UID = re.compile(r"[a-z0-9]_[a-z0-9-]{1,63}[(_]$")  # as the kubelet writes it
_OWN_KEY = re.compile(r"""([\w.-]{1,40})\\{0,3}["']?(?:=|": ?)\\{0,3}["']?$|(--[\w-]{1,40}) $""")
_REACH = 120
_ETCD_ID, _UID = 16, 36


def unexplained_stretches(
    text: str, start: int = 0, end: int | None = None, *, labelled: bool = False
) -> list[Stretch]:
    """The random-looking stretches between two offsets. What is `labelled` a secret is explained only by its form."""

    def judged(word: re.Match[str]) -> str:
        if not labelled and _is_explained(text, start + word.start(), word[0]):
            return _blank(word)
        return word[0].replace("-", "f")  # a UUID is one word

    part = text[start:end]
    if not any(random_stretches(part)):
        return []
    part = _BY_CONTEXT.sub(judged, part)
    part = _BY_FORM.sub(lambda word: word[0] if _is_inside_secret(word) else _blank(word), part)
    return [Stretch(start + first, start + last, score) for first, last, score in random_stretches(part)]


def _is_explained(text: str, start: int, word: str) -> bool:
    before = text[max(0, start - _REACH) : start].rpartition("\n")[2]
    explanation = _EXPLANATIONS.get(len(word), _EXPLANATIONS[0])
    if key := _OWN_KEY.search(before[-50:]):
        name = key[1] or key[2]
        return explanation.search(name) is not None and not _SECRET_WORD.search(name)
    words = _SECRET_WORD.split(" ".join(before.split()[-4:]))[-1]
    is_lease_holder = len(word) == _UID and before.endswith("_")
    if explanation.search(words) or is_lease_holder or _POD_OF_UID.search(before[-70:]):
        return True
    after = text[start + len(word) : start + len(word) + _REACH].partition("\n")[0]
    return len(word) <= _ETCD_ID and _ETCD.search(f"{before} {after}") is not None


def _is_inside_secret(word: re.Match[str]) -> bool:
    """Between the symbols of a password or of base64, a few characters can take any form."""
    before, after = word.string[word.start() - 1 : word.start()], word.string[word.end() : word.end() + 1]
    return len(word[0]) < 8 and bool({before, after} & set("!#$%^&+~"))


def _blank(word: re.Match[str]) -> str:
    return " " * len(word[0])
