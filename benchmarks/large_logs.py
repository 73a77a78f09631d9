"""Times `kubetriage diagnose` on large logs, beside `gzip -1` on the same file."""

import json
import os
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


@dataclass(frozen=True)
class Run:
    seconds: float  # of CPU, which a busy machine distorts less than the clock
    megabytes: float
    output: str


def run(*command: str | Path, stdout: int = subprocess.PIPE) -> Run:
    with subprocess.Popen(command, stdout=stdout, text=True) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise click.ClickException(f"{command[0]} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(usage.ru_utime + usage.ru_stime, peak / 10**6, output)


@click.command(help=__doc__)
@click.argument("megabytes", nargs=-1, type=click.IntRange(1, 500))
def main(megabytes: tuple[int, ...]) -> None:
    knowledge = load_knowledge()
    print(f"{len(knowledge.patterns)} patterns, {len(signatures_for(knowledge).sources)} expressions")
    print("log        MB  diagnose s  peak MB  gzip s  ratio  finding")
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "pod.log")
        for kind, share in _ERROR_SHARES.items():
            errors = error_messages(knowledge) if kind == "errors" else _ORDINARY_ERRORS
            for size in megabytes or (10, 100):
                write_log(log, size * 10**6, log_lines(healthy_messages(), errors, share), _NEEDLE)
                ours = run(Path(sys.executable).with_name("kubetriage"), "diagnose", "--json", log)
                gzip = run("gzip", "-1", "-c", log, stdout=subprocess.DEVNULL)
                finding = json.loads(ours.output)["findings"][0]["id"]
                print(
                    f"{kind:9}{size:4}{ours.seconds:12.2f}{ours.megabytes:9.0f}{gzip.seconds:8.2f}"
                    f"{ours.seconds / gzip.seconds:7.1f}  {finding}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
