"""Times `kubetriage diagnose` on large logs, beside ripgrep counting the lines that match the same expressions."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import click

from benchmarks.sample_logs import error_messages, healthy_messages, log_lines, write_log
from bot.attachments.signatures import signatures_for
from knowledge.loader import load_knowledge

_NEEDLE = 'E0624 12:00:00.000000       1 run.go:74] "command failed" err="etcdserver: mvcc: database space exceeded"\n'
_ERROR_SHARES = {"ordinary": 0.02, "errors": 1.0}
_ORDINARY_ERRORS = [
    'controller.go:316] "Reconciler error" err="Operation cannot be fulfilled on deployments.apps \\"web\\": the '
    'object has been modified; please apply your changes to the latest version and try again"',
    'status.go:71] "Unhandled Error" err="apiserver received an error that is not an metav1.Status: context canceled"',
]
_UNICODE_CLASS = re.compile(r"\[[^\]]*[^\x00-\x7f]|\\[px]\{")  # --no-unicode refuses these
_NAMED_GROUP = re.compile(r"\(\?P<\w+>")


@dataclass(frozen=True)
class Run:
    seconds: float  # of CPU, which a busy machine distorts less than the clock
    megabytes: float
    output: str


def run(*command: str | Path) -> Run:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise click.ClickException(f"{command[0]} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(usage.ru_utime + usage.ru_stime, peak / 10**6, output)


@click.command(help=__doc__)
@click.argument("megabytes", nargs=-1, type=click.IntRange(1, 500))
def main(megabytes: tuple[int, ...]) -> None:
    if not (ripgrep := shutil.which("rg")):
        raise click.ClickException("ripgrep (rg) is not on the PATH")
    knowledge = load_knowledge()
    every = signatures_for(knowledge).sources
    sources = [source for source in every if not _UNICODE_CLASS.search(source)]
    print(f"{len(knowledge.patterns)} patterns, {len(every)} expressions, of which rg can run {len(sources)}")
    print("log        MB  diagnose s  peak MB   rg s  ratio  finding")
    with tempfile.TemporaryDirectory() as folder:
        log, expressions = Path(folder, "pod.log"), Path(folder, "expressions")
        expressions.write_text("\n".join(_NAMED_GROUP.sub("(?:", source) for source in sources), "utf-8")
        for kind, share in _ERROR_SHARES.items():
            errors = error_messages(knowledge) if kind == "errors" else _ORDINARY_ERRORS
            for size in megabytes or (25, 100, 250):
                write_log(log, size * 10**6, log_lines(healthy_messages(), errors, share), _NEEDLE)
                ours = run(Path(sys.executable).with_name("kubetriage"), "diagnose", "--json", log)
                theirs = run(ripgrep, "--no-unicode", "-i", "-c", "-f", expressions, log)
                finding = json.loads(ours.output)["findings"][0]["id"]
                print(
                    f"{kind:9}{size:4}{ours.seconds:12.2f}{ours.megabytes:9.0f}{theirs.seconds:7.2f}"
                    f"{ours.seconds / theirs.seconds:7.2f}  {finding}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
