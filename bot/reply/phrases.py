"""The reply's fixed wording, in each language. It is read on GitHub, in Slack and in a terminal alike."""

from dataclasses import dataclass

from bot.verdict import Language


@dataclass(frozen=True)
class Phrases:
    cause: str
    likely_cause: str
    fix: str
    more_steps: str
    warning: str
    verify: str
    confirm: str
    also: str
    suspects: str
    ask_one: str
    ask_many: str
    here_is_how: str
    try_this: str
    if_it_persists: str
    nothing_to_ask: str
    secret: str
    vulnerability: str
    details: str
    pattern: str
    from_file: str
    from_image: str
    read_images: str
    skipped: str
    read_in_part: str
    more_skipped: str
    lacks_crds: str
    kubeconfig_gap: str
    tested: str
    untested: str
    no_test_record: str
    see_matrix: str
    outdated: str
    withdrawn: str
    earlier_reply: str
    unchanged: str
    footer: str


PHRASES: dict[Language, Phrases] = {
    "en": Phrases(
        cause="Cause: {}",
        likely_cause="Likely cause: {}",
        fix="To fix it",
        more_steps="Further steps",
        warning="Warning:",
        verify="To confirm the fix:",
        confirm="If that is not it, this will settle it:",
        also="Also possible:",
        suspects="Possible causes:",
        ask_one="One thing would help to find the cause:",
        ask_many="These would help to find the cause:",
        here_is_how="Here is how:",
        try_this="Please try this:",
        if_it_persists="If it still fails after that:",
        nothing_to_ask="I do not recognise this failure, and have nothing more to ask for. It needs a maintainer.",
        secret="Your text holds a secret ({}). Treat it as exposed: rotate it, even if you also edit it out.",
        vulnerability="This may describe a vulnerability. Please do not add details here, and report it privately as "
        "the project's security policy describes (usually `SECURITY.md` in its repository).",
        details="Pattern and references",
        pattern="Pattern",
        from_file="From {}, line {}:",
        from_image="Read from the image {}:",
        read_images="I read {} by text recognition, which can misread, so no name from an image is put into a command.",
        skipped="I skipped {}: {}.",
        read_in_part="I read only part of {}: {}.",
        more_skipped="I skipped {} more.",
        lacks_crds="{file} lacks CRDs that Karmada {version} needs: {kinds}.",
        kubeconfig_gap="`<karmada-kubeconfig>` is the kubeconfig of the Karmada API server, not of the host cluster.",
        tested="Karmada {karmada} is tested with Kubernetes {oldest} to {newest}, which includes {asked}.",
        untested="Karmada {karmada} is tested with Kubernetes {oldest} to {newest}. {asked} is untested there, "
        "which does not mean that it is incompatible.",
        no_test_record="I have no record of what Karmada {} is tested with, so this is for the nearest release.",
        see_matrix="See the [compatibility table]({}).",
        outdated="**Outdated.** Another reply in this thread replaces this one.",
        withdrawn="**Withdrawn.** A maintainer marked this reply as wrong. Please do not follow it.",
        earlier_reply="The earlier reply",
        unchanged="I looked again and have nothing to add to [my earlier reply]({}).",
        footer="I am kubetriage, a bot, and I can be wrong.",
    ),
    "zh": Phrases(
        cause="原因：{}",
        likely_cause="可能的原因：{}",
        fix="解决步骤",
        more_steps="后续步骤",
        warning="注意：",
        verify="确认已修复：",
        confirm="如果不是这个原因，请提供以下信息以便确认：",
        also="也可能是：",
        suspects="可能的原因：",
        ask_one="请提供以下信息，以便定位原因：",
        ask_many="请提供以下信息，以便定位原因：",
        here_is_how="可以这样做：",
        try_this="请改用下面的方法：",
        if_it_persists="如果之后仍然失败：",
        nothing_to_ask="我无法识别这个故障，也没有其他需要补充的信息，需要维护者来看。",
        secret="你的内容中含有敏感信息（{}）。请视为已泄露：即使将其删除，也要立即轮换。",
        vulnerability="这可能涉及安全漏洞。请不要在这里补充细节，"
        "而是按照项目的安全策略（通常是其仓库中的 `SECURITY.md`）私下报告。",
        details="匹配规则与参考资料",
        pattern="规则",
        from_file="来自 {} 第 {} 行：",
        from_image="从图片 {} 中识别：",
        read_images="{} 的内容来自文字识别，可能有误，因此图片中的名称不会填入命令。",
        skipped="已跳过 {}：{}。",
        read_in_part="{} 只读取了一部分：{}。",
        more_skipped="另有 {} 个文件被跳过。",
        lacks_crds="{file} 缺少 Karmada {version} 需要的 CRD：{kinds}。",
        kubeconfig_gap="`<karmada-kubeconfig>` 指 Karmada API server 的 kubeconfig，而不是 host 集群的。",
        tested="Karmada {karmada} 在 Kubernetes {oldest} 到 {newest} 上经过测试，包括 {asked}。",
        untested="Karmada {karmada} 在 Kubernetes {oldest} 到 {newest} 上经过测试。{asked} 未经测试，但不一定不兼容。",
        no_test_record="我没有 Karmada {} 的测试记录，以下是我所知的最接近版本的情况。",
        see_matrix="见[兼容性表]({})。",
        outdated="**已过时**：这里的另一条回复取代了这一条。",
        withdrawn="**已撤回**：维护者认为这条回复有误，请不要照做。",
        earlier_reply="之前的回复",
        unchanged="我又看了一遍，对[之前的回复]({})没有补充。",
        footer="我是 kubetriage 机器人，判断可能有误。",
    ),
}
