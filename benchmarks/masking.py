"""Counts the generated secrets that get through, and what is masked or redacted in the labelled threads."""

import random
from collections import Counter

from benchmarks.triage import CASES
from bot.files.thread_file import load_thread
from bot.redaction import mask, redact, redacted_kinds
from bot.redaction.masking import MASKED
from tests.secret_forms import GENERATORS, LABELLED, UNLABELLED, survives

_ROUNDS = 10
_ERROR = " x509: certificate signed by unknown authority"


def main() -> None:
    chance = random.Random(1)
    print(f"{'secret':30}{'placed':>7}{'left':>6}{'labelled':>10}{'unwarned':>10}")
    for name, make in GENERATORS.items():
        counts: Counter[str] = Counter()
        for form in (LABELLED + UNLABELLED * 4) * _ROUNDS:
            secret = make(chance)
            masked, is_labelled = mask(form.replace("§", secret) + _ERROR), form in LABELLED
            unwarned = is_labelled and not redacted_kinds(masked)
            counts.update(placed=1, left=survives(secret, masked), labelled=is_labelled, unwarned=unwarned)
        print(f"{name:30}{counts['placed']:7}{counts['left']:6}{counts['labelled']:10}{counts['unwarned']:10}")

    texts = {path.stem: "\n".join(each.body for each in load_thread(path).messages) for path in CASES.glob("*/*.yaml")}
    warned = {name: kinds for name, text in sorted(texts.items()) if (kinds := redacted_kinds(redact(text)))}
    words = sum(len(text.split()) for text in texts.values())
    masked_words = sum(mask(text).count(MASKED) for text in texts.values())
    print(f"{len(texts)} threads: {masked_words} of {words:,} words masked; warnings: {warned}")


if __name__ == "__main__":
    main()
