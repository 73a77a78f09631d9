"""The ways in which terminals, viewers and exports change a program's output on its way into a report."""

import csv
import html
import io
import textwrap


def hard_wrapped(text, width):
    return [line[at : at + width] for line in text.splitlines() for at in range(0, len(line), width)]


def word_wrapped(text, width):
    fill = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False).fill
    return "\n".join(map(fill, text.splitlines()))


def csv_export(text):
    export = io.StringIO()
    rows = (("2025-06-24 01:28:11.425", line) for line in text.splitlines())
    csv.writer(export).writerows([("@timestamp", "@message"), *rows])
    return export.getvalue()


def powershell_error(text):
    return f"""{word_wrapped(f"kubectl : {text}", 119)}
At line:1 char:1
+ kubectl logs x 2>&1
+ ~~~~~~~~~~~~~~~~~~~
    + CategoryInfo          : NotSpecified: (:String) [], RemoteException
    + FullyQualifiedErrorId : NativeCommandError
"""


FORMS = {
    "wrapped at 50": lambda text: "\n".join(hard_wrapped(text, 50)),
    "wrapped at 80, without last spaces": lambda text: "\n".join(map(str.rstrip, hard_wrapped(text, 80))),
    "word-wrapped at 72": lambda text: word_wrapped(text, 72),
    "in a k9s box": lambda text: "\n".join(f"│ {line:116} │" for line in hard_wrapped(text, 116)),
    "with PHP's entities": lambda text: html.escape(text).replace("&#x27;", "&#039;"),
    "with entities twice": lambda text: html.escape(html.escape(text)),
    "exported as CSV": csv_export,
    "as a PowerShell error": powershell_error,
}
