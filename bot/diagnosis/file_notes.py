"""What the reply says about the files themselves: images that were read, files that were not, CRDs that are lacking."""

import re

from bot.diagnosis.case import Case
from bot.evidence.line_kinds import LOG_RECORD
from bot.reply.echo import inline_code, plain_text
from bot.reply.phrases import PHRASES
from bot.reply.sentences import say
from bot.thread import Attachment
from bot.verdict import Skipped

_MAX_NAMED = 5
_FAILED_UPLOAD = re.compile(r'\[Uploading [^\]\n]{0,200}\]\(\)|<!-- (?:Uploading|Failed to upload) "')


def skipped_files(case: Case) -> tuple[Skipped, ...]:
    read = {file.name for file in _files(case) if file.text}
    return tuple(
        Skipped(file.name, file.problem, partly=any(f"{name}/".startswith(f"{file.name}/") for name in read))
        for file in _files(case)
        if file.problem
    )


def file_notes(case: Case) -> tuple[str, ...]:
    phrases = PHRASES[case.language]
    version = case.evidence.facts.get("karmada_version", "")
    notes = [
        phrases.lacks_crds.format(
            file=inline_code(each.fields["file"]), kinds=inline_code(each.fields["kinds"]), version=inline_code(version)
        )
        for each in case.evidence.signals("crds-lacking")
    ]
    if images := [file.name for file in _files(case) if file.origin == "image" and file.text]:
        notes.append(phrases.read_images.format(", ".join(map(inline_code, images[-_MAX_NAMED:]))))
    if has_failed_upload(case):
        notes.append(say("upload-failed", case.language))
    skipped = skipped_files(case)
    for each in skipped[-_MAX_NAMED:]:
        phrase = phrases.read_in_part if each.partly else phrases.skipped
        notes.append(phrase.format(inline_code(each.file), plain_text(each.reason)))
    if len(skipped) > _MAX_NAMED:
        notes.append(phrases.more_skipped.format(len(skipped) - _MAX_NAMED))
    return tuple(notes)


def has_failed_upload(case: Case) -> bool:
    """Whether the editor's placeholder for an upload stands in a message, and no output has been pasted since."""
    own = [at for at, message in enumerate(case.thread.messages) if message.role == "reporter"]
    failed = [at for at in own if _FAILED_UPLOAD.search(case.thread.messages[at].body)]
    later = (line for at in own if failed and at > failed[-1] for line in case.lines_of(at))
    return bool(failed) and not any(line.file or LOG_RECORD.search(line.text, 0, 120) for line in later)


def _files(case: Case) -> list[Attachment]:
    return [file for message in case.thread.messages if message.role == "reporter" for file in message.attachments]
