patterns:
  - id: k3s-node-password-rejected
    title: The k3s server knows this node name with another password
    zh_title: k3s server 记录的该节点名对应另一个密码
    category: auth
    confidence: likely
    match:
      - 'Node password rejected|Node password validation failed|unable to verify (?:password|hash) for node'
    cause: Each k3s or RKE2 node registers a random password for its hostname. This node was reinstalled and has a new one, or two nodes have the same hostname.
    zh: 节点重装后密码变化，或主机名重复。请使用唯一主机名，或删除旧的 Node 及其 node-password Secret。
    fix:
      - text: See whether the existing Node is another machine that is still running.
        zh: 先确认已有的 Node 条目是不是另一台仍在运行的机器。
        command: kubectl get nodes -o wide
        where: cluster
        risk: none
      - text: Make sure that the hostname is unique, or start the agent with `--node-name` or `--with-node-id`.
        zh: 确保主机名唯一，或者用 `--node-name` 或 `--with-node-id` 启动 agent。
        where: failing-node
        risk: change
      - text: For a reinstalled node, delete the old Node, which also removes its `NAME.node-password.k3s` Secret, and restart the agent.
        zh: 如果节点是重装的，请删除旧的 Node（这也会删除它的 `NAME.node-password.k3s` Secret），然后重启 agent。
        command: kubectl delete node <node>
        where: cluster
        risk: loss
        warning: Pods on that node are removed.
        zh_warning: 该节点上的 Pod 会被删除。
        confirm: '`kubectl get nodes` lists the node as Ready.'
        zh_confirm: '`kubectl get nodes` 显示该节点为 Ready。'
    references:
      - https://github.com/k3s-io/k3s/pull/6663
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/pull/6663
          text: 'level=info msg="Waiting to retrieve agent configuration; server is not ready: Node password rejected, duplicate hostname or contents of ''/etc/rancher/node/password'' may not match server node-passwd entry"'
      misses:
        - level=info msg="k3s is up and running"

  - id: k3s-token-mismatch
    title: The k3s token does not belong to this cluster
    category: auth
    confidence: likely
    match:
      - 'token CA hash does not match the Cluster CA|bootstrap data already found and encrypted with different token|failed to normalize server token'
    cause: >-
      The token holds the hash of the cluster's CA and the password for joining, and encrypts the bootstrap data. This
      one is mistyped or from another or an earlier installation, or the datastore is left from one.
    zh: token 属于另一次安装，或数据库是旧集群遗留的。请使用 server 上 /var/lib/rancher/k3s/server/token 中的值。
    fix:
      - text: Set `K3S_TOKEN` (or `--token`) to the value in `/var/lib/rancher/k3s/server/token` on the first server, and restart. Keep it private.
      - text: If you meant to create a new cluster, give it an empty datastore.
    references:
      - https://github.com/k3s-io/k3s/issues/4910
      - https://github.com/k3s-io/k3s/issues/7498
      - https://github.com/k3s-io/k3s/issues/3727
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/3727
          text: 'level=error msg="token CA hash does not match the Cluster CA certificate hash: f08676bf != 8e7d49c6"'
      misses:
        - level=info msg="Node token is available at /var/lib/rancher/k3s/server/token"

  - id: k3s-agent-cannot-reach-server
    title: The k3s agent cannot reach its server
    category: network
    confidence: likely
    match:
      - 'failed to get CA certs.*(?:reset|EOF|deadline|timeout|refused|no route)'
      - 'Waiting to retrieve agent configuration.*127\.0\.0\.1:6444/\S+ (?:context deadline|EOF|read tcp.*reset)'
    cause: '127.0.0.1:6444 is only the agent''s local load balancer. It cannot connect to the server in `K3S_URL`: a firewall or security group blocks port 6443 (9345 for RKE2), the address is wrong, or the server is down.'
    zh: agent 连不上 K3S_URL 指向的 server。请检查地址、防火墙的 6443 端口（RKE2 为 9345）和 server 状态。
    fix:
      - text: From the agent, test the server's own address.
        command: curl -vk -m 10 https://<server>:6443/cacerts
      - text: Open that port in the firewall, and correct `K3S_URL`. If small requests work and this one hangs, check the MTU and any HTTP proxy.
    references:
      - https://github.com/k3s-io/k3s/issues/2852
      - https://github.com/k3s-io/k3s/issues/12806
      - https://github.com/k3s-io/k3s-ansible/issues/301
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s-ansible/issues/301
          text: 'level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": EOF"'
        - source: https://github.com/k3s-io/k3s/issues/6194
          text: 'level=info msg="Waiting to retrieve agent configuration; server is not ready: CA cert validation failed: Get \"https://127.0.0.1:6444/cacerts\": context deadline exceeded (Client.Timeout exceeded while awaiting headers)"'
      misses:
        - level=info msg="Running load balancer 127.0.0.1:6444"

  - id: k3s-fails
    kind: symptom
    title: k3s does not start
    zh_title: k3s 无法启动
    category: host
    fallback: true
    match:
      - 'Job for k3s(?:-agent)?\.service failed|k3s(?:-agent)?\.service: (?:Main process exited|Failed with result)'
      - says: 'k3s.{0,30}(?:(?:not|n''t|fails? to|unable to) start|keeps restarting|启动失败)'
      - {all: ['level=fatal msg=|Waiting to retrieve agent configuration', {fact: {project: '^k3s$'}}]}
    cause: systemd only reports that k3s exited. Its log has the reason.
    zh: systemd 只报告 k3s 已退出，原因在它的日志里。
    ask: [k3s-journal, host-os, kubernetes-version]
    references:
      - https://github.com/k3s-io/k3s/issues/2067
    examples:
      fires:
        - source: https://github.com/k3s-io/k3s/issues/2067
          text: 'systemd[1]: k3s.service: Main process exited, code=exited, status=1/FAILURE'
      misses:
        - 'systemd[1]: Started Lightweight Kubernetes.'

  - id: microk8s-user-not-in-group
    title: The user is not in the microk8s group
    category: host
    confidence: certain
    match:
      - 'Insufficient permissions to access MicroK8s'
    cause: MicroK8s commands need sudo or membership of its group, which takes effect only in a new login session.
    zh: 当前用户不在 microk8s 组中。请加入该组并重新登录。
    fix:
      - text: Join the group (`snap_microk8s` for the strict snap), then log in again or run `newgrp microk8s`.
        command: sudo usermod -a -G microk8s $USER
    references:
      - https://github.com/canonical/microk8s/blob/master/scripts/wrappers/common/utils.py
    examples:
      fires:
        - source: https://github.com/canonical/microk8s/blob/master/scripts/wrappers/common/utils.py
          text: Insufficient permissions to access MicroK8s.
      misses:
        - microk8s is running

  - id: microk8s-dqlite-corrupt
    title: MicroK8s's dqlite datastore is corrupt
    zh_title: MicroK8s 的 dqlite 数据存储已损坏
    category: storage
    confidence: likely
    match:
      - 'raft_start\(\): io: '
    cause: dqlite cannot load a segment or snapshot file, usually after a power loss or a full disk, so the API server has no datastore.
    zh: dqlite 的数据文件损坏（多因断电或磁盘写满）。请先备份，再移走损坏的文件或从健康节点恢复。
    fix:
      - text: Find the damaged file in the log.
        zh: 先从日志中找到损坏的文件。
        command: sudo journalctl -u snap.microk8s.daemon-k8s-dqlite --no-pager -n 50
        where: failing-node
        risk: none
      - text: Stop MicroK8s, and copy `/var/snap/microk8s/current/var/kubernetes/backend` to a safe place.
        zh: 停止 MicroK8s，并把 `/var/snap/microk8s/current/var/kubernetes/backend` 复制到安全的位置。
        where: failing-node
        risk: change
      - text: Move away the segment or snapshot that the log names, and start again. In an HA cluster, remove the node and join it again instead.
        zh: 移走日志中提到的 segment 或快照，然后重新启动。高可用集群则应移除该节点再重新加入。
        where: failing-node
        risk: loss
        warning: The newest changes can be lost.
        zh_warning: 最新的改动可能会丢失。
        confirm: '`microk8s status` says that it is running.'
        zh_confirm: '`microk8s status` 显示它在运行。'
    references:
      - https://github.com/canonical/microk8s/issues/1578
      - https://github.com/canonical/microk8s/issues/3485
    examples:
      fires:
        - source: https://github.com/canonical/microk8s/issues/3485
          text: 'level=fatal msg="Failed to start server: start node: raft_start(): io: LZ4F_decompress ERROR_contentChecksum_invalid"'
      misses:
        - Service snap.microk8s.daemon-k8s-dqlite is running

  - id: microk8s-not-running
    kind: symptom
    title: MicroK8s is not running
    zh_title: MicroK8s 没有运行
    category: host
    match:
      - 'FAIL: Service snap\.microk8s\.daemon-\S+ is not running'
      - 'microk8s is not running'
      - says: 'microk8s.{0,30}(?:(?:not|n''t|fails? to|unable to) (?:start|run)|wait-ready.{0,20}(?:hang|stuck|never))'
    cause: One of its services is down, or the node is not ready. The inspection report shows which.
    zh: 某个服务没有运行或节点未就绪，检查报告会说明是哪一个。
    ask: [microk8s-journal, microk8s-inspect, host-os, nodes]
    references:
      - https://github.com/canonical/microk8s/blob/master/scripts/wrappers/status.py
    examples:
      fires:
        - source: https://github.com/canonical/microk8s/blob/master/scripts/wrappers/status.py
          text: microk8s is not running. Use microk8s inspect for a deeper inspection.
      misses:
        - microk8s is running

  - id: kubespray-ansible-requirements
    title: Ansible or its Python libraries are not the versions that Kubespray needs
    category: version
    confidence: likely
    match:
      - 'Ansible must be (?:between|\S+ or higher)|Python netaddr is not present|requires python''?s?[- ]netaddr|Failed to import the required Python library \(netaddr\)'
      - {all: ['ERROR! (?:couldn''t resolve module/action|no action detected in task|the role ''\S+'' was not found)', {any: [{fact: {distro: 'kubespray'}}, {fact: {project: 'kubespray'}}]}]}
    cause: Each Kubespray release works with a narrow range of Ansible versions and needs `netaddr` and a recent Jinja on the control machine.
    zh: Ansible 或 Python 依赖的版本不符合 Kubespray 的要求。请在虚拟环境中按 requirements.txt 安装。
    fix:
      - text: In the Kubespray checkout, install its pinned requirements in a virtual environment, and run `ansible-playbook` from there.
        command: python3 -m venv venv && venv/bin/pip install -r requirements.txt
      - text: Run it from the checkout's top directory, so that its `ansible.cfg` finds the roles and modules.
    references:
      - https://github.com/kubernetes-sigs/kubespray/blob/master/playbooks/ansible_version.yml
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/blob/master/playbooks/ansible_version.yml
          text: '"msg": "Python netaddr is not present"'
      misses:
        - TASK [Check that python netaddr is installed]

  - id: kubespray-task-fails
    kind: symptom
    title: A Kubespray task fails
    zh_title: Kubespray 的任务执行失败
    category: config
    fallback: true
    match:
      - '^fatal: \[\S+(?: -> \S+)?\]: (?:FAILED|UNREACHABLE)!|FAILED - RETRYING: '
    needs:
      - any:
          - fact:
              distro: kubespray
          - fact:
              project: kubespray
    cause: The task only reports that a step or a wait failed on that host. The inventory, and the log of the service that it waited for, say why.
    zh: 任务只说明该主机上的某一步失败，需要 inventory 和对应服务的日志。
    ask: [kubespray-run, 'logs:kubelet', host-os]
    references:
      - https://github.com/kubernetes-sigs/kubespray/issues/2161
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/issues/2161
          text: |-
            Kubespray stops here:
            FAILED - RETRYING: Master | wait for the apiserver to be running (20 retries left).
      misses:
        - Kubespray finished with failed=0.
