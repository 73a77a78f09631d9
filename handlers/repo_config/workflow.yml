# Copy this to .github/workflows/kubetriage.yml on the default branch.
name: kubetriage

on:
  issues:
    types: [opened, edited, reopened]
  issue_comment:
    types: [created, edited]

permissions:
  contents: read
  issues: write

# The thread is the only state, so two runs on one issue could both comment.
# A waiting run that GitHub replaces loses nothing: the next one reads the whole thread.
concurrency:
  group: kubetriage-${{ github.event.issue.number }}
  cancel-in-progress: false

jobs:
  triage:
    if: ${{ !github.event.issue.pull_request }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: OWNER/kubetriage@COMMIT # the repository that holds your copy of kubetriage, and a commit of it
        with:
          mode: auto # or shadow, to read the replies in the job's summary first
