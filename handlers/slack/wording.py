"""The fixed wording that only Slack needs. A verdict's own wording is in `bot.reply.phrases`."""

from dataclasses import dataclass

from bot.verdict import Language


@dataclass(frozen=True)
class Wording:
    fixed: str
    wrong: str
    escalate: str
    share: str
    shared_by: str
    answer_here: str
    run_again: str
    shortened: str
    your_message: str
    no_history: str
    thanks_for_fixed: str
    thanks_for_mark: str
    doubted: str
    escalated: str
    muted: str
    unmuted: str
    not_allowed: str
    press_wrong: str
    not_posted: str
    cannot_post: str


WORDING: dict[Language, Wording] = {
    "en": Wording(
        fixed="That fixed it",
        wrong="Wrong",
        escalate="Ask a maintainer",
        share="Share in channel",
        shared_by="Shared by {}",
        answer_here="Reply in this thread, and I will read it.",
        run_again="Run /kubetriage again with the output added.",
        shortened="The rest does not fit in a Slack message.",
        your_message="About [your message]({}):",
        no_history="Slack does not let me read the start of this thread. Please paste the error again in a reply.",
        thanks_for_fixed="Thank you. This thread is marked as resolved.",
        thanks_for_mark="Thank you. Your feedback is recorded for the maintainers.",
        doubted="Sorry about that. Your feedback is recorded, and this thread now waits for a maintainer.",
        escalated="This thread is now at the top of the maintainers' queue.",
        muted="I will stay out of this thread.",
        unmuted="I am following this thread again.",
        not_allowed="I cannot do that for you here: it takes one of this channel's maintainers.",
        press_wrong="If a diagnosis is wrong, press **Wrong** under it. More output helps me look again.",
        not_posted="I read the thread, and posted nothing. {}",
        cannot_post="I cannot post in this conversation, so only you see this. Invite me to have me follow threads.",
    ),
    "zh": Wording(
        fixed="已解决",
        wrong="判断有误",
        escalate="请维护者帮忙",
        share="分享到频道",
        shared_by="由 {} 分享",
        answer_here="请在本消息列中回复，我会继续查看。",
        run_again="请补充输出后再次运行 /kubetriage。",
        shortened="其余内容超出了 Slack 消息的长度限制。",
        your_message="关于[你的消息]({})：",
        no_history="Slack 不允许我读取本消息列的开头，请在回复中重新贴出错误信息。",
        thanks_for_fixed="谢谢，本消息列已标记为已解决。",
        thanks_for_mark="谢谢，你的反馈已记录给维护者。",
        doubted="抱歉。你的反馈已记录，本消息列现在等待维护者处理。",
        escalated="本消息列已排到维护者队列的最前面。",
        muted="我不会再参与本消息列。",
        unmuted="我会继续关注本消息列。",
        not_allowed="这个操作需要由本频道的维护者来做。",
        press_wrong="如果诊断有误，请点击它下方的 **判断有误**。补充更多输出后我会再看一遍。",
        not_posted="我读了本消息列，但没有回复。{}",
        cannot_post="我无法在这个会话中发言，所以只有你能看到这条消息。邀请我加入后，我才能跟进消息列。",
    ),
}

HELP = """\
**I read Kubernetes and Karmada errors, and name the cause or what would show it.**

With the slash command, only you see the answer until you share it:

- `/kubetriage TEXT`: triage pasted text
- `/kubetriage`: open a dialog for long text and files
- `/kubetriage ISSUE_URL`: triage a GitHub issue
- `/kubetriage explain PATTERN`: show one pattern
- `/kubetriage inspect CONTEXT [NAMESPACE]`: triage a live cluster, if the operator has listed you for it
- `/kubetriage queue`: list what waits for a maintainer (a maintainer)

In a thread, mention me, or choose **Triage this** in a message's menu. You can also send me a direct message.

- `@kubetriage mute`, `unmute`: keep me out of a thread, or let me back in (its author, or a maintainer)
- `@kubetriage explain`: say why I spoke or kept silent (a maintainer)
- `@kubetriage wrong`: withdraw my last reply, and mute me (a maintainer)
"""
NOT_FOLLOWED = "I no longer follow this thread. Mention me to have me read it again."
NOTHING_TO_READ = "There is nothing to triage in that message."
ANSWER_EXPIRED = "That answer has expired. Run `/kubetriage` again to share it."
