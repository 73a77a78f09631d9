patterns:
  - id: container-permission-denied
    title: The container's user may not write to its volume or directory
    zh_title: 容器的用户无权写入它的卷或目录
    category: storage
    confidence: likely
    fallback: true
    match:
      - '(?:mkdir|touch|cp|chown|chmod)\b.{0,40}/\S+.{0,12} (?:Permission denied|Operation not permitted)|mkdir\(\) "\S+" failed \(13|cannot create (?:directory|regular file).{0,120}Permission denied'
      - 'open /(?:data|bitnami|prometheus|var/lib/(?:grafana|mysql|postgresql|registry))\S*: permission denied|EACCES: permission denied|AccessDeniedException: /|PermissionError: \[Errno 13\]|GF_PATHS_DATA=\S+ is not writable|data directory "\S+" has (?:wrong ownership|invalid permissions)'
    needs:
      - 'kubectl|\bpods?\b|\bhelm\b|kubernetes|\bk[83]s\b|kubelet|\bchart\b|minikube|CrashLoop|\bPVC\b|statefulset|openshift'
    unless:
      - '(?:mkdir|touch|cp|chown|chmod)\b.{0,40}(?:/etc/kubernetes|/etc/karmada|/usr/local/bin|/sys/|/home/|/Users/|\.kube|\.minikube|/var/lib/kubelet|/var/run/kubernetes)'
    explains: [pod-crash-loop]
    cause: >-
      The container runs as a non-root user, and the directory belongs to root or another owner. `fsGroup` mends that
      for most volumes, but not for hostPath, minikube's default storage or many NFS exports.
    zh: 容器以非 root 用户运行，而卷或目录的属主不是它。请设置 `fsGroup`/`runAsUser`；hostPath 和 NFS 需要手动或用 init 容器 `chown`。
    fix:
      - text: Set `securityContext.fsGroup` and `runAsUser` to the IDs that the image uses.
        zh: 把 `securityContext.fsGroup` 和 `runAsUser` 设为镜像使用的 ID。
        where: cluster
        risk: change
        confirm: '`kubectl exec <pod> -- id` shows those IDs.'
        zh_confirm: '`kubectl exec <pod> -- id` 显示的是这些 ID。'
      - text: >-
          For a hostPath or NFS volume, `chown` the directory to that user, on the host or in an init container. Many
          charts offer `volumePermissions.enabled=true`. NFS with `root_squash` refuses that, so do it on the server.
        zh: 对于 hostPath 或 NFS 卷，在主机上或 init 容器里用 `chown` 把目录改为该用户所有。很多 chart 提供 `volumePermissions.enabled=true`。开启 `root_squash` 的 NFS 会拒绝该操作，需要在服务端执行。
        where: failing-node
        risk: change
        confirm: '`ls -ldn <directory>` shows that owner.'
        zh_confirm: '`ls -ldn <directory>` 显示的是该属主。'
      - text: >-
          If the path is not on a volume, mount an `emptyDir` there. On SELinux hosts, check the directory's label
          too.
        zh: 如果该路径不在卷上，请在那里挂载一个 `emptyDir`。在启用 SELinux 的主机上还要检查目录的标签。
        where: cluster
        risk: change
        confirm: '`kubectl describe pod <pod>` lists the mount.'
        zh_confirm: '`kubectl describe pod <pod>` 中能看到该挂载。'
    verify:
      text: The pod should stay Running, with no new restarts.
      zh: Pod 应当保持 Running，重启次数不再增加。
      command: kubectl get pods -n {{namespace}}
      where: cluster
      risk: none
    ask: [describe, logs, describe-pvc]
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
      - https://github.com/elkozmon/zoonavigator/issues/35
      - https://github.com/bitnami/charts/issues/1210
    examples:
      fires:
        - source: https://github.com/bitnami/charts/issues/1210
          text: |
            $ kubectl logs my-postgresql-0
            mkdir: cannot create directory '/bitnami/postgresql/data': Permission denied
      misses:
        - text: |
            $ kubectl get pods
            mkdir: cannot create directory '/etc/kubernetes': Permission denied

  - id: container-read-only-path
    title: The container writes to a read-only path
    category: config
    confidence: likely
    fallback: true
    match:
      - '(?:mkdir|open|touch|creat\w+|writ\w+|chown|chmod|Errno 30|EROFS)\b.{0,140}Read-only file system(?:[^?]|$)'
    needs:
      - 'kubectl|\bpods?\b|\bhelm\b|kubernetes|\bk[83]s\b|kubelet|\bchart\b|minikube|CrashLoop|\bPVC\b|statefulset|openshift'
    unless:
      - '/(?:sys|proc)/\S+ read-only file system|(?:/var/lib/(?:kubelet|docker|containerd|etcd)|/usr/libexec|/opt/cni)\S* read-only file system'
    explains: [pod-crash-loop]
    cause: >-
      The path is read-only in the container. Either `readOnlyRootFilesystem: true` is set, or the path is a ConfigMap
      or Secret mount, which is always read-only.
    zh: 容器往只读路径写入：设置了 `readOnlyRootFilesystem`，或该路径是 ConfigMap/Secret 挂载。请在该路径挂载可写的 `emptyDir`。
    fix:
      - text: >-
          Mount a writable volume, such as an `emptyDir`, at that path, or point the application at one. Copy a
          ConfigMap's files there in an init container if they must change.
      - text: 'Or set `securityContext.readOnlyRootFilesystem: false` for the container.'
      - text: If a persistent volume became read-only by itself, look for I/O errors in the node's `dmesg`.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
      - https://github.com/nginx/docker-nginx-unprivileged/issues/17
    examples:
      fires:
        - source: https://github.com/nginx/docker-nginx-unprivileged/issues/17
          text: |
            The pod logs:
            nginx: [emerg] mkdir() "/var/cache/nginx/proxy_temp" failed (30: Read-only file system)
      misses:
        - 'pod log: can not modify /etc/nginx/conf.d/default.conf (read-only file system?)'

  - id: container-privileged-port
    title: A non-root container may not bind a port below 1024
    category: config
    confidence: likely
    match:
      - '(?:listen (?:tcp|udp)\d? \S*:\d{2,3}: bind: permission denied|bind\(\) to \S+:\d{2,3} failed \(13|could not bind to address \S+:\d{2,3}\b)'
    needs:
      - 'kubectl|\bpods?\b|\bhelm\b|kubernetes|\bk[83]s\b|kubelet|\bchart\b|minikube|CrashLoop|\bPVC\b|statefulset|openshift|coredns'
    explains: [pod-crash-loop]
    cause: >-
      Ports below 1024 need the `NET_BIND_SERVICE` capability, which a non-root process does not get unless the binary
      and the runtime grant it. CoreDNS 1.11 and later run as non-root and meet this with some Docker and cri-dockerd
      set-ups.
    zh: 非 root 容器无权监听 1024 以下的端口。请改用高位端口，或添加 `NET_BIND_SERVICE`/设置 `ip_unprivileged_port_start=0`。
    fix:
      - text: Listen on a port above 1023, and let the Service map to it.
      - text: >-
          Or add `NET_BIND_SERVICE` to `securityContext.capabilities`, or set the pod's sysctl
          `net.ipv4.ip_unprivileged_port_start` to `0`.
    references:
      - https://github.com/kubernetes/kubernetes/issues/125226
      - https://kubernetes.io/docs/tasks/administer-cluster/sysctl-cluster/
      - https://github.com/k3s-io/k3s/issues/11690
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/11690
          text: |
            coredns Crashloopbackoff
            Listen: listen tcp :53: bind: permission denied
      misses:
        - 'pod log: listen tcp :8080: bind: address already in use'

  - id: container-max-map-count
    title: The node's vm.max_map_count is too low
    zh_title: 节点的 vm.max_map_count 太低
    category: host
    confidence: certain
    match:
      - 'vm\.max_map_count \[?\d+\]? is too low'
    explains: [pod-crash-loop]
    cause: >-
      Elasticsearch and OpenSearch refuse to start unless the node's `vm.max_map_count` is at least 262144. It cannot
      be set for one pod.
    zh: 节点的 `vm.max_map_count` 太小。请在节点上设为 262144。
    fix:
      - text: Raise it on each node, and keep it in `/etc/sysctl.d`, or enable the chart's sysctl init container.
        zh: 在每个节点上调高它并写入 `/etc/sysctl.d` 保存，或者启用 chart 的 sysctl init 容器。
        command: sudo sysctl -w vm.max_map_count=262144
        where: every-node
        risk: change
        minimums: {vm.max_map_count: 262144}
        confirm: '`sysctl vm.max_map_count` shows the new value.'
        zh_confirm: '`sysctl vm.max_map_count` 显示新的值。'
    references:
      - https://github.com/uselagoon/lagoon/issues/2588
    examples:
      fires:
        - source: https://github.com/uselagoon/lagoon/issues/2588
          text: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]
      misses:
        - 'vm.max_map_count = 262144'

  - id: database-password-from-old-volume
    title: The database keeps the password of an earlier install
    zh_title: 数据库还在使用之前安装时的密码
    category: config
    confidence: likely
    match:
      - 'password authentication failed for user|Access denied for user ''\w+''@.*using password: YES|PASSWORDS ERROR: You must provide your current password'
    needs:
      - '\bhelm\b|\bchart\b|bitnami|\bPVC\b'
    explains: [pod-crash-loop, probe-failing, database-password-refused]
    cause: >-
      A database sets its password only when its data directory is first created. `helm uninstall` keeps a
      StatefulSet's PVC, so after a reinstall or upgrade the Secret has a new password and the persistent volume has
      the old one.
    zh: 数据库只在首次初始化时设置密码，而 `helm uninstall` 不会删除 PVC，重装后 Secret 与旧数据里的密码不一致。请沿用旧密码，或删除旧 PVC 后重装。
    fix:
      - text: See whether the claim is older than the release.
        zh: 查看 PVC 是否比 release 更早创建。
        command: '{{kubectl_host}} get pvc -n {{namespace}}'
        risk: none
        outcomes:
          - result: empty
            means: There is no claim here, so no old data can hold an old password.
            zh: 这里没有 PVC，所以不存在保留着旧密码的旧数据。
            cause: database-password-refused
      - text: Pass the original password or an existing Secret in the values, under the key names of this chart version.
        zh: 在 values 中传入原来的密码或已有的 Secret，key 的名称要与当前 chart 版本一致。
        where: workstation
        risk: change
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
      - text: If the data is not needed, uninstall, delete the PVC and its volume's contents, and install again.
        zh: 如果数据不再需要，请卸载，删除 PVC 及其卷中的内容，然后重新安装。
        where: cluster
        risk: loss
        warning: That deletes the database.
        zh_warning: 这会删除数据库。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    verify:
      text: The log should show no new failed login.
      zh: 日志中不应再出现新的登录失败。
      where: cluster
      risk: none
    ask: [helm-command-and-values, logs]
    references:
      - https://github.com/bitnami/charts/issues/2061
      - https://github.com/bitnami/charts/issues/18150
    examples:
      fires:
        - source: https://github.com/bitnami/charts/issues/18150
          text: |
            helm install postgresql bitnami/postgresql
            FATAL:  password authentication failed for user "postgres"
      misses:
        - text: |
            helm install postgresql bitnami/postgresql
            FATAL: the database system is starting up

  - id: database-directory-not-empty
    title: The database's data directory is the root of a volume
    category: storage
    confidence: likely
    match:
      - 'contains a lost\+found directory|initdb: (?:error: )?directory "\S+" exists but is not empty|--initialize specified but the data directory has files in it'
    explains: [pod-crash-loop]
    cause: The database wants an empty directory, and a new ext4 volume holds `lost+found`.
    zh: 数据目录直接用了卷的根目录，其中有 `lost+found`。请改用子目录（`PGDATA` 或 `subPath`）。
    fix:
      - text: 'Use a subdirectory: mount the volume with a `subPath`, or set `PGDATA` to a folder below the mount.'
    references:
      - https://github.com/sixeyed/kiamol/issues/72
    examples:
      fires:
        - source: https://github.com/sixeyed/kiamol/issues/72
          text: 'initdb: directory "/var/lib/postgresql/data" exists but is not empty'
      misses:
        - 'fixing permissions on existing directory /var/lib/postgresql/data ... ok'

  - id: probe-wrong-scheme
    title: The probe uses HTTP where the container speaks HTTPS, or the reverse
    category: probe
    confidence: likely
    match:
      - 'probe failed.*(?:server gave HTTP response to HTTPS client|malformed HTTP response|first record does not look like a TLS)'
    explains: [probe-failing, pod-crash-loop]
    cause: The probe's `scheme` does not match what the port serves, so it fails although the application is up.
    zh: 探针的 `scheme` 与端口实际使用的协议不一致。请修正 `httpGet.scheme` 或端口。
    fix:
      - text: Set `httpGet.scheme` and `port` to what the application serves, or use a `tcpSocket` probe.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'Readiness probe failed: Get "https://10.244.0.7:8080/healthz": http: server gave HTTP response to HTTPS client'
      misses:
        - 'Readiness probe failed: HTTP probe failed with statuscode: 503'

  - id: probe-wrong-path
    title: The probe asks for a path that the application does not serve to it
    category: probe
    confidence: likely
    fallback: true
    match:
      - 'probe failed with statuscode: (?P<status>40[14])'
    explains: [probe-failing, pod-crash-loop]
    cause: >-
      The application answers the probe with {{status}}: the path does not exist in this version or under its context
      path, or needs a login. Only 200 to 399 count as healthy.
    zh: 应用对探针返回 {{status}}：路径不存在或需要认证。请把探针的 `httpGet.path` 改成无需认证的健康检查地址。
    fix:
      - text: >-
          Set the liveness and readiness probes' `httpGet.path` and `port` to a health endpoint that needs no
          authentication. Check that the image's version matches the manifest.
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: 'Liveness probe failed: HTTP probe failed with statuscode: 404'
      misses:
        - 'Liveness probe failed: HTTP probe failed with statuscode: 500'

  - id: probe-kills-slow-container
    title: The liveness probe kills the container before it has started
    zh_title: 容器还没启动完就被存活探针终止
    category: probe
    confidence: possible
    fallback: true
    match:
      - 'failed (?:liveness|startup) probe, will be restarted|Container failed liveness probe'
    settled_by:
      - says: '(?:takes?|needs?|took) .{0,30}(?:to (?:start|boot|load|initiali[sz]e)|start-?up)|slow (?:to )?start|starts? slowly|启动.{0,4}(?:慢|较长|太久)'
    cause: >-
      The kubelet restarts the container when its liveness probe fails. If it is only slow to start, or throttled by
      its CPU limit, it never gets to finish.
    zh: 容器可能只是启动慢，却被存活探针提前杀掉。请添加 `startupProbe` 或调大 `initialDelaySeconds`、`timeoutSeconds`。
    fix:
      - text: Add a `startupProbe`, or raise `initialDelaySeconds`, `timeoutSeconds` and `failureThreshold`.
        zh: 添加 `startupProbe`，或者调高 `initialDelaySeconds`、`timeoutSeconds` 和 `failureThreshold`。
        where: cluster
        risk: change
        confirm: '`kubectl describe pod <pod>` shows no new `Killing` event.'
        zh_confirm: '`kubectl describe pod <pod>` 中不再出现新的 `Killing` 事件。'
      - text: Raise a low CPU limit.
        zh: 如果 CPU limit 较低，请调高。
        where: cluster
        risk: change
        confirm: '`kubectl describe pod <pod>` shows the new limit.'
        zh_confirm: '`kubectl describe pod <pod>` 显示新的限制。'
    verify:
      text: The pod should become ready, with no new restarts.
      zh: Pod 应当就绪，重启次数不再增加。
      command: '{{kubectl_host}} get pods -n {{namespace}}'
      risk: none
    ask: [logs, describe]
    references:
      - https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: Normal Killing 2m kubelet Container shop failed liveness probe, will be restarted
      misses:
        - 'Normal Killing 2m kubelet Stopping container shop'

  - id: pod-over-ephemeral-storage
    title: The pod is evicted for exceeding its local storage limit
    category: resources
    confidence: likely
    match:
      - 'ephemeral local storage usage exceeds the total limit|exceeded its local ephemeral storage limit|Usage of EmptyDir volume "[^"]+" exceeds the limit'
    cause: >-
      The pod's logs, writable layer and `emptyDir` volumes grew past its `ephemeral-storage` limit or the volume's
      `sizeLimit`, so the kubelet evicted it.
    zh: Pod 的本地临时存储超过了 `ephemeral-storage` 或 `sizeLimit` 限制而被驱逐。请调大限制或改用持久卷。
    fix:
      - text: >-
          Raise `resources.limits.ephemeral-storage` or `emptyDir.sizeLimit`, or write the data to a persistent
          volume.
    references:
      - https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
    examples:
      fires:
        - source: the kubelet 1.34 binary
          text: Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.
      misses:
        - 'ephemeral-storage: 1Gi'

  - id: probe-command-times-out
    title: An exec probe's command takes longer than its timeout
    category: probe
    fallback: true
    match:
      - 'probe (?:failed|errored).*(?:command .{0,300} timed out|timeout \d+\w+ exceeded)|ExecSync.*timeout \d+\w+ exceeded'
    explains: [probe-failing, pod-crash-loop, probe-kills-slow-container, container-killed-137]
    cause: >-
      The probe's command did not finish within `timeoutSeconds`, 1 by default, which exec probes obey since
      Kubernetes 1.20. A CLI that starts slowly or a low CPU limit is enough, unless the application really hangs.
    zh: exec 探针超过了 timeoutSeconds（默认 1 秒，1.20 起生效）。请调大超时或 CPU limit。
    fix:
      - text: >-
          Time the command with `kubectl exec`, and raise the probe's `timeoutSeconds` or the CPU limit. If it never
          returns, read the application's log.
    references:
      - https://github.com/longhorn/longhorn/issues/2699
      - https://github.com/airflow-helm/charts/issues/484
    examples:
      fires:
        - source: https://github.com/longhorn/longhorn/issues/2699
          text: '"ExecSync cmd from runtime service failed" err="rpc error: code = DeadlineExceeded desc = failed to exec in container: timeout 1s exceeded: context deadline exceeded"'
      misses:
        - 'Liveness: exec [sh -c true] delay=0s timeout=1s period=10s'

  - id: probe-cannot-reach-listener
    title: The application does not listen on the address that the probe uses
    category: probe
    confidence: possible
    fallback: true
    match:
      - 'probe failed.*dial tcp \[[23f][\da-f]{3}:[\da-f:]+\]:\d+: connect: connection refused'
      - all:
          - 'probe failed.*dial tcp (?:10|172|192|100)\.[\d.:]+ (?:connect|getsockopt): connection refused'
          - '(?:listening|running|serving|started)\b.{0,20}\b(?:on|at):? (?:https?://)?(?:127\.0\.0\.1|localhost):\d+'
    settled_by:
      - says: 'ipv6'
      - '(?:listening|running|serving)\b.{0,20}\b(?:on|at):? (?:https?://)?(?:127\.0\.0\.1|localhost):\d+'
    unless:
      - 'kube-apiserver|etcd'
    explains: [probe-failing, connection-refused]
    cause: >-
      The kubelet probes the pod's IP address. A server that is bound to `127.0.0.1`, or to IPv4 alone in an IPv6
      cluster, refuses that, although it answers inside the container.
    zh: 探针访问的是 Pod IP，而应用只监听 127.0.0.1 或 IPv4。请改为监听 0.0.0.0 或 ::。
    fix:
      - text: Bind the application to `0.0.0.0`, or to `::` in an IPv6 cluster, on the probe's port.
    ask: [logs, describe]
    references:
      - https://github.com/windmill-labs/windmill/issues/7671
      - https://github.com/kubernetes/kubernetes/issues/62594
      - https://github.com/nginx/nginx-gateway-fabric/pull/3765
    examples:
      fires:
        - source: https://github.com/windmill-labs/windmill/issues/7671
          text: 'Readiness probe failed: Get "http://[2001:db8:1802::a]:8001/ready": dial tcp [2001:db8:1802::a]:8001: connect: connection refused'
      misses:
        - 'Readiness probe failed: dial tcp 10.0.0.4:8080: connect: connection refused'
