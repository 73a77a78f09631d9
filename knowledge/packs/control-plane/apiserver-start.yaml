patterns:
  - id: apiserver-refuses-connections
    kind: symptom
    title: The API server is not listening
    zh_title: API server 没有在监听
    category: network
    match:
      - {signal: call, where: {target: '^apiserver', error: refused, port: '^(?:6443|16443|8443)$'}}
      - 'curl: \(7\) Failed (?:to )?connect to \S+(?: port |:)6443.*refused'
    unless:
      - {fact: {distro: hard-way}}
    cause: Nothing is listening at {{endpoint|the API server's port}}, so the API server is down. Its own log says why.
    zh: '{{endpoint|API server 的端口}} 上没有进程在监听，说明 API server 没有运行，原因在它自己的日志里。'
    ask: ['logs:kube-apiserver', 'logs:kubelet', control-plane-containers]
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/
      - https://github.com/puppetlabs/puppetlabs-kubernetes/issues/37
    examples:
      fires:
        - source: https://github.com/puppetlabs/puppetlabs-kubernetes/issues/37
          text: 'The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?'
      misses:
        - 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'

  - id: apiserver-service-refuses-connections
    kind: symptom
    title: The API server's service is not listening
    zh_title: API server 的服务没有在监听
    category: network
    match:
      - {signal: call, where: {target: '^apiserver', error: refused, port: '^6443$'}}
      - 'curl: \(7\) Failed (?:to )?connect to \S+(?: port |:)6443.*refused'
    needs:
      - {fact: {distro: hard-way}}
    cause: Nothing is listening at {{endpoint|the API server's port}}, so the service `kube-apiserver` is down. It exits on a bad flag or file, or when etcd does not answer, and its journal says which.
    zh: '{{endpoint|API server 的端口}} 上没有进程在监听，说明 kube-apiserver 服务没有运行，原因在它或 etcd 的日志里。'
    ask: ['logs:kube-apiserver', 'logs:etcd']
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/714
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/714
          repo: kelseyhightower/kubernetes-the-hard-way
          text: 'The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?'
      misses:
        - 'The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?'

  - id: control-plane-service-fails
    kind: symptom
    title: The API server does not stay up
    zh_title: API server 无法保持运行
    category: config
    match:
      - 'kube-apiserver\.service(?:: (?:Main process exited|Failed with result)| (?:failed|entered failed))|Failed to start Kubernetes API Server'
      - says: '(?:kube-)?api[ -]?server (?:service |pod |container )?(?:is |keeps? |always )?(?:not (?:start|runn|com|work)|(?:does ?n.?t|does not|won.?t|will not|can.?t|cannot|never|fail(?:s|ed|ing)? to) (?:start|come|run|stay)|crash|restart|exit|down\b|dies)|api ?server ?.{0,6}(?:启动失败|无法启动|起不来|启动不了|挂了|重启)'
      - {says: 'api-?server(?:\.service?)? ?(?:start failed|启动失败|启动报错|服务出错)|api-?server.{0,25}(?:(?:failed|fails|unable) to (?:re)?start|not (?:come back|restart))'}
      - 'kube-apiserver\[\d+\]: --(?:vmodule|watch-cache) '
    unless:
      - {fact: {product: karmada}}
    cause: kube-apiserver exits or never starts. The last lines of its log name the reason, which is often a flag, a file or etcd.
    zh: kube-apiserver 没有启动或反复退出，原因通常在它日志的最后几行。
    ask: ['logs:kube-apiserver', 'logs:etcd', 'logs:kubelet', control-plane-flags]
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/
      - https://github.com/rootsongjc/kubernetes-handbook/issues/375
    examples:
      fires:
        - source: written for this pattern
          title: kube-apiserver does not start after a reboot
          text: 'It was fine yesterday.'
      misses:
        - 'kube-apiserver is running and the pods are fine.'

  - id: apiserver-bad-encryption-key
    title: The key in the encryption configuration is malformed
    zh_title: 加密配置中的密钥格式不正确
    category: config
    confidence: certain
    match:
      - 'keys\[\d+\]\.secret: .*(?:secrets must be base64 encoded|secret is not of the expected length|Required value)|could not obtain secret for named key|encryption provider configuration.*(?:illegal base64|invalid key size)'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop, encryption-config-unusable]
    cause: >-
      kube-apiserver exits because the `secret` in its encryption provider configuration is not a base64 key of a valid
      length. Often `${ENCRYPTION_KEY}` was empty or not expanded when the file was written.
    zh: 加密配置里的 `secret` 不是合法长度的 base64 密钥，kube-apiserver 因此退出。请重新生成 32 字节的密钥。
    fix:
      - text: Generate a 32-byte key.
        zh: 生成一个 32 字节的密钥。
        command: head -c 32 /dev/urandom | base64
        where: workstation
        risk: none
      - text: >-
          Put the same key as `secret` in the file that `--encryption-provider-config` names, on every control plane
          node, and restart kube-apiserver.
        zh: 在每个控制面节点上，把同一个密钥填入 `--encryption-provider-config` 所指文件的 `secret`，然后重启 kube-apiserver。
        where: control-plane-node
        risk: outage
        warning: If Secrets were already stored under a working key, restore that key instead. A new one cannot decrypt them.
        zh_warning: 如果已有 Secret 是用某个可用的密钥存储的，请恢复那个密钥。新密钥无法解密它们。
        confirm: '`kubectl get --raw /readyz` prints `ok`.'
        zh_confirm: '`kubectl get --raw /readyz` 输出 `ok`。'
    verify:
      text: Listing Secrets should work.
      zh: 列出 Secret，应当不再报错。
      command: kubectl get secrets -A
      where: cluster
      risk: none
    ask: ['logs:kube-apiserver', control-plane-flags]
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/encrypt-data/
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/629
    examples:
      fires:
        - source: a run of kube-apiserver 1.34
          text: 'E1225 04:16:36.119283    2211 run.go:72] "command failed" err="error while parsing file: resources[0].providers[0].aescbc.keys[0].secret: Invalid value: \"REDACTED\": secrets must be base64 encoded"'
      misses:
        - '--encryption-provider-config=/var/lib/kubernetes/encryption-config.yaml'

  - id: encryption-config-unusable
    title: The encryption configuration file is missing or malformed
    zh_title: 加密配置文件不存在或格式不正确
    category: config
    match:
      - 'error (?:opening|reading|decoding|while parsing) encryption provider configuration file|encryption-config\.yaml''?: No such file'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop, control-plane-file-missing]
    cause: >-
      kube-apiserver cannot load the file that `--encryption-provider-config` names. It was not created or copied to
      this node, is not mounted into the static pod, or is not a valid EncryptionConfiguration.
    zh: '`--encryption-provider-config` 指向的文件不存在、未挂载或格式错误。'
    fix:
      - text: Check that `encryption-config.yaml` exists at that path and is not empty. A static pod also needs a hostPath volume for it.
        zh: 确认该路径下的 `encryption-config.yaml` 存在且不为空。静态 Pod 还需要为它配置 hostPath 卷。
        where: control-plane-node
        risk: none
      - text: >-
          Give it `apiVersion: apiserver.config.k8s.io/v1`, `kind: EncryptionConfiguration` and a base64 32-byte key,
          mind the indentation, and restart kube-apiserver.
        zh: '文件中应有 `apiVersion: apiserver.config.k8s.io/v1`、`kind: EncryptionConfiguration` 和一个 base64 编码的 32 字节密钥，注意缩进，然后重启 kube-apiserver。'
        where: control-plane-node
        risk: change
        warning: If Secrets were already encrypted, keep their key. A new one cannot decrypt them.
        zh_warning: 如果已有 Secret 被加密过，请沿用原来的密钥。新密钥无法解密它们。
        confirm: '`ps -o args= -C kube-apiserver` shows it running.'
        zh_confirm: '`ps -o args= -C kube-apiserver` 显示它在运行。'
    verify:
      text: Listing Secrets should work.
      zh: 列出 Secret，应当不再报错。
      command: kubectl get secrets -A
      where: cluster
      risk: none
    ask: ['logs:kube-apiserver', control-plane-flags]
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/encrypt-data/
    examples:
      fires:
        - source: a run of kube-apiserver 1.34
          text: 'E1225 05:56:42.293373   25090 run.go:72] "command failed" err="error while parsing file: error while loading file: error reading encryption provider configuration file \"nope.yaml\": open nope.yaml: no such file or directory"'
      misses:
        - '--encryption-provider-config=/var/lib/kubernetes/encryption-config.yaml'

  - id: apiserver-cannot-decrypt-secrets
    title: Stored Secrets were encrypted with a key that the API server lacks
    zh_title: 已存储的 Secret 是用 API server 没有的密钥加密的
    category: config
    match:
      - 'unable to transform key|identity transformer tried to read encrypted data|(?:Internal error occurred|secrets?\b.*): (?:no matching prefix found|invalid padding on input)'
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      Objects in etcd are encrypted under a provider or key that is not in this API server's encryption configuration.
      The key was replaced or dropped, differs between control plane nodes, or did not come along with an etcd restore.
    zh: etcd 中的数据是用另一把密钥加密的。请把旧密钥加回所有控制面节点的加密配置。
    fix:
      - text: Put the old key back, under its old name, in the `--encryption-provider-config` file of every API server, and restart them.
        zh: 在每个 API server 的 `--encryption-provider-config` 文件中以原来的名称放回旧密钥，并重启它们。
        where: control-plane-node
        risk: change
      - text: Before removing a key, rewrite all Secrets under the new one.
        zh: 移除某个密钥之前，先用新密钥重写所有 Secret。
        command: kubectl get secrets -A -o json | kubectl replace -f -
        where: cluster
        risk: change
        warning: This rewrites every Secret. Take an etcd snapshot first.
        zh_warning: 这会重写每一个 Secret。请先做 etcd 快照。
        confirm: '`kubectl get secrets -A` gives no error.'
        zh_confirm: '`kubectl get secrets -A` 不再报错。'
    references:
      - https://kubernetes.io/docs/tasks/administer-cluster/encrypt-data/
    examples:
      fires:
        - source: the kube-apiserver 1.34 binary
          text: 'unable to transform key "/registry/secrets/default/db": no matching prefix found'
      misses:
        - 'Error from server (NotFound): secrets "db" not found'

  - id: apiserver-audit-policy-unusable
    title: The audit policy cannot be loaded
    category: config
    confidence: certain
    match:
      - 'loading audit policy file: '
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop, control-plane-file-missing]
    cause: >-
      kube-apiserver cannot read or parse the file in `--audit-policy-file`. A static pod sees only mounted paths, so a
      file that exists on the host is still missing inside it.
    zh: 审计策略文件无法读取或解析。静态 Pod 需要用 hostPath 挂载该文件，且 apiVersion 应为 `audit.k8s.io/v1`。
    fix:
      - text: >-
          Add a hostPath volume and volumeMount for the policy file and the log directory (`apiServer.extraVolumes` in
          kubeadm, `extraMounts` too in kind).
      - text: 'Check that the file has `apiVersion: audit.k8s.io/v1`, `kind: Policy` and at least one rule.'
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/audit/
    examples:
      fires:
        - source: a run of kube-apiserver 1.34
          text: 'E1225 05:56:26.656426   24924 run.go:72] "command failed" err="loading audit policy file: failed to read file path \"/etc/kubernetes/audit.yaml\": open /etc/kubernetes/audit.yaml: no such file or directory"'
      misses:
        - '--audit-policy-file=/etc/kubernetes/audit.yaml'

  - id: control-plane-file-missing
    title: A file named in a control plane flag is missing
    zh_title: 控制面参数所指的文件不存在
    category: config
    match:
      - '(?:Invalid Authentication Config|invalid authori[sz]ation config|unable to load (?:server certificate|client CA file)|error reading (?:CA cert|public key) file|error reading key for service account token controller).*(?:open|stat) (?P<file>\S+): no such file'
      - '(?:"command failed" err="|Error: )(?:open|stat) (?P<file>/(?:etc/kubernetes/(?:pki|ssl)|var/lib/kubernetes|srv/kubernetes)/\S+): no such file'
      - 'kube-(?:apiserver|controller-manager|scheduler)(?:\[\d+\])?: .*(?:open|stat) (?P<file>/\S+\.(?:pem|crt|key|pub|csv|yaml|kubeconfig|conf)): no such file'
      - '(?:etcdmain|\betcd\[\d+\]): .*open (?P<file>/\S+\.(?:pem|crt|key)): no such file'
    unless:
      - 'failed to run Kubelet|failed to construct kubelet dependencies|kubelet(?:\[\d+\])?: .*client CA file'
    explains: [etcd-service-fails, etcd-not-serving, apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop, kubeconfig-not-found, kubeconfig-file-missing]
    cause: >-
      The component exits because {{file}}, which one of its flags names, does not exist where it runs. The file was not
      generated or copied to this node, has another name, or is not mounted into the container.
    zh: 组件参数指向的文件 {{file}} 不存在。请补齐该文件或修正路径；容器内还需要挂载。
    fix:
      - text: Look for it on the node.
        zh: 在节点上查找该文件。
        command: sudo ls -l {{file}}
        where: control-plane-node
        risk: none
        outcomes:
          - when: ['^ls: cannot access']
            means: The file is not on this node.
            zh: 这个节点上没有该文件。
          - when: ['^-[rwx-]{9}']
            means: The file is on the node, so the component does not see it from its container.
            zh: 节点上有该文件，说明组件在容器里看不到它。
      - text: If it is missing, repeat the step that creates and copies it, or correct or remove the flag.
        zh: 如果文件不存在，请重做生成和复制它的步骤，或者修正、去掉该参数。
        where: control-plane-node
        risk: change
        confirm: '`sudo ls -l {{file}}` finds it.'
        zh_confirm: '`sudo ls -l {{file}}` 能找到它。'
      - text: If it is there and the component runs in a container, mount its directory with a hostPath volume (`extraVolumes` in kubeadm).
        zh: 如果文件存在而组件运行在容器里，请用 hostPath 卷挂载它所在的目录（kubeadm 中是 `extraVolumes`）。
        where: control-plane-node
        risk: change
        confirm: '`sudo crictl ps` shows the component running.'
        zh_confirm: '`sudo crictl ps` 显示该组件在运行。'
    verify:
      text: The component should stay up, and the API server answer `ok`.
      zh: API server 应当返回 `ok`，该组件保持运行。
      command: kubectl get --raw /readyz
      where: cluster
      risk: none
    ask: [control-plane-flags, logs]
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
      - https://github.com/kubernetes/kubernetes/issues/23726
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/23726
          text: 'F0421 14:28:55.140493       1 server.go:410] Invalid Authentication Config: open /srv/kubernetes/basic_auth.csv: no such file or directory'
        - source: a run of kube-apiserver 1.34
          text: 'E1225 05:56:27.048575   24946 run.go:72] "command failed" err="open /etc/kubernetes/pki/ca.crt: no such file or directory"'
      misses:
        - 'open /run/flannel/subnet.env: no such file or directory'

  - id: apiserver-cannot-reach-etcd
    title: kube-apiserver cannot reach etcd
    zh_title: kube-apiserver 无法访问 etcd
    category: etcd
    match:
      - 'Unable to create storage backend|error creating storage factory: context deadline|Error creating leases: .*(?:deadline|refused)'
      - {all: ['(?:"command failed" err="|Error: |panic: )context deadline exceeded', {any: ['external host was not specified', {all: ['createTransport failed to connect.*:2379', {fact: {component: '^kube-apiserver'}}]}, {line: 'context deadline exceeded', from: '^kube-apiserver'}]}]}
    unless:
      - {fact: {product: karmada}}
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      kube-apiserver gives up about 20 seconds after starting when it cannot connect to etcd. Either etcd is down or
      restarting, or `--etcd-servers` and the etcd client certificates do not match what etcd serves.
    zh: kube-apiserver 连不上 etcd，约 20 秒后退出。请先查看 etcd 的日志，再核对 `--etcd-servers` 和 etcd 客户端证书。
    fix:
      - text: Check that etcd is running and healthy, and read why if it is not.
        zh: 确认 etcd 在运行且健康；如果不是，请查看原因。
        command: '{{logs:etcd}}'
        where: control-plane-node
        risk: none
        outcomes:
          - result: healthy
            means: etcd logs no error, so the address or the certificates between the two are in question.
            zh: etcd 的日志里没有报错，需要检查两者之间的地址或证书。
      - text: >-
          Compare `--etcd-servers` (scheme, address, port 2379) with etcd's `--listen-client-urls`, and open that port
          in any firewall between them.
        zh: 对比 `--etcd-servers`（协议、地址、2379 端口）和 etcd 的 `--listen-client-urls`，并在两者之间的防火墙中放行该端口。
        where: control-plane-node
        risk: change
        confirm: '`kubectl get nodes` answers.'
        zh_confirm: '`kubectl get nodes` 能正常返回。'
      - text: >-
          If etcd uses TLS, check that `--etcd-cafile`, `--etcd-certfile` and `--etcd-keyfile` come from etcd's CA and
          have not expired.
        zh: 如果 etcd 使用 TLS，请确认 `--etcd-cafile`、`--etcd-certfile` 和 `--etcd-keyfile` 来自 etcd 的 CA 且没有过期。
        where: control-plane-node
        risk: none
    ask: ['logs:etcd']
    references:
      - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
      - https://github.com/kubernetes/kubernetes/issues/71287
      - https://github.com/kubernetes/kubernetes/issues/96263
      - https://github.com/kubernetes/kubernetes/issues/89368
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/96263
          title: kube-apiserver exits
          text: |
            I1105 12:26:40.675445       1 server.go:625] external host was not specified, using 10.16.9.11
            Error: context deadline exceeded
      misses:
        - title: etcdctl member list fails
          text: 'Error: context deadline exceeded'

  - id: apiserver-post-start-hook-fails
    title: The API server starts, but cannot finish setting itself up
    category: etcd
    confidence: possible
    match:
      - 'PostStartHook "(?P<hook>[^"]+)" failed'
    unless:
      - {fact: {product: 'karmada'}}
    cause: >-
      kube-apiserver exits because its hook {{hook}} could not read or write its first objects. Usually etcd is too slow
      or has no quorum. The server also may fail to reach itself over loopback, or an admission webhook may block the
      writes.
    zh: API server 的启动钩子失败，通常是 etcd 太慢或不可用，也可能是回环连接或 webhook 的问题。
    fix:
      - text: Check etcd's health and disk latency, and read the errors just before this line.
        command: '{{logs:etcd}}'
    ask: ['logs:etcd', 'logs:kube-apiserver']
    references:
      - https://github.com/kubernetes/minikube/blob/v0.25.0/vendor/k8s.io/apiserver/pkg/server/hooks.go
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/blob/v0.25.0/vendor/k8s.io/apiserver/pkg/server/hooks.go
          text: 'PostStartHook "rbac/bootstrap-roles" failed: timed out waiting for the condition'
      misses:
        - '[+]poststarthook/rbac/bootstrap-roles ok'
