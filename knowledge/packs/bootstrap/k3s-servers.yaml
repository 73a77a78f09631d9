patterns:
  - id: k3s-server-address-changed
    title: The address of a k3s or RKE2 server with embedded etcd changed
    zh_title: 使用内嵌 etcd 的 k3s 或 RKE2 server 的地址变了
    category: etcd
    match:
      - 'this server is (?:a )?not a member of the etcd cluster'
    explains:
      - k3s-fails
      - etcd-not-serving
      - etcd-peers-unreachable
    cause: >-
      etcd stores the peer address of each member. This server now has another IP address or node name than the
      one in the member list, so it is not recognised.
    zh: 节点 IP 或名称已变，与内嵌 etcd 成员列表不符。请恢复原地址、删除节点后重新加入，或在单节点上执行 --cluster-reset。
    fix:
      - text: >-
          Compare the address after `Found` with the one after `expect`. Give the node its old address back if
          you can, and keep it static.
        zh: 对比 `Found` 和 `expect` 后面的地址。如果可以，请恢复节点原来的地址并固定下来。
        where: failing-node
        risk: none
      - text: >-
          If other servers are healthy, delete this node from the cluster and join it again with its new address.
        zh: 如果其他 server 是健康的，请从集群中删除该节点，再用新地址重新加入。
        where: cluster
        risk: change
      - text: >-
          On the only server, stop the service, reset etcd to one member at the current address, and start it
          again. For RKE2 run `rke2` instead.
        zh: 如果它是唯一的 server，请停止服务，把 etcd 重置为当前地址上的单个成员，再重新启动。RKE2 请改用 `rke2` 命令。
        command: sudo k3s server --cluster-reset
        where: failing-node
        risk: loss
        warning: Back up the `server` data directory first. Any other servers must be wiped and joined again.
        zh_warning: 请先备份 `server` 数据目录。其他 server 都必须清空后重新加入。
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
    references:
      - https://github.com/rancher/rke2/issues/5651
      - https://github.com/k3s-io/k3s/issues/6524
      - https://github.com/k3s-io/k3s/issues/4296
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/4296
          text: 'INFO[0103] Failed to test data store connection: this server is a not a member of the etcd cluster. Found [server-1=https://10.0.0.100:2380], expect: server-1=10.0.0.101'
      misses:
        - INFO[0019] Tunnel server egress proxy waiting for runtime core to become available

  - id: k3s-servers-configured-differently
    title: The joining k3s server has other cluster-wide flags than the first
    category: config
    match:
      - 'critical configuration (?:value )?mismatch'
    explains:
      - k3s-fails
    cause: >-
      Every server must have the same cluster-wide settings, such as `--cluster-cidr`, `--service-cidr`, `--flannel-backend`
      and `--disable-network-policy`. k3s refuses a server that differs.
    zh: 各 server 的集群级参数（cluster-cidr、flannel-backend 等）必须一致。请让新 server 使用与第一台相同的参数。
    fix:
      - text: >-
          Give the joining server the same flags or `/etc/rancher/k3s/config.yaml` as the first, with `--server`
          in place of `--cluster-init`. The `Critical configuration mismatched` lines name what differs.
    references:
      - https://github.com/k3s-io/k3s/issues/4579
      - https://github.com/k3s-io/k3s/issues/12745
      - https://github.com/k3s-io/k3s/issues/4676
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/4676
          text: 'level=fatal msg="starting kubernetes: preparing server: Unable to join cluster due to critical configuration value mismatch"'
      misses:
        - level=info msg="Managed etcd cluster not yet initialized"

  - id: k3s-files-newer-than-datastore
    title: Certificates on disk differ from those in the k3s datastore
    zh_title: 磁盘上的证书与 k3s 数据存储中的不一致
    category: certificate
    match:
      - newer than datastore and could cause a cluster outage
    explains:
      - k3s-fails
    cause: >-
      The datastore holds the cluster's CA certificates, keys and passwords, and this server has newer, different
      copies. It once ran as a cluster of its own, or the files were changed by hand.
    zh: 磁盘上的证书或凭据比 datastore 中的新（该节点曾独立初始化或被手动修改）。备份并移走所列文件后重启。
    fix:
      - text: See how this server is started.
        zh: 先查看这个 server 是如何启动的。
        command: systemctl cat k3s
        where: failing-node
        risk: none
      - text: >-
          Move the files that the message lists elsewhere and restart. They are written again from the datastore.
        zh: 把报错中列出的文件移到别处并重启。它们会从数据存储中重新生成。
        where: failing-node
        risk: change
        warning: Keep a copy, as they include private keys.
        zh_warning: 请保留副本，其中包含私钥。
        confirm: '`systemctl is-active k3s` prints `active`.'
        zh_confirm: '`systemctl is-active k3s` 输出 `active`。'
      - text: >-
          If this node was started with `--cluster-init` by mistake, uninstall k3s on it and join with `--server`
          only.
        zh: 如果该节点误用了 `--cluster-init` 启动，请在其上卸载 k3s，然后只用 `--server` 加入。
        where: failing-node
        risk: loss
        warning: That deletes this node's cluster data.
        zh_warning: 这会删除该节点的集群数据。
        confirm: '`kubectl get nodes` lists the node as Ready.'
        zh_confirm: '`kubectl get nodes` 显示该节点为 Ready。'
    references:
      - https://github.com/k3s-io/k3s/issues/5714
      - https://github.com/rancher/rke2/issues/4034
    examples:
      fires:
        - source: https://github.com/rancher/rke2/issues/4034
          text: >-
            /var/lib/rancher/rke2/server/cred/passwd newer than datastore and could cause a cluster outage. Remove
            the file(s) from disk and restart to be recreated from datastore.
      misses:
        - INFO[0000] Reconciling bootstrap data between datastore and disk

  - id: k3s-agent-lacks-url-or-token
    title: The k3s agent has no usable server URL or token
    category: config
    match:
      - '--(?:token|server) is required|Only https:// URLs are supported for K3S_URL|because K3S_URL is defined, but K3S_TOKEN'
    needs:
      - {any: [{fact: {distro: 'k3s|rke2'}}, {fact: {project: 'k3s|rke2'}}, 'K3S_']}
    explains: [k3s-fails]
    cause: >-
      An agent needs `K3S_URL=https://SERVER:6443` and `K3S_TOKEN`. One is empty or malformed, often because the
      variables were set before `curl` or `sudo` and did not reach the install script.
    zh: agent 需要 K3S_URL（https）和 K3S_TOKEN。变量要写在管道后面的 sh 之前。
    fix:
      - text: >-
          Put both variables directly before `sh -`, after the pipe, and install again. The token is in the server's
          `/var/lib/rancher/k3s/server/token`.
      - text: Or set `server:` and `token:` in `/etc/rancher/k3s/config.yaml` (`/etc/rancher/rke2` for RKE2).
    references:
      - https://github.com/k3s-io/k3s/blob/master/install.sh
      - https://github.com/k3s-io/k3s/blob/master/pkg/cli/agent/agent.go
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/blob/master/pkg/cli/agent/agent.go
          title: k3s agent fails
          text: 'level=fatal msg="--token is required"'
      misses:
        - 'Starting k3s agent v1.28.3+k3s1'

  - id: k3s-etcd-member-name-taken
    title: A k3s server of this name is still an etcd member
    zh_title: 同名的 k3s server 仍是 etcd 成员
    category: etcd
    confidence: certain
    match:
      - 'duplicate node name found, please use a unique name|Failed to join etcd cluster due to duplicate node names'
    explains: [k3s-fails]
    cause: >-
      etcd already has a member with this node name. The server was reinstalled without being removed from the cluster,
      or two servers have the same hostname.
    zh: etcd 中已有同名成员：该节点重装前没有从集群删除，或主机名重复。
    fix:
      - text: See whether the existing Node is another machine that is still running.
        zh: 先确认已有的 Node 条目是不是另一台仍在运行的机器。
        command: kubectl get nodes -o wide
        where: cluster
        risk: none
      - text: If the hostnames clash, change this one or set `--node-name`.
        zh: 如果主机名冲突，请修改本机的主机名或设置 `--node-name`。
        where: failing-node
        risk: change
      - text: >-
          Otherwise delete the old Node from a healthy server, which also removes its etcd member, and restart this one.
        zh: 否则请在健康的 server 上删除旧的 Node（这也会移除它的 etcd 成员），然后重启本机的服务。
        command: 'kubectl delete node <node>'
        where: cluster
        risk: loss
        warning: The other servers must have quorum.
        zh_warning: 其他 server 必须有法定人数。
        confirm: '`kubectl get nodes` lists the node as Ready.'
        zh_confirm: '`kubectl get nodes` 显示该节点为 Ready。'
      - text: If the Node is already gone, find the member with `etcdctl member list` and remove it.
        zh: 如果 Node 已不存在，请用 `etcdctl member list` 找到该成员并移除。
        where: control-plane-node
        risk: loss
        warning: Take a snapshot first, and check the ID.
        zh_warning: 请先做快照，并核对 ID。
        confirm: '`etcdctl member list` no longer shows the old entry.'
        zh_confirm: '`etcdctl member list` 不再显示旧的条目。'
    references:
      - https://github.com/k3s-io/k3s/issues/10408
      - https://github.com/k3s-io/k3s/issues/4210
      - https://github.com/k3s-io/k3s/pull/4213
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/10408
          text: 'etcd cluster join failed: duplicate node name found, please use a unique name for this node'
      misses:
        - 'Adding member cp-2 to etcd cluster'

  - id: k3s-datastore-unusable
    title: k3s cannot open its SQL datastore
    category: storage
    match:
      - 'creating storage endpoint: (?:building kine|failed to create driver)'
    explains: [k3s-fails, connection-refused, connection-times-out]
    cause: >-
      k3s stores the cluster through kine, which cannot open or set up the database. `--datastore-endpoint` is
      malformed, the database is unreachable or refuses the login, or it is too old. Without
      that flag, the SQLite file is damaged or its disk is full.
    zh: k3s 无法打开数据库：连接串有误、数据库不可达、认证失败，或 MySQL 版本过旧。
    fix:
      - text: Connect from this node with the database's own client and the same credentials.
      - text: >-
          Write the endpoint as `mysql://USER:PASSWORD@tcp(HOST:3306)/DB` or `postgres://USER:PASSWORD@HOST:5432/DB`, in
          quotes.
    references:
      - https://github.com/k3s-io/docs/blob/main/docs/datastore/datastore.md
      - https://github.com/k3s-io/k3s/issues/12923
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/12923
          text: 'Error: preparing server: failed to bootstrap cluster data: creating storage endpoint: failed to create driver for default endpoint: setup db: disk I/O error: input/output error'
      misses:
        - 'Starting k3s v1.18.6+k3s1 (6f56fa1d)'

  - id: k3s-selinux-policy-missing
    title: The k3s SELinux policy is not installed
    zh_title: 没有安装 k3s 的 SELinux 策略
    category: host
    confidence: certain
    match:
      - '\[ERROR\] Failed to (?:find the k3s-selinux policy|apply container_runtime_exec_t)'
    cause: >-
      On an SELinux host the installer needs the `container-selinux` and `k3s-selinux` packages. It skips them in an
      offline install, or could not fetch them.
    zh: 缺少 container-selinux 和 k3s-selinux 软件包，请按提示安装后重试。
    fix:
      - text: Install the two packages that the message names, and run the installer again.
        zh: 安装报错中提到的两个软件包，然后重新运行安装脚本。
        where: failing-node
        risk: change
      - text: Or set `INSTALL_K3S_SELINUX_WARN=true` to go on without them.
        zh: 或者设置 `INSTALL_K3S_SELINUX_WARN=true`，不安装它们继续执行。
        where: failing-node
        risk: change
        warning: k3s may then fail while SELinux is enforcing.
        zh_warning: SELinux 处于 enforcing 时 k3s 可能会出错。
        confirm: '`systemctl is-active k3s` prints `active`.'
        zh_confirm: '`systemctl is-active k3s` 输出 `active`。'
    references:
      - https://github.com/k3s-io/k3s/blob/master/install.sh
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/blob/master/install.sh
          text: '[ERROR]  Failed to find the k3s-selinux policy, please install:'
      misses:
        - '[INFO]  Skipping installation of SELinux RPM'
