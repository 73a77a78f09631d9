"""The docs of a made-up product, as a Docusaurus site with one translation and release notes."""

BACKUP_QUESTION = ("How do I schedule nightly snapshots?", "Can snapshots of the ledger be taken on a schedule?")
BACKUP_URL = "https://widgets.example/docs/guides/backups#scheduling-snapshots"
VAGUE_QUESTION = ("How do I keep the ledger safe?", "Is there a way to keep the ledger in a copy for my team?")
STRAY_QUESTION = ("Is there a mascot?", "Where can I buy stickers for the conference, and who designed them?")
ZH = "i18n/zh/docusaurus-plugin-content-docs/current"

SITE = {
    "docusaurus.config.js": 'module.exports = {\n  url: "https://widgets.example",\n  baseUrl: "/",\n};\n',
    "docs/guides/backups.md": """---
title: Backups
---
Widgets keeps its ledger in one file, which can be copied while it runs.

## Scheduling snapshots

Set `snapshotSchedule` to a cron expression, and Widgets takes snapshots of the ledger on that schedule,
such as nightly.

```yaml
# not a heading
snapshotSchedule: "0 3 * * *"
```

## Restoring

Stop every replica before you restore a snapshot.
""",
    "docs/guides/02-gears.mdx": """import Tabs from '@theme/Tabs';

# Gears

## Replacing a worn gear

:::tip
Drain the spindle first, and then swap the worn gear for a spare. The spindle stalls while a gear is missing.
:::
""",
    "docs/guides/access.md": "# Access\n\n## Adding operators\n\nInvite an operator by mail, and give them a role.\n",
    "docs/guides/themes.md": "# Colours\n\nThe console has a dark palette and a light palette.\n",
    "docs/install.md": "# Installing\n\nDownload the binary, unpack it and start the daemon.\n",
    f"{ZH}/guides/backups.md": """---
title: 备份
---
账本保存在一个文件里，运行时也可以复制。

## 定时快照

把 `snapshotSchedule` 设为 cron 表达式，就会定时创建账本快照，例如每天夜里。

## 恢复

恢复快照之前，先停止所有副本。
""",
    "CHANGELOG.md": """# Changelog

## v1.31.2

### Bug fixes

- Fixed the spindle stalling forever after a worn gear is replaced.
  ([#71](https://github.com/acme/widgets/pull/71), @ada)
- Fixed a typo in the console.

### Features

- The console has a dark palette.

## v1.31.0-rc.1

- Fixed the daemon forgetting its invitations.

## v1.30.5

- Fixed the spindle stalling forever after a worn gear is replaced. ([#72](https://github.com/acme/widgets/pull/72))
""",
}


def stall_report(version):
    return (
        "The spindle stalls forever after replacing a worn gear",
        "**What happened**:\n"
        "I replaced a worn gear, and now the spindle stalls and never starts. It fails every time.\n"
        f"**Environment**:\n- Kubernetes version: {version}\n",
    )


def write_site(folder, files=SITE):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
