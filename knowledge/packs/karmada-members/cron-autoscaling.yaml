patterns:
  - id: karmada-cronfhpa-rule-invalid
    title: A CronFederatedHPA rule is not valid
    zh_title: CronFederatedHPA 的某条规则不合法
    category: config
    confidence: certain
    match:
      - 'spec\.rules\[\d+\]\.(?:schedule|timeZone|target\w*Replicas|name): (?:Invalid|Duplicate) value'
      - targetReplicas cannot be nil if you want to scale
      - 'invalid scaleTargetRef kind: \S+ only support'
    needs:
      - fact: {product: karmada}
    cause: >-
      Each rule needs a unique name, a five-field cron `schedule` and an IANA `timeZone`. A workload takes `targetReplicas`;
      a FederatedHPA takes `targetMinReplicas` or `targetMaxReplicas`.
    zh: CronFederatedHPA 规则不合法：schedule 为五段 cron；负载用 targetReplicas，FederatedHPA 用 targetMinReplicas / targetMaxReplicas。
    fix:
      - text: Correct the field that the error names, and apply again.
        where: karmada
        risk: change
        zh: 改正错误信息指出的字段，然后重新应用。
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/webhook/cronfederatedhpa/validating.go
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/blob/master/pkg/webhook/cronfederatedhpa/validating.go
          repo: karmada-io/karmada
          text: 'spec.rules[0].schedule: Invalid value: "0 0 8 * * *": invalid cron format'
      misses:
        - repo: karmada-io/karmada
          text: 'spec.rules[0].host: Invalid value: "a_b"'

  - id: karmada-cronfhpa-from-zero
    title: CronFederatedHPA cannot scale up from zero
    zh_title: CronFederatedHPA 无法从零扩容
    category: bug
    bug: {fixed: [v1.14.10, v1.15.6, v1.16.3, v1.17.0]}
    match:
      - says: 'CronFederatedHPA.{0,100}(?:from (?:zero|0)\b|从 ?[0零])'
    cause: >-
      At zero the scale subresource omits `spec.replicas`, which the controller treated as an error. v1.14.10, v1.15.6 and
      v1.16.3 fix it.
    zh: CronFederatedHPA 无法从 0 扩容，v1.14.10、v1.15.6、v1.16.3 已修复。
    fix:
      - text: Upgrade karmada-controller-manager to {{fixed_release}} or later. Until then, scale down to 1 rather than 0.
        where: host
        risk: change
        zh: 把 karmada-controller-manager 升级到 {{fixed_release}} 及以上。在此之前，缩容到 1 而不是 0。
    ask: [karmada-version, 'logs:karmada-controller-manager']
    references:
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.17.md
      - https://github.com/karmada-io/karmada/pull/7214
    examples:
      fires:
        - CronFederatedHPA fails to scale my Deployment from 0 in the morning.
      misses:
        - CronFederatedHPA scales from 2 to 5.

  - id: karmada-cronfhpa-time-zone
    title: The CronFederatedHPA runs in the controller's time zone
    zh_title: CronFederatedHPA 按控制器的时区执行
    category: config
    match:
      - says: '\d+ hours? (?:late|later|early|earlier|off)|wrong (?:time|hour)|(?:晚|早|差)了? ?(?:\d+|八) ?个?小时|时间不对'
    needs:
      - any: ['CronFederatedHPA', {says: 'Cron ?Federated ?HPA|cronfhpa'}]
    unless:
      - 'timeZone: \S'
    explains: [karmada-fhpa-not-scaling]
    cause: A rule without `timeZone` follows the clock of the karmada-controller-manager process, which in a container is normally UTC.
    zh: 规则没有设置 timeZone 时，使用 karmada-controller-manager 进程的时区（通常是 UTC）。请加上 timeZone，例如 Asia/Shanghai。
    fix:
      - text: Give each rule a `timeZone`, such as `Asia/Shanghai`, and check `nextExecutionTime` in the status.
        where: karmada
        risk: change
        zh: 给每条规则设置 `timeZone`，例如 `Asia/Shanghai`，并检查状态中的 `nextExecutionTime`。
    ask: ['logs:karmada-controller-manager']
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/apis/autoscaling/v1alpha1/cronfederatedhpa_types.go
    examples:
      fires:
        - My CronFederatedHPA scales up 8 hours late.
      misses:
        - My CronFederatedHPA scales up at 8.
