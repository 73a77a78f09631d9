"""Bodies and threads of any size, each shaped to make one reader work hard."""

import json
import random
from collections.abc import Callable, Iterator
from itertools import count

from benchmarks.sample_logs import healthy_messages, log_lines
from bot.thread import Attachment, Message, Thread

_FAILURE = 'run.go:74] "command failed" err="dial tcp 10.0.0.1:2379: connect: connection refused"'
_ALIASES = "kind: X\nspec:\n  a: &a [x,x,x,x,x,x,x,x,x,x]\n" + "".join(
    f"  {name}: &{name} [{','.join([f'*{before}'] * 10)}]\n" for before, name in zip("abcd", "bcde", strict=True)
)
_SELECTOR = "  - {{apiVersion: apps/v1, kind: Deployment, name: a{}}}\n"
_POLICY = "kind: PropagationPolicy\nmetadata:\n  name: p{}\nspec:\n  resourceSelectors:\n"
_DEPLOYMENT = "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: d{}\n---\n"


def _filled(pieces: Iterator[str], size: int) -> str:
    text = []
    while size > 0:
        text.append(piece := next(pieces))
        size -= len(piece)
    return "".join(text)


def _numbered(template: str) -> Callable[[int], str]:
    """`§` counts the repeats."""
    return lambda size: _filled((template.replace("§", str(number)) for number in count()), size)


def _ordinary(size: int) -> str:
    return "The API server restarts:\n```\n" + _filled(log_lines(healthy_messages(), [_FAILURE], 0.05), size)


def _policies(size: int, first: int = 0) -> str:
    policies = (_POLICY.format(n) + "".join(map(_SELECTOR.format, range(20))) + "---\n" for n in count(first))
    return _filled(policies, size // 2) + _filled(map(_DEPLOYMENT.format, count(first)), size // 2)


def _random_words(size: int) -> str:
    chance = random.Random(1)
    return _filled((f"token {chance.randbytes(12).hex()} " for _ in count()), size)


BODIES: dict[str, Callable[[int], str]] = {
    "ordinary": _ordinary,
    "prose": _numbered("I tried to join member§ again, but it still fails. Why does it not work?\n"),
    "Chinese": _numbered("我尝试了加入成员集群§，但是还是报错，请问怎么解决？\n"),
    "errors": _numbered(f"E0624 01:28:11.§ 1 {_FAILURE}\n"),
    "one line": _numbered("failed to get x§: "),
    "one word": _numbered("a"),
    "short lines": _numbered("a§\n"),
    "one-letter lines": _numbered("a\nb\n"),
    "blank lines": _numbered(" \n"),
    "wrapped lines": _numbered("failed to sync the thing that was asked for§ in\n"),
    "aliases": _numbered(f"{_ALIASES}---\n"),
    "small documents": _numbered("kind: A§\n---\n"),
    "broken documents": _numbered("kind: A§\nspec:\n  a: [\n  b: '\n---\n"),
    "policies": _policies,
    "JSON objects": _numbered(
        json.dumps({"kind": "Pod", "metadata": {"name": "a§"}, "spec": {"a": [1]}}, ensure_ascii=False) + "\n"
    ),
    "nested JSON": _numbered('"spec": {\n'),
    "commands": _numbered("$ kubectl get pods -n a§ -o wide\n"),
    "continued command": _numbered("kubectl apply --a=§ \\\n"),
    "pod rows": _numbered("$ kubectl get pods\nweb-§ 0/1 CrashLoopBackOff 3 1m\n"),
    "describe": _numbered("web§:\n  Image: a\n  State: Waiting\n    Reason: Error\n    Message: a\n"),
    "address ranges": _numbered("--pod-network-cidr=10.0.0.0/16 --service-cidr=10.0.§.0/24\n"),
    "passwords": _numbered("password=a§ "),
    "secret words": _numbered("token"),
    "random words": _random_words,
    "addresses": _numbered("a:b§@c/"),
    "escapes": _numbered('\\"&amp;quot;%3D\\u0022\x1b[0m'),
    "markup": _numbered("<!-- ![a]( [http://§ <details> ``` "),
    "CSV": lambda size: "time,message\n" + _numbered('2025-06-24,"a ""§"" b"\n')(size),
}
_COMMENT_SIZE = 650


def _comments(body: Callable[[int], str]) -> Callable[[int], Thread]:
    def thread(size: int) -> Thread:
        return Thread("It fails", tuple(Message("reporter", body(number)) for number in range(size // _COMMENT_SIZE)))

    return thread


def _files(size: int) -> Thread:
    files = tuple(Attachment(f"{n}.log", text=f"E0624 01:28:11.{n} 1 {_FAILURE}\n" * 6) for n in range(size // 650))
    return Thread("It fails", (Message("reporter", "See the logs", attachments=files),))


THREADS: dict[str, Callable[[int], Thread]] = {
    "ordinary comments": _comments(lambda n: "It still fails:\n" + f"E0624 01:28:11.{n} 1 {_FAILURE}\n" * 6),
    "comments of policies": _comments(lambda n: _policies(_COMMENT_SIZE, 10 * n)),
    "comments of aliases": _comments(lambda n: f"{_ALIASES}---\n" * 3),
    "comments of quotations": _comments(lambda n: "".join(f"> quoted line {n} {at} here\n" for at in range(26))),
    "attached files": _files,
}
