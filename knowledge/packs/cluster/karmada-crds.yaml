patterns:
  - id: karmada-needed-crds-absent
    title: The Karmada API server lacks CRDs that this release needs
    zh_title: Karmada API server 缺少该版本需要的 CRD
    category: crd
    confidence: certain
    match:
      - '^kubetriage: CRDs that this Karmada needs are not installed: (?P<kinds>\w+(?:, \w+)*)'
    explains: [karmada-crds-older-than-controller, karmada-crds-not-installed, pod-crash-loop]
    cause: >-
      Karmada {{karmada_version|of any recent release}} needs {{kinds}}, which the Karmada API server does not have. A
      controller that watches a missing kind makes karmada-controller-manager exit. This follows from an old
      `crds.tar.gz`, or from an upgrade of the images alone.
    zh: Karmada API server 缺少当前版本需要的 CRD：{{kinds}}。请安装与组件同版本的 CRD。
    fix:
      - text: Download the CRDs of the release that you run.
        zh: 下载所用版本的 CRD。
        command: curl -fL {{crds_url|https://github.com/karmada-io/karmada/releases/download/<version>/crds.tar.gz}} | tar -xz
        where: workstation
        risk: none
      - text: >-
          Create those that are missing. It reports `AlreadyExists` for the others, and leaves them as they are.
        zh: 创建缺少的 CRD。已存在的会报 `AlreadyExists`，且不会被改动。
        command: '{{kubectl_karmada}} create --recursive -f crds/bases'
        risk: change
        confirm: kubectl prints `created` for the missing ones.
        zh_confirm: kubectl 对缺少的 CRD 输出 `created`。
      - text: >-
          Then follow Karmada's upgrade guide to bring the other CRDs up to date. The two binding CRDs need the
          webhook's address and CA patched in.
        zh: 然后按照 Karmada 的升级指南更新其他 CRD。两个 binding CRD 需要 patch 入 webhook 的地址和 CA。
        where: karmada
        risk: change
    verify:
      text: They are listed, and the controller manager stays up after its next restart.
      zh: 这些 CRD 已能列出，controller manager 下次重启后会保持运行。
      command: '{{kubectl_karmada}} get crds'
      risk: none
    references:
      - https://github.com/karmada-io/website/blob/main/docs/administrator/upgrading/how-to-upgrade.md
    examples:
      fires:
        - source: a run of kubetriage inspect
          text: |
            Karmada version: v1.14.0
            kubetriage: CRDs that this Karmada needs are not installed: ClusterTaintPolicy, WorkloadRebalancer
      misses:
        - 'clustertaintpolicies.policy.karmada.io   2026-12-25T06:20:11Z'
