# `kubetriage init` writes this to .github/workflows/kubetriage.yml. It must be on the default branch.
name: kubetriage

on:
  issues:
    types: [opened, edited, reopened]
  issue_comment:
    types: [created, edited]
  # These two only fill the Action's cache, which a run about an issue may read but not write.
  push:
    branches: [main, master]
  workflow_dispatch:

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
          mode: shadow # replies go to the job's summary; to post them, set auto here and in .github/kubetriage.yaml
