# For a project that no pack describes. bot/diagnosis/basics.py decides when they are asked.
requests:
  - id: project-logs
    text: Paste the log of the {{project}} component that handles this (its controller, operator or agent, or the command's own output), from the time of the failure.
    why: It usually says what the component tried, and why it stopped.
    where: cluster
    zh: 请贴出 {{project}} 中负责这件事的组件（控制器、operator、agent 或命令本身）在出问题时的日志。
    zh_why: 日志通常会写明组件做了什么、为何停止。
    outcomes:
      - result: empty
        means: There is no log, so that component may not be running.
        zh: 没有日志，该组件可能没有运行。
        ask: [pods]
      - result: not-found
        means: There is no such pod, so the component may have another name or namespace.
        zh: 没有这个 Pod，该组件的名称或命名空间可能不同。
        ask: [pods]
      - result: healthy
        means: The log shows no error, so the cause may lie in what the component was given.
        zh: 日志里没有报错，原因可能在传给该组件的配置里。
        ask: [resource-status, steps]

  - id: resource-status
    text: Show the {{kind}} with its status and events.
    why: Its conditions say how far its controller got.
    command: '{{kubectl_host}} describe {{kind}} -A'
    where: cluster
    when:
      - any:
          - {signal: object, where: {apiVersion: '^[\w.-]+\.[\w.-]+/v\d', kind: '^[A-Za-z]+$'}}
          - says: '(?-i:\b(?P<kind>(?:[A-Z][a-z]+)+(?:Release|Repository|Deployment|Policy|Route|Group|Rule|Pool|Store|Service|Job))s?\b)'
      - none:  # files that only look like objects of a cluster
          - {signal: object, where: {apiVersion: 'config\.k8s\.io|kubeadm\.k8s\.io|kind\.x-k8s\.io|kubekey\.'}}
    have:
      - {signal: object, where: {status: '.'}}
      - '^Conditions:$'
    zh: 请贴出 {{kind}} 的状态和事件。
    zh_why: 其中的 conditions 会说明控制器处理到了哪一步。
    outcomes:
      - result: empty
        means: That cluster has no such object. It was never created, or it is in another cluster.
        zh: 该集群里没有这个对象，它可能从未被创建，或者在别的集群里。
        ask: [steps]
      - result: healthy
        means: Its status shows no failure, so the next place to look is its controller's log.
        zh: 状态里没有异常，接下来需要看控制器的日志。
        ask: [project-logs]

  - id: project-version
    text: Say which version of {{project}} this is, and how it was installed.
    why: Fixes and defaults differ between releases.
    where: workstation
    zh: 请说明 {{project}} 的版本和安装方式。
    zh_why: 不同版本的默认值和已修复的问题不同。
    outcomes:
      - when: ['(?::|@)latest\b']
        means: The tag `latest` does not say which build runs. The pod's image ID does.
        zh: '`latest` 标签无法说明实际运行的是哪个构建，需要看 Pod 的 image ID。'
        ask: [describe]
