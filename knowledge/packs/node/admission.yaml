patterns:
  - id: device-plugin-not-ready-at-admission
    title: The pod started before its device plugin was ready
    zh_title: Pod 在设备插件就绪之前就启动了
    category: resources
    match:
      - 'Allocate failed due to (?:no healthy devices present|.*cannot allocate un(?:healthy|registered) device)'
    explains:
      - cluster-down-after-reboot
    cause: >-
      After a reboot the kubelet starts pods in no fixed order. A pod that needs a GPU or other device is rejected
      with UnexpectedAdmissionError while the device plugin has not registered healthy devices, and it is not
      retried.
    zh: 节点重启后 pod 先于 device plugin 启动而被拒绝，且不会重试。确认插件正常后删除失败的 pod。
    fix:
      - text: >-
          Check that the device plugin's pod runs and that `kubectl describe node` lists the device as allocatable.
        zh: 确认设备插件的 Pod 在运行，且 `kubectl describe node` 中该设备是可分配的。
        where: cluster
        risk: none
      - text: >-
          Delete the failed pods. A Deployment replaces them by itself, and draining the node before a reboot
          avoids them.
        zh: 删除失败的 Pod。Deployment 会自动重建它们；重启机器前先 drain 节点可以避免该问题。
        where: cluster
        risk: loss
        warning: Their logs are lost, and a pod without a controller is not replaced.
        zh_warning: 它们的日志会丢失；没有控制器管理的 Pod 不会被重建。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/k3s-io/k3s/issues/11530
      - https://github.com/kubernetes/kubernetes/issues/125579
      - https://github.com/squat/generic-device-plugin/issues/33
    examples:
      fires:
        - source: https://github.com/squat/generic-device-plugin/issues/33
          text: 'Pod was rejected: Allocate failed due to no healthy devices present; cannot allocate unhealthy devices squat.ai/zigbee, which is unexpected'
      misses:
        - Starting Device Plugin manager

  - id: kubelet-sysctl-not-allowed
    title: The kubelet does not allow the pod's sysctl
    zh_title: kubelet 不允许 Pod 设置该 sysctl
    category: config
    confidence: certain
    match:
      - 'SysctlForbidden|forbidden sysctl: '
    cause: The pod sets a sysctl outside the safe set, and the kubelet rejects those unless they are listed on that node.
    zh: Pod 使用了不安全的 sysctl。请在 kubelet 的 allowedUnsafeSysctls 中放行，或从 Pod 中去掉。
    fix:
      - text: Remove it from the pod's `securityContext.sysctls`, or add it to `allowedUnsafeSysctls` in the kubelet's config (`--allowed-unsafe-sysctls`) and restart the kubelet.
        zh: 从 Pod 的 `securityContext.sysctls` 中去掉它，或者把它加入 kubelet 配置的 `allowedUnsafeSysctls`（`--allowed-unsafe-sysctls`）并重启 kubelet。
        where: failing-node
        risk: change
        warning: Unsafe sysctls can affect other pods on the node.
        zh_warning: 不安全的 sysctl 可能影响节点上的其他 Pod。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'forbidden sysctl: "net.core.somaxconn" not allowlisted'
      misses:
        - sysctl -w net.core.somaxconn=1024

  - id: pod-name-too-long-for-node
    title: The pod's name is too long for a host name or a directory
    category: config
    confidence: certain
    match:
      - 'FQDN \S+ is too long|unable to sethostname .*invalid argument|sethostname: invalid argument|mkdir /var/log/pods/\S+ file name too long'
    explains: [pod-sandbox-not-created, pod-container-creating, oci-runtime-refuses-container]
    cause: >-
      Linux allows 64 characters for a host name, which with `setHostnameAsFQDN` is the pod's whole DNS name. For the log
      directory, the names of the namespace and the pod may have 217 together.
    zh: 主机名不能超过 64 个字符（setHostnameAsFQDN 时为完整域名），命名空间加 Pod 名不能超过 217 个字符。
    fix:
      - text: Shorten the pod's name, `hostname` or `subdomain`, or turn `setHostnameAsFQDN` off.
    references:
      - https://github.com/kubernetes/kubernetes/issues/104288
      - https://github.com/kubernetes/kubernetes/issues/5829
      - https://github.com/kubernetes/website/pull/25142
    examples:
      fires:
        - source: https://github.com/kubernetes/website/pull/25142
          text: Failed to construct FQDN from pod hostname and cluster domain, FQDN long-FQDN is too long (64 characters is the max, 70 characters requested)
      misses:
        - 'setHostnameAsFQDN: true'
