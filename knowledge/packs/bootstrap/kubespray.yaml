patterns:
  - id: ansible-cannot-log-in
    title: Ansible cannot log in to the node
    category: host
    match:
      - 'UNREACHABLE!.*(?:Permission denied|Host key verification failed|connect to host \S+ port)|Failed to connect to the host via ssh: .*(?:Permission denied|Host key verification failed|connect to host)'
    explains: [kubespray-task-fails]
    cause: >-
      SSH from the control machine failed. "Permission denied" means the wrong user or key, and a timeout or refusal
      means a wrong `ansible_host`, a firewall or a machine that is down.
    zh: Ansible 无法通过 SSH 登录节点。请检查用户、密钥、ansible_host 和防火墙。
    fix:
      - text: Test the inventory by itself.
        command: 'ansible -i <inventory> all -m ping -u <user> --private-key <key>'
      - text: >-
          Copy the key to every node with `ssh-copy-id`, also to the control machine if it is a node, and pass the same
          user and key to the playbook.
    references:
      - https://github.com/kubernetes-sigs/kubespray/blob/master/README.md
    examples:
      fires:
        - source: https://oneuptime.com/blog/post/2026-01-24-ansible-ssh-key-authentication-errors/view
          text: '"msg": "Failed to connect to the host via ssh: Permission denied (publickey).",'
      misses:
        - 'node1 : ok=5 changed=0 unreachable=0 failed=0'

  - id: ansible-cannot-become-root
    title: Ansible cannot become root on the node
    category: host
    match:
      - '(?:Missing|Incorrect) sudo password'
      - {all: ['FAILED!', 'sudo: a password is required']}
    explains: [kubespray-task-fails]
    cause: >-
      The playbooks need root, and sudo asks this user for a password. For a task delegated to localhost, that is sudo
      on the control machine.
    zh: playbook 需要 root 权限，而 sudo 要求输入密码。请加上 --become -K，或配置免密 sudo。
    fix:
      - text: Run the playbook with `--become --ask-become-pass`, or give the user sudo without a password.
    references:
      - https://github.com/redhat-nfvpe/kube-ansible/issues/255
      - https://github.com/kubernetes-sigs/kubespray/issues/6454
    examples:
      fires:
        - source: https://github.com/nephio-project/nephio/issues/749
          text: '"Missing sudo password" error while installing'
      misses:
        - 'ansible-playbook --become cluster.yml'

  - id: kubespray-ip-not-local
    title: The inventory's ip is not an address of that node
    category: config
    confidence: certain
    match:
      - '"assertion": "\(?ip in ansible_'
    explains: [kubespray-task-fails]
    cause: >-
      Kubespray binds services to each host's `ip`, so it must be on one of its interfaces. A public or floating address
      is not.
    zh: inventory 中的 ip 必须是节点网卡上的地址，公网地址请写在 ansible_host。
    fix:
      - text: Set `ip` to the node's private address, and keep the public one in `ansible_host`.
        command: 'ip -br addr'
    references:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.15.0/roles/kubernetes/preinstall/tasks/0020-verify-settings.yml
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/blob/v2.15.0/roles/kubernetes/preinstall/tasks/0020-verify-settings.yml
          text: 'fatal: [node1]: FAILED! => {"assertion": "ip in ansible_all_ipv4_addresses", "changed": false}'
      misses:
        - 'TASK [kubernetes/preinstall : Stop if ip var does not match local ips]'

  - id: kubespray-too-little-memory
    title: The node is below Kubespray's memory minimum
    category: resources
    confidence: certain
    match:
      - '"assertion": "ansible_\S*memtotal_mb\S* >='
    explains: [kubespray-task-fails]
    cause: >-
      Kubespray wants 1500 MB of memory on control-plane nodes and 1024 MB on workers, as the OS reports it. A VM of
      exactly that size shows less.
    zh: 节点内存不足：控制平面至少 1500 MB，工作节点至少 1024 MB。
    fix:
      - text: Give the machine more RAM. For a test, lower `minimal_master_memory_mb` or `minimal_node_memory_mb`.
    references:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.15.0/roles/kubernetes/preinstall/tasks/0020-verify-settings.yml
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/blob/v2.15.0/roles/kubernetes/preinstall/tasks/0020-verify-settings.yml
          text: 'fatal: [node1]: FAILED! => {"assertion": "ansible_memtotal_mb >= minimal_master_memory_mb", "changed": false}'
      misses:
        - 'TASK [kubernetes/preinstall : Stop if memory is too small for nodes]'

  - id: kubespray-even-etcd-group
    title: The inventory has an even number of etcd hosts
    category: config
    confidence: certain
    match:
      - '"assertion": "groups.*etcd.*is not divisibleby 2'
    explains: [kubespray-task-fails]
    cause: >-
      Kubespray insists on an odd number of etcd members, as an even one tolerates no more failures than one fewer.
    zh: etcd 组的主机数必须是奇数。
    fix:
      - text: Put one, three or five hosts in the `etcd` group.
    references:
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.15.0/roles/kubernetes/preinstall/tasks/0020-verify-settings.yml
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/blob/v2.15.0/roles/kubernetes/preinstall/tasks/0020-verify-settings.yml
          text: 'fatal: [node1]: FAILED! => {"assertion": "groups.etcd|length is not divisibleby 2", "changed": false}'
      misses:
        - 'TASK [kubernetes/preinstall : Stop if even number of etcd hosts]'

  - id: kubespray-version-not-supported
    title: This Kubespray release does not know that version
    category: version
    match:
      - 'The current release of Kubespray only support newer version'
      - '_checksums?\b.*''dict object'' has no attribute ''?v?\d+\.\d+'
      - {all: [{any: ['dict object. has no attribute .v?\d+\.\d+\.\d', {says: 'dict object. has no attribute .v?\d+\.\d+\.\d'}]}, {any: [{fact: {distro: kubespray}}, {fact: {project: kubespray}}]}]}
    explains: [kubespray-task-fails]
    cause: >-
      Each Kubespray release has checksums for a fixed list of versions. `kube_version`, or the version of another
      component, is not in it for this CPU architecture, often because the inventory was copied from another release.
    zh: 该 Kubespray 版本不支持所设置的 kube_version（或其他组件版本）。请改用匹配的版本。
    fix:
      - text: >-
          Choose a version from the checksums, written the same way with or without `v`, or check out the Kubespray tag
          that has yours.
        command: 'git grep -A15 kubelet_checksums: roles'
    ask: [kubespray-run]
    references:
      - https://github.com/kubernetes-sigs/kubespray/blob/master/roles/validate_inventory/tasks/main.yml
      - https://github.com/kubernetes-sigs/kubespray/blob/v2.20.0/roles/download/defaults/main.yml
      - https://github.com/kubernetes-sigs/kubespray/issues/8357
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/blob/master/roles/validate_inventory/tasks/main.yml
          text: 'fatal: [node1]: FAILED! => {"msg": "The current release of Kubespray only support newer version of Kubernetes than v1.20.0 - You are trying to apply v1.18.0"}'
      misses:
        - 'kube_version: v1.28.6'

  - id: kubespray-etcd-not-healthy
    title: etcd does not become healthy during the Kubespray run
    category: etcd
    confidence: possible
    match:
      - 'FAILED - RETRYING: .*(?:etcd cluster (?:is|to be) healthy|wait for etcd up).*\(1 retries left'
    cause: >-
      The members do not form a cluster. Kubespray does not open firewalls, so ports 2379 and 2380 may be blocked.
      Otherwise `ip` or `access_ip` is wrong, a proxy is in the way, or data and certificates are left from an earlier
      run.
    zh: etcd 集群没有组成：2379/2380 端口被防火墙拦截、ip 配置有误，或有上次安装的残留。
    fix:
      - text: Open TCP 2379-2380 between the etcd hosts, and check `ip` and `access_ip` in the inventory.
    ask: ['logs:etcd', kubespray-run]
    references:
      - https://github.com/kubernetes-sigs/kubespray/blob/master/roles/etcd/tasks/configure.yml
      - https://github.com/kubernetes-sigs/kubespray/blob/master/README.md
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/blob/master/roles/etcd/tasks/configure.yml
          text: 'FAILED - RETRYING: Configure | Wait for etcd cluster to be healthy (1 retries left).'
      misses:
        - 'TASK [etcd : Configure | Check if etcd cluster is healthy]'

  - id: kubespray-symlinks-lost
    title: The Kubespray checkout has lost its symbolic links
    category: config
    match:
      - 'module \(kube\) is missing interpreter line'
      - says: 'module \(kube\) is missing interpreter line'
    explains: [kubespray-task-fails]
    cause: >-
      `library/kube.py` is a symlink to `plugins/modules/kube.py`. Here it is a text file that holds only that path, as
      happens with a ZIP download or a checkout made on Windows.
    zh: library/kube.py 应是符号链接，却成了只含路径的文本文件。请在 Linux 上重新 git clone。
    fix:
      - text: Clone Kubespray again with git on a Linux file system, or put the link back.
        command: ln -sf ../plugins/modules/kube.py library/kube.py
    ask: [kubespray-run]
    references:
      - https://github.com/kubernetes-sigs/kubespray/issues/10104
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/issues/10104
          text: 'fatal: [node1]: FAILED! => {"msg": "module (kube) is missing interpreter line"}'
      misses:
        - Using module file /kubespray/library/kube.py

  - id: ansible-no-python-on-node
    title: Ansible finds no usable Python on the node
    category: host
    match:
      - '"module_std(?:out|err)": .*python[\d.]*: (?:not found|No such file)|The module failed to execute correctly, you probably need to set the interpreter'
    explains: [kubespray-task-fails, file-not-there]
    cause: Ansible's modules run with the node's Python, and there is none at that path. Many images have only `python3`, or none at all.
    zh: 节点上没有 Ansible 要用的 Python。请安装 Python，并设置 ansible_python_interpreter。
    fix:
      - text: >-
          Install Python 3 on the node and set `ansible_python_interpreter=/usr/bin/python3` in the inventory. Old
          Kubespray releases install it only when `bootstrap_os` is set.
    references:
      - https://github.com/kubernetes-sigs/kubespray/issues/3242
    examples:
      fires:
        - source: https://github.com/kubernetes-sigs/kubespray/issues/3242
          text: 'fatal: [node1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 10.63.2.2 closed.\r\n", "module_stdout": "/bin/sh: 1: /usr/bin/python: not found\r\n", "msg": "MODULE FAILURE", "rc": 127}'
      misses:
        - ansible python module location = /usr/lib/python3/dist-packages/ansible
