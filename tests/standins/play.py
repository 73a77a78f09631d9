"""Many issues at once on the stand-in GitHub, each following a script that says how it must end."""

import os

from bot.store import jobs, repositories
from bot.store.feedback import WRONG_TO_DISTRUST
from handlers.repo_config.settings import SETTINGS_PATH
from tests.standins.github.world import MAINTAINER, REPO, REPORTER
from tests.standins.inline_bot import said
from tests.standins.reports import FEATURE, JOURNAL, STALE_CRDS, SYMPTOMS

# The share of their issues that the fault tests play. CI has time for only a part.
SHARE = float(os.environ.get("STORM_SHARE", "1"))
# The report; the comments that follow the bot's first; the bot's comments and the labels at the end.
SCRIPTS = [
    (SYMPTOMS, [(REPORTER, JOURNAL)], ["outdated ask", "diagnose"], []),
    (SYMPTOMS, [], ["ask"], ["needs-information"]),
    (SYMPTOMS, [(MAINTAINER, "The journal, please."), (REPORTER, JOURNAL)], ["ask"], []),
    (STALE_CRDS, [], ["diagnose"], ["crd"]),
    (STALE_CRDS, [(REPORTER, "/kubetriage")], ["diagnose", "unchanged"], ["crd"]),
    (FEATURE, [], [], []),
]
# Played sparingly: once a pattern is distrusted, its diagnoses in every issue become drafts.
MARKED_WRONG = (STALE_CRDS, [(MAINTAINER, "/kubetriage wrong")], ["wrong diagnose"], [])


class Play:
    def __init__(self, github, dice, issues, at_once, weights=None):
        github.repo.labels = ["needs-information", "crd"]
        github.repo.files[SETTINGS_PATH] = "labels: {needs_information: needs-information, categories: {crd: crd}}"
        self._github, self._at_once = github, at_once
        self._unopened = [MARKED_WRONG] * (WRONG_TO_DISTRUST - 1)
        self._unopened += dice.choices(SCRIPTS, weights, k=issues - len(self._unopened))
        dice.shuffle(self._unopened)
        self._follow_ups = {}
        self.expected = {}

    def advance(self, most_new=1):
        """People answer the bot and open issues. True once they have nothing left to write."""
        for issue in [each for each in self._follow_ups if each.bot_comments]:
            with self._github.lock:
                for author, body in self._follow_ups.pop(issue):
                    self._github.comment(issue, body, by=author)
        for _ in range(min(most_new, len(self._unopened), self._at_once - len(self._follow_ups))):
            report, comments, *end = self._unopened.pop()
            issue = self._github.open_issue(*report)
            self.expected[issue] = end
            if end[0]:
                self._follow_ups[issue] = comments
        return not (self._unopened or self._follow_ups)

    def wrong_issues(self):
        with self._github.lock:
            ends = {issue: [said(issue), list(issue.labels)] for issue in self.expected}
        return {issue.number: (end, self.expected[issue]) for issue, end in ends.items() if end != self.expected[issue]}

    def doubles(self):
        """The bot can delete a comment that it posted twice, so the end alone would not show one."""
        return [each for each in self._github.writes if each.method == "DELETE" and "/comments/" in each.path]

    def is_idle(self, database):
        with database.transaction() as connection:
            troubled = [job.key for job in jobs.troubled(connection)]
            jobs.retry(connection, troubled)  # only to spare the test their pauses
            return not (troubled or any(key.startswith("github:") for key in jobs.due(connection, 99)))

    def is_at_rest(self, database):
        with database.reading() as connection:
            polled_to = repositories.find(connection, REPO).cursor
        return self.is_idle(database) and polled_to >= max(issue.updated_at for issue in self.expected)
