patterns:
  - id: kubespray-facts-missing
    title: Kubespray lacks the facts of one of the hosts
    category: config
    match:
      - 'has no attribute .(?:ansible_default_ipv4|ansible_hostname|ansible_all_ipv4_addresses|address)\b'
      - says: 'has no attribute ''ansible_default_ipv4'
    needs:
      - any: [{fact: {distro: kubespray}}, {fact: {project: 'kubespray|kubean'}}]
    explains: [kubespray-task-fails]
    cause: >-
      Templates use every host's address, also when they run on another. One host's facts were not gathered, because of
      `--limit` or because it was unreachable or failed earlier, or it has no default route and so no default address.
    zh: 缺少某台主机的 facts（使用了 --limit、该主机不可达，或没有默认路由）。请先对所有主机执行 facts.yml，并在 inventory 中设置 ip。
    fix:
      - text: Gather the facts of all hosts, without `--limit`, and mend any host that fails.
        command: ansible-playbook -i <inventory> -b playbooks/facts.yml
      - text: Set `ip` for each host in the inventory, and give each a default route.
    ask: [kubespray-run]
    references:
      - https://github.com/kubernetes-sigs/kubespray/blob/master/docs/operations/nodes.md
      - https://github.com/kubernetes-sigs/kubespray/issues/212
      - https://github.com/kubernetes-sigs/kubespray/issues/8009
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/issues/212
          repo: kubernetes-sigs/kubespray
          text: "fatal: [kubernetes-node-1]: FAILED! => {\"changed\": false, \"failed\": true, \"msg\": \"AnsibleUndefinedVariable: 'dict object' has no attribute 'ansible_default_ipv4'\"}"
      misses:
        - "'dict object' has no attribute 'stdout'"

  - id: kubespray-inventory-group-missing
    title: The inventory lacks a group that Kubespray needs
    category: config
    match:
      - 'has no attribute ''(?P<group>kube[-_](?:control_plane|master|node)|k8s[-_]cluster|etcd)''|"assertion": "groups\.get\(|Group .\w+. cannot be empty'
    explains: [kubespray-task-fails]
    cause: >-
      {{group|A required group}} is missing or empty. Ansible could not parse the file after `-i`, or the inventory is from
      another release: 2.16 renamed `kube-master`, `kube-node` and `k8s-cluster` to `kube_control_plane`, `kube_node` and `k8s_cluster`.
    zh: inventory 缺少必需的组，或没有被正确解析。2.16 起组名改为 kube_control_plane、kube_node、k8s_cluster。
    fix:
      - text: See what Ansible reads, and name the groups as in this release's `inventory/sample`.
        command: ansible-inventory -i <inventory> --graph
    references:
      - https://github.com/kubean-io/kubean/issues/1265
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.24.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
    examples:
      fires:
        - source: https://github.com/kubean-io/kubean/issues/1265
          text: "fatal: [localhost]: FAILED! => {\"msg\": \"The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'kube_control_plane'."
      misses:
        - '[kube_control_plane]'

  - id: kubespray-download-fails
    title: A node cannot download one of Kubespray's files
    zh_title: 节点无法下载 Kubespray 的某个文件
    category: network
    fallback: true
    match:
      - 'FAILED - RETRYING: .*(?:download_file \| (?:Download item|Validate mirrors)|file_download \| Download item).*\(1 retries left'
      - all: ['TASK \[.*(?:download_file \| (?:Download item|Validate mirrors)|file_download \| Download item)', '^(?:fatal|failed): .*(?:"attempts": 4|"censored"|urlopen error|HTTP Error)']
    unless:
      - pattern: kubespray-checksum-differs
    explains: [kubespray-task-fails]
    cause: >-
      The nodes fetch the binaries themselves. This one has no working DNS, proxy or route to the download site, or the
      file does not exist for this version and architecture. Kubespray hides the reason by default.
    zh: 节点下载文件失败（DNS、代理、网络不通，或该版本、架构的文件不存在）。加上 -e unsafe_show_logs=true 可以看到原因。
    fix:
      - text: Run again with `-e unsafe_show_logs=true`, and try the URL with `curl` on that node.
        zh: 加上 `-e unsafe_show_logs=true` 重新执行，并在该节点上用 `curl` 测试那个 URL。
        where: workstation
        risk: change
        warning: The output can then hold credentials.
        zh_warning: 这样输出中可能包含凭据。
        confirm: The failed task then shows its URL and error.
        zh_confirm: 失败的任务会显示它的 URL 和报错。
      - text: >-
          Check the node's `/etc/resolv.conf`, and set `http_proxy` and `https_proxy` in `group_vars`. For a mirror,
          `files_repo` acts only through the `*_download_url` variables that use it.
        zh: 检查节点的 `/etc/resolv.conf`，并在 `group_vars` 中设置 `http_proxy` 和 `https_proxy`。使用镜像源时，`files_repo` 只通过引用它的 `*_download_url` 变量生效。
        where: workstation
        risk: change
    references:
      - https://github.com/kubernetes-sigs/kubespray/issues/10750
      - https://github.com/kubernetes-sigs/kubespray/issues/3293
      - https://github.com/kubernetes-sigs/kubespray/blob/master/docs/operations/offline-environment.md
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/issues/10750
          text: 'FAILED - RETRYING: [node7]: Download_file | Validate mirrors (1 retries left).'
      misses:
        - 'FAILED - RETRYING: [node7]: Download_file | Validate mirrors (4 retries left).'

  - id: kubespray-checksum-differs
    title: A downloaded file does not have the checksum that Kubespray expects
    category: version
    match:
      - 'The checksum for (?P<file>/tmp/releases/\S+) did not match'
    explains: [kubespray-task-fails]
    cause: >-
      {{file}} is not the file that this Kubespray release lists. A changed download URL serves another version or
      architecture, a proxy returned an error page, or the project replaced its release file.
    zh: 下载的文件与 Kubespray 记录的校验和不符：镜像地址提供了别的版本，或上游替换了文件。
    fix:
      - text: Check that the `url` in the error has the version of `dest`, and what it returns. Otherwise update to the newest commit of your Kubespray release branch.
    references:
      - https://github.com/kubernetes-sigs/kubespray/issues/6207
      - https://github.com/kubernetes-sigs/kubespray/issues/9991
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/issues/6207
          text: '"msg": "The checksum for /tmp/releases/kubeadm-v1.18.2-amd64 did not match 290bb6acb12c844f76affbab1ce374903bd97c4f19ac8cd3e6fdb7208d638ac8; it was a60974e9840e006076d204fd4ddcba96213beba10fb89ff01882095546c9684d."'
      misses:
        - '"dest": "/tmp/releases/kubeadm-v1.18.2-amd64"'

  - id: kubespray-ping-check-fails
    title: Kubespray cannot ping the node's access_ip
    category: network
    match:
      - '^fatal: .*"cmd": (?:\["ping", "-c1"|"ping -c1)|No such file or directory: b?.ping.'
    explains: [kubespray-task-fails, file-not-there]
    cause: Each node pings its `access_ip`. The address is wrong, ICMP is blocked, or a minimal image has no `ping`.
    zh: 节点 ping 不通自己的 access_ip：地址有误、ICMP 被拦截，或没有安装 ping。
    fix:
      - text: 'Correct `access_ip` or install `ping`. Where ICMP is blocked, set `ping_access_ip: false`.'
    references:
      - https://github.com/kubernetes-sigs/kubespray/pull/7020
      - https://github.com/kubernetes-sigs/kubespray/issues/9283
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/issues/9283
          text: "No such file or directory: b'ping'"
      misses:
        - 'TASK [kubernetes/preinstall : Stop if access_ip is not pingable]'

  - id: kubespray-no-nameserver
    title: The node has no upstream name server
    category: dns
    confidence: certain
    match:
      - 'nameserver should not (?:be )?empty in /etc/resolv\.conf'
    explains: [kubespray-task-fails]
    cause: Kubespray points the cluster's DNS at the node's name servers, and `/etc/resolv.conf` lists none.
    zh: 节点的 /etc/resolv.conf 中没有 nameserver。请补上，或设置 upstream_dns_servers。
    fix:
      - text: Give the node a name server, or set `upstream_dns_servers` in `group_vars`.
    references:
      - https://github.com/kubernetes-sigs/kubespray/blob/master/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/blob/master/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
          text: '"msg": "nameserver should not be empty in /etc/resolv.conf"'
      misses:
        - nameserver 10.0.0.2

  - id: kubespray-os-not-supported
    title: This Kubespray release does not support the node's OS
    category: host
    confidence: certain
    match:
      - '"msg": "[^"{]+ is not a known OS"'
    explains: [kubespray-task-fails]
    cause: The node's distribution is not in `supported_os_distributions`.
    zh: 该发行版不在 Kubespray 的支持列表中。
    fix:
      - text: 'Use a distribution that the README lists, or a newer Kubespray. To try regardless, set `allow_unsupported_distribution_setup: true`.'
    references:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.24.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/blob/v2.24.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
          text: '"msg": "Linux Mint is not a known OS"'
      misses:
        - 'TASK [kubernetes/preinstall : Stop if unknown OS]'

  - id: kubespray-inventory-name-invalid
    title: An inventory host name is not a valid node name
    category: config
    confidence: certain
    match:
      - '"assertion": "inventory_hostname is match|Hostname must consist of lower case alphanumeric characters'
    explains: [kubespray-task-fails, node-name-invalid, manifest-name-invalid]
    cause: The name in the inventory becomes the node's name, so it may have only lower-case letters, digits, `-` and `.`.
    zh: inventory 中的主机名会成为节点名，只能包含小写字母、数字、- 和点。
    fix:
      - text: Rename the host in the inventory, and keep its address in `ansible_host`.
    references:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.24.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/blob/v2.24.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
          text: "\"msg\": \"Hostname must consist of lower case alphanumeric characters, '.' or '-', and must start and end with an alphanumeric character\""
      misses:
        - 'TASK [kubernetes/preinstall : Stop if bad hostname]'

  - id: kubespray-drain-fails
    title: Kubespray cannot drain the node in time
    category: scheduling
    fallback: true
    match:
      - 'FAILED - RETRYING: .*\bDrain node.*\(1 retries left'
      - passage: 'TASK \[[^\]]*Drain node[^\]]*\][^\[]{0,400}fatal: '
      - says: 'fail\w*.{0,50}\bdrain_(?:timeout|grace_period)'
    explains: [kubespray-task-fails]
    cause: A pod did not leave within `drain_timeout`. Usually a PodDisruptionBudget allows no disruption, or the pod is slow to stop.
    zh: 有 Pod 未能在 drain_timeout 内被驱逐，通常是 PodDisruptionBudget 不允许中断，或 Pod 停止过慢。
    fix:
      - text: Look for a budget with 0 allowed disruptions, and add a replica or relax it.
        command: kubectl get pdb -A
      - text: For slow pods, raise `drain_timeout`, which must be longer than `drain_grace_period`. Uncordon any node that the run left cordoned.
    ask: [kubespray-run]
    references:
      - https://github.com/kubernetes-sigs/kubespray/issues/1453
      - https://github.com/kubernetes-sigs/kubespray/issues/6545
      - https://github.com/kubernetes-sigs/kubespray/blob/master/roles/upgrade/pre-upgrade/defaults/main.yml
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/issues/1453
          text: 'failure for upgrading due to short drain_grace_period and drain_timeout'
      misses:
        - 'TASK [upgrade/pre-upgrade : Drain node] ****'
