patterns:
  - id: runtime-image-store-damaged
    title: The runtime's copy of an image is incomplete or damaged
    zh_title: 运行时中的镜像副本不完整或已损坏
    category: runtime
    match:
      - failed to get reader from content store.*not found|(?:create containerd container|error unpacking image).*(?:content digest \S+ not found|parent snapshot \S+ does not exist)
      - error creating overlay mount to \S+ no such file or directory|readlink \S+/overlay2?/\S+ (?:invalid argument|no such file)|(?:from daemon|inspect image).*layer does not exist
    unless:
      - kind load|images? import
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container, pod-container-creating, image-tag-not-found, image-pull-failing, file-not-there]
    cause: >-
      The runtime's records name layers that are not on the disk. That follows a power loss, a full disk, or files
      deleted or moved by hand under its data directory.
    zh: 运行时记录的镜像层在磁盘上缺失（断电、磁盘写满或手动删除）。请删除镜像后重新拉取。
    fix:
      - text: Find the image on that node, and make sure that it can be pulled again.
        zh: 先在该节点上找到这个镜像，并确认它能再次拉取。
        command: sudo crictl images
        where: failing-node
        risk: none
      - text: Remove the image on that node, and delete the pod so that it is pulled again.
        zh: 删除该节点上的镜像，再删除 Pod，让它重新拉取。
        command: sudo crictl rmi <image>
        where: failing-node
        risk: outage
        warning: A pod is down until it is replaced, and one without a controller is not replaced.
        zh_warning: Pod 在被重建之前不可用；没有控制器管理的 Pod 不会被重建。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
      - text: >-
          If that fails, drain the node, stop the kubelet and the runtime, move `/var/lib/containerd` or
          `/var/lib/docker` away, and reboot.
        zh: 如果不行，请 drain 节点，停止 kubelet 和运行时，移走 `/var/lib/containerd` 或 `/var/lib/docker`，然后重启机器。
        where: failing-node
        risk: loss
        warning: All images, containers and Docker volumes on the node are lost.
        zh_warning: 节点上的所有镜像、容器和 Docker 卷都会丢失。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/containerd/containerd/blob/main/core/diff/apply/apply.go
      - https://github.com/moby/moby/blob/master/daemon/graphdriver/overlay2/overlay.go
    examples:
      fires:
        - source: https://github.com/containerd/containerd/blob/main/core/diff/apply/apply.go
          text: 'failed to extract layer sha256:ab12: failed to get reader from content store: content digest sha256:cd34: not found'
      misses:
        - Container image "shop:1.0" already present on machine

  - id: docker-container-name-left-over
    title: Docker still has an earlier container under the pod's name
    zh_title: Docker 中还有一个使用该 Pod 名称的旧容器
    category: runtime
    fallback: true
    match:
      - name "?/?k8s_\S+ is already in use by container
    explains: [container-config-error, pod-container-creating]
    cause: >-
      An earlier create request timed out or was cut short by a restart, and Docker finished it without the kubelet
      knowing. Slow disks and an overloaded daemon make that frequent.
    zh: Docker 中残留同名容器，多因创建超时或重启。请删除该容器或重建 Pod，并检查磁盘负载。
    fix:
      - text: Find the container that holds the name.
        command: sudo docker ps -a --filter name=k8s_
        risk: none
        zh: 找出占用该名称的容器。
      - text: Delete the pod, or remove the container that the message names on the node.
        zh: 删除 Pod，或者在节点上删除报错中提到的容器。
        command: sudo docker rm -f <container-id>
        where: failing-node
        risk: outage
        warning: That stops the container if it runs.
        zh_warning: 如果该容器还在运行，它会被停止。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
      - text: If it recurs, check the node's disk I/O, and restart or upgrade Docker.
        zh: 如果反复出现，请检查节点的磁盘 I/O，并重启或升级 Docker。
        where: failing-node
        risk: change
    references:
      - https://github.com/moby/moby/blob/master/daemon/errors.go
    examples:
      fires:
        - source: https://github.com/moby/moby/blob/master/daemon/errors.go
          text: Conflict. The container name "/k8s_web_web-0_default_bc1cc92e_0" is already in use by container "6a37ff9b9165".
      misses:
        - Conflict. The container name "/kind-control-plane" is already in use by container "6a37ff9b9165".

  - id: kernel-keyring-quota-reached
    title: The kernel's keyring quota is used up
    zh_title: 内核的 keyring 配额已用完
    category: host
    match:
      - (?:create session key|join session keyring).*disk quota exceeded
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container, pod-container-creating]
    cause: >-
      runc makes a session keyring for each container, and "disk quota exceeded" means the limit on keys, not on disk.
      It is low for a non-root user, as in LXC or rootless set-ups.
    zh: 内核 keyring 配额耗尽，与磁盘无关。请在宿主机调大 kernel.keys.maxkeys 和 maxbytes。
    fix:
      - text: Raise the limits on the outermost host, and keep them in `/etc/sysctl.d`. Root has its own, `root_maxkeys`.
        zh: 在最外层的主机上调高这些上限，并写入 `/etc/sysctl.d` 保存。root 有单独的上限 `root_maxkeys`。
        command: sudo sysctl kernel.keys.maxkeys=20000 kernel.keys.maxbytes=500000
        where: failing-node
        risk: change
        minimums: {kernel.keys.maxkeys: 20000, kernel.keys.maxbytes: 500000}
        confirm: '`sysctl kernel.keys` shows the new values.'
        zh_confirm: '`sysctl kernel.keys` 显示新的值。'
    references:
      - https://github.com/opencontainers/runc/blob/main/libcontainer/keys/keyctl.go
      - https://github.com/kubernetes-sigs/kind/issues/3806
      - https://github.com/moby/moby/issues/22865
    examples:
      fires:
        - source: https://github.com/opencontainers/runc/blob/main/libcontainer/keys/keyctl.go
          text: 'unable to join session keyring: unable to create session key: disk quota exceeded'
      misses:
        - 'write /data/a: disk quota exceeded'

  - id: pods-left-by-node-shutdown
    title: The pods were stopped by a shutdown of their node
    zh_title: 这些 Pod 是因节点关机而停止的
    category: host
    fallback: true
    match:
      - terminated in response to imminent node shutdown
    explains: [container-killed-137]
    cause: >-
      The node was rebooted, or reclaimed as a spot instance, and the kubelet stopped its pods. They stay listed as
      failed until they are garbage-collected, while their controllers start new ones.
    zh: 节点关机或抢占式实例被回收时 kubelet 终止了 Pod，这些记录可以删除。
    fix:
      - text: Check that the replacements run.
        zh: 确认替代的 Pod 在运行。
        command: '{{kubectl_host}} get pods -n {{namespace}}'
        risk: none
      - text: Delete the failed pods.
        zh: 删除失败的 Pod。
        command: '{{kubectl_host}} delete pods -n {{namespace}} --field-selector=status.phase=Failed'
        risk: loss
        warning: Their logs are lost.
        zh_warning: 它们的日志会丢失。
        confirm: '`kubectl get pods -n {{namespace}}` no longer lists them.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 不再列出它们。'
      - text: Drain a node before a reboot, and keep work that cannot be interrupted off spot nodes.
        zh: 重启机器前先 drain 节点，不能中断的任务不要放在 spot 节点上。
        where: cluster
        risk: change
    references:
      - https://kubernetes.io/docs/concepts/cluster-administration/node-shutdown/
    examples:
      fires:
        - source: https://kubernetes.io/docs/concepts/cluster-administration/node-shutdown/
          text: 'Message:        Pod was terminated in response to imminent node shutdown.'
      misses:
        - 'shutdownGracePeriod: 30s'

  - id: pod-sandbox-not-created
    kind: symptom
    title: The runtime cannot create or keep the pod's sandbox
    zh_title: 运行时无法创建或保持 Pod 的 sandbox
    category: runtime
    fallback: true
    match:
      - 'Failed (?:to )?create pod sandbox|cannot join network (?:namespace )?of a non running container'
    unless:
      - {pattern: pod-sandbox-network-failing}
    cause: >-
      The pause container that holds the pod's network did not start, or died. The runtime's log tells a slow or stuck
      runtime from a failing network plugin or a memory limit that is too small.
    zh: Pod 的 sandbox（pause 容器）没有启动或已退出，原因在运行时和 kubelet 的日志里。
    ask: ['logs:kubelet', runtime-logs, describe, cni-config]
    references:
      - https://github.com/moby/moby/blob/master/daemon/container_operations.go
    examples:
      fires:
        - source: https://github.com/moby/moby/blob/master/daemon/container_operations.go
          text: 'cannot join network namespace of a non running container: container k8s_POD_web is exited'
      misses:
        - 'Created container web'

  - id: runtime-network-namespace-busy
    title: A pod's network namespace is still mounted elsewhere
    category: runtime
    match:
      - 'remove netns: (?:unlinkat|remove) \S+ device or resource busy'
    explains: [object-stuck-terminating, cni-cannot-tear-pod-down, pod-sandbox-network-failing, pod-sandbox-not-created]
    cause: >-
      The runtime cannot remove the namespace's file under `/run/netns`, so the pod stays Terminating. The mount has
      leaked into another container, usually a monitoring or logging agent that mounts the host's `/` or `/run`.
    zh: Pod 的网络命名空间被挂载了宿主机 `/` 或 `/run` 的其他容器占用。请给该挂载设置 HostToContainer 传播并重启它。
    fix:
      - text: Find the process that holds the mount, and restart its pod.
        command: sudo grep -l <cni-name-from-the-error> /proc/*/mountinfo
      - text: 'Give that pod''s host mount `mountPropagation: HostToContainer`, so that unmounts reach it.'
    references:
      - https://github.com/containerd/containerd/issues/6143
      - https://github.com/containerd/containerd/issues/3667
      - https://github.com/imroc/learning-kubernetes/issues/33
    examples:
      fires:
        - source: https://github.com/containerd/containerd/issues/6143
          text: 'failed to get sandbox ip: check network namespace closed: remove netns: unlinkat /var/run/netns/cni-...: device or resource busy'
      misses:
        - 'unlinkat /var/lib/app/data: device or resource busy'

  - id: containerd-image-in-other-namespace
    title: The image is in another containerd namespace than the kubelet's
    category: image
    match:
      - says: '\bcrictl\b.{0,30}(?:can ?not|can.?t|does ?n.?t|does not|not) (?:find|see|list|show).{0,40}\b(?:ctr|nerdctl)\b|\b(?:ctr|nerdctl)\b.{0,40}(?:import|load|pull|buil)\w*.{0,50}(?:crictl|kubelet|kubernetes|k8s).{0,20}(?:can ?not|can.?t|does ?n.?t|does not) (?:find|see|list|show)|\bctr\b.{0,20}导入.{0,30}(?:crictl|k8s|kubelet).{0,10}(?:看不到|找不到)'
    unless:
      - '(?:-n|--namespace)[ =]k8s\.io'
      - says: '(?:-n|--namespace)[ =]k8s\.io'
    explains: [image-never-pull, image-pull-failing]
    cause: '`ctr` and `nerdctl` work in the `default` namespace. The kubelet and `crictl` see only `k8s.io`.'
    zh: ctr 和 nerdctl 默认使用 default 命名空间，而 kubelet 只使用 k8s.io。请加上 `-n k8s.io` 重新导入。
    fix:
      - text: 'Import the image there on each node, and use it with `imagePullPolicy: IfNotPresent`.'
        command: sudo ctr -n k8s.io images import <file.tar>
    ask: [what-happened]
    references:
      - https://github.com/containerd/containerd/issues/4810
      - https://github.com/containerd/containerd/issues/4887
      - https://github.com/containerd/containerd/issues/5550
    examples:
      fires:
        - crictl cannot find ctr images
      misses:
        - crictl cannot find the runtime endpoint

  - id: docker-thin-pool-full
    title: Docker's devicemapper pool is full
    zh_title: Docker 的 devicemapper 存储池已满
    category: resources
    match:
      - 'Thin Pool has \d+ free (?:data|metadata) blocks which is less than minimum'
    explains: [pod-sandbox-not-created, image-pull-failing, pod-container-creating]
    cause: The `devicemapper` storage driver keeps images and containers in a pool of fixed size, which `df` does not show.
    zh: Docker 的 devicemapper 存储池已满。请清理镜像和容器，或扩容、改用 overlay2。
    fix:
      - text: Read the pool's free space.
        zh: 查看存储池的剩余空间。
        command: docker info | grep Space
        where: failing-node
        risk: none
      - text: Enlarge the pool, or remove stopped containers and unused images.
        zh: 扩大存储池，或者删除已停止的容器和未使用的镜像。
        command: docker system prune
        where: failing-node
        risk: loss
        warning: Stopped containers and their data are deleted.
        zh_warning: 已停止的容器及其数据会被删除。
        confirm: '`docker info` shows more `Data Space Available`.'
        zh_confirm: '`docker info` 中的 `Data Space Available` 变大了。'
    references:
      - https://github.com/kubernetes/kubernetes/issues/61062
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/61062
          text: 'devmapper: Thin Pool has 37100 free data blocks which is less than minimum required'
      misses:
        - 'Storage Driver: devicemapper'
