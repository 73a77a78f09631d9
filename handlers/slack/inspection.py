"""`/kubetriage inspect`, for the people, contexts and namespaces in the file that KUBETRIAGE_SLACK_INSPECT names."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from bot.errors import InputError
from bot.files.decoding import read_text
from bot.reply.echo import inline_code
from bot.snapshot.examination import examine
from bot.snapshot.report import report_markdown
from bot.triage import Advisor, no_advisor
from handlers.cluster.target import NAMESPACE, Server, Target
from handlers.slack.channels import check_member_ids, parse_entries
from knowledge.base import Knowledge

log = logging.getLogger(__name__)

_ALL = "*"
_SECONDS = 30
_LIMIT = 10
Listed = Annotated[tuple[str, ...], Meta(min_length=1)]


class Grant(Struct, frozen=True, forbid_unknown_fields=True):
    kubeconfig: str  # never a default, which might hold more than the operator meant to offer
    users: Listed
    namespaces: Listed
    karmada_context: str | None = None


def load_grants(file: Path | None) -> dict[str, Grant]:
    if not file:
        return {}
    try:
        entries = parse_entries(read_text(file), str(file), "contexts", Grant)
        return {context: _checked(grant, file, place) for context, grant, place in entries}
    except InputError as error:
        raise InputError(f"KUBETRIAGE_SLACK_INSPECT: {error}") from error


def inspection_answer(
    grants: Mapping[str, Grant], user: str, words: Sequence[str], knowledge: Knowledge, advisor: Advisor = no_advisor
) -> str:
    """`words` are a context and a namespace. To each person, only their own contexts exist."""
    own = {context: grant for context, grant in grants.items() if user in grant.users}
    if not grants:
        return "Inspecting clusters is switched off. An operator can switch it on with `KUBETRIAGE_SLACK_INSPECT`."
    if not own:
        log.info("%s may not inspect any cluster", user)
        return "You are not listed for any cluster. Ask whoever operates this bot."
    context, *namespaces = words or (list(own) if len(own) == 1 else [""])
    if context not in own:
        return f"Use `/kubetriage inspect CONTEXT [NAMESPACE]`. Your contexts: {_listed(list(own))}."
    grant = own[context]
    sees_all = _ALL in grant.namespaces
    if not all(NAMESPACE.fullmatch(name) and (sees_all or name in grant.namespaces) for name in namespaces):
        return "That is not a namespace's name." if sees_all else f"Your namespaces there: {_listed(grant.namespaces)}."
    kubeconfig = Path(grant.kubeconfig)
    target = Target(
        host=Server(kubeconfig, context),
        karmada=Server(kubeconfig, grant.karmada_context) if grant.karmada_context else None,
        namespaces=tuple(namespaces) or (() if sees_all else grant.namespaces),
        cluster_scoped=sees_all,
        limit=_LIMIT,
        seconds=_SECONDS,
        own_files=False,
    )
    log.info("%s inspects %s in %s", user, ", ".join(target.namespaces) or "all namespaces", context)
    return _report(target, context, knowledge, advisor)


def _report(target: Target, context: str, knowledge: Knowledge, advisor: Advisor) -> str:
    from handlers.cluster.survey import ClusterError, take_snapshot  # a bot without grants never loads the client

    try:
        snapshot = take_snapshot(target)
    except ClusterError as error:  # answered now: a retry minutes later would only surprise
        return f"The inspection failed: {inline_code(str(error))}"
    except InputError as error:
        log.error("KUBETRIAGE_SLACK_INSPECT: %s", error)  # it names the operator's files and other contexts
        return f"The kubeconfig for {inline_code(context)} cannot be used. The bot's log says why."
    return report_markdown(snapshot, examine(snapshot, knowledge, advisor))


def _checked(grant: Grant, file: Path, place: str) -> Grant:
    check_member_ids(grant.users, place)
    for name in grant.namespaces:
        if name != _ALL and not NAMESPACE.fullmatch(name):
            raise InputError(f"{place}: {name!r} is neither a namespace's name nor '{_ALL}'")
    kubeconfig = file.parent / Path(grant.kubeconfig).expanduser()
    if not kubeconfig.is_file():
        raise InputError(f"{place}: there is no kubeconfig at {kubeconfig}")
    return msgspec.structs.replace(grant, kubeconfig=str(kubeconfig))


def _listed(names: Sequence[str]) -> str:
    return ", ".join(map(inline_code, names))
