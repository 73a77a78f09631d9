"""`kubetriage patterns`"""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click
import msgspec

from bot.authoring.check import check_patterns, lacking_translations
from bot.authoring.draft import draft_pattern
from bot.errors import InputError
from bot.files.decoding import read_text
from handlers.cli.options import json_option, packs_option
from handlers.cli.output import print_json, print_markdown
from knowledge.catalogue import json_schema, pattern_page, text_expressions
from knowledge.loader import BUILT_IN, load_knowledge, pack_paths
from knowledge.schema import Pattern, Request, Tree


@click.group("patterns")
def command() -> None:
    """List, read, check and write patterns."""


@command.command("list")
@click.argument("words", nargs=-1)
@packs_option
@json_option
def list_patterns(words: tuple[str, ...], packs: tuple[Path, ...], as_json: bool) -> None:
    """List the patterns, or those whose id, title, category, kind or file has all the WORDS."""
    knowledge = load_knowledge(packs)
    chosen = [
        pattern
        for name, pattern in sorted(knowledge.patterns.items())
        if (about := f"{name} {pattern.title} {pattern.category} {pattern.kind} {knowledge.files[name]}".lower())
        if all(word.lower() in about for word in words)
    ]
    if as_json:
        print_json([_summary(pattern) for pattern in chosen])
        return
    width = max((len(pattern.id) for pattern in chosen), default=0)
    for pattern in chosen:
        click.echo(
            f"{click.style(pattern.id.ljust(width), bold=True)}  {pattern.kind:7}  {pattern.category:11}  "
            + pattern.title
        )


@command.command("show")
@click.argument("name", metavar="ID")
@packs_option
@json_option
def show(name: str, packs: tuple[Path, ...], as_json: bool) -> None:
    """Show one pattern in full."""
    knowledge = load_knowledge(packs)
    if name not in knowledge.patterns:
        from difflib import get_close_matches

        close = get_close_matches(name, knowledge.patterns, 3)
        raise InputError(f"there is no pattern {name!r}" + (f"; did you mean {' or '.join(close)}?" if close else ""))
    pattern = knowledge.patterns[name]
    if as_json:
        print_json(msgspec.to_builtins(pattern) | _summary(pattern) | {"file": knowledge.files[name]})
    else:
        print_markdown(pattern_page(pattern, knowledge.files[name]))


@command.command("check")
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--overlaps", is_flag=True, help="Also list patterns that fire on another's example without winning.")
@click.option("--translations", is_flag=True, help="List what has no Chinese translation.")
@click.option("--unexercised", is_flag=True, help="List the built-in alternatives of `match` that no example has.")
@packs_option
@json_option
def check(
    paths: tuple[Path, ...],
    overlaps: bool,
    translations: bool,
    unexercised: bool,
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    """Validate packs and run their examples. Without PATHS, check all that is loaded."""
    files = [file for path in paths for file in pack_paths(path)]
    if paths and not files:
        raise InputError(f"{paths[0]}: the folder has no packs (.yaml, .yml)")
    built_in = {file.resolve().relative_to(BUILT_IN).as_posix() for file in files if BUILT_IN in file.resolve().parents}
    texts = {str(file): read_text(file) for file in files if BUILT_IN not in file.resolve().parents}
    knowledge = load_knowledge(packs, texts)
    ids = {name for name in knowledge.patterns if not paths or knowledge.files[name] in {*texts, *built_in}}
    remarks = check_patterns(knowledge, ids)
    others: list[Request | Tree] = [*knowledge.requests.values(), *knowledge.trees.values()] if not paths else []
    lacking = lacking_translations([*(knowledge.patterns[name] for name in sorted(ids)), *others])
    counts = Counter(remark.level for remark in remarks)
    errors = counts["error"]
    remarks = [remark for remark in remarks if remark.level != "unexercised" or unexercised]
    if as_json:
        listed = [asdict(remark) | {"file": knowledge.files[remark.pattern]} for remark in remarks]
        untranslated = {remark.pattern: remark.text for remark in lacking}
        print_json({"patterns": len(ids), "errors": errors, "remarks": listed, "untranslated": untranslated})
    else:
        for remark in remarks + lacking * translations:
            if remark.level != "overlap" or overlaps or paths:
                click.echo(
                    f"{knowledge.files.get(remark.pattern, 'request')}: {remark.level}: {remark.pattern}: {remark.text}"
                )
        click.echo(f"Patterns: {len(ids)}. Errors: {errors}. Overlaps: {counts['overlap']}.")
        if counts["unexercised"] and not unexercised:
            click.echo(f"Alternatives without an example: {counts['unexercised']}. --unexercised lists them.")
        if lacking and not translations:
            click.echo(f"Without a full Chinese translation: {len(lacking)}. --translations lists them.")
    if errors:
        raise click.exceptions.Exit(1)


@command.command("new")
@click.argument("name", metavar="ID")
@click.option("--from", "sample", metavar="FILE", help="A log or report to take the expression and the example from.")
@click.option(
    "--group", "--cluster", "group", metavar="ID", help="Take them from an error group that `patterns unknown` prints."
)
@click.option("--thread", metavar="ID|OWNER/REPO#N", help="Take them from a thread in the queue.")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this new file.")
@json_option
def new(
    name: str, sample: str | None, group: str | None, thread: str | None, output: Path | None, as_json: bool
) -> None:
    """Draft a pack with one pattern, for you to fill in.

    With --group or --thread, it also lists the stored threads that the pattern would match.
    """
    if sum(source is not None for source in (sample, group, thread)) > 1:
        raise InputError("give only one of --from, --group and --thread")
    matches = None
    if group or thread:
        from handlers.cli import learning  # the store is slow to import

        pack, matches = learning.draft_from_store(name, group, thread)
        if not as_json:
            learning.show_matches(matches)
    else:
        pack = draft_pattern(name, read_text(sample) if sample else None)
    if output:
        try:
            with output.open("x", encoding="utf-8") as file:
                file.write(pack)
        except OSError as error:
            raise InputError(f"{output}: {error.strerror}") from error
    if as_json:
        print_json({"id": name, "pack": pack, "matches": matches})
    else:
        click.echo(
            f"Fill in {output}, then run: kubetriage patterns check {output}" if output else pack, nl=bool(output)
        )


@command.command("unknown")
@click.option("--limit", type=click.IntRange(1, 500), default=20, show_default=True)
@packs_option
@json_option
def unknown(limit: int, packs: tuple[Path, ...], as_json: bool) -> None:
    """List the errors in stored threads that no pattern knows, the most widespread first."""
    from handlers.cli import learning

    found = learning.unknown_in_store(load_knowledge(packs), limit)
    (print_json if as_json else learning.show_groups)(found)


@command.command("schema")
@json_option
def schema(as_json: bool) -> None:
    """Print the JSON Schema of a pack, for editors."""
    click.echo(json_schema(indent=None if as_json else 2))


def _summary(pattern: Pattern) -> dict[str, Any]:
    fields = {name: getattr(pattern, name) for name in ("id", "title", "category", "kind", "references")}
    return fields | {"expressions": text_expressions(pattern)}
