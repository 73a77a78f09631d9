patterns:
  - id: service-range-changed
    title: Services hold addresses from an earlier Service range
    zh_title: Service 还在使用之前网段的地址
    category: config
    match:
      - 'the cluster IP \S+(?: \S+)? for service \S+ is not within (?:the|any) service CIDR'
    cause: >-
      `--service-cluster-ip-range` was changed, or differs between API servers, and Services in etcd keep the cluster
      IPs that they were given before.
    zh: '`--service-cluster-ip-range` 被修改或各 API server 不一致，已有 Service 仍使用旧地址。请改回，或重建这些 Service。'
    fix:
      - text: >-
          Use the same range on all API servers and controller managers. Going back to the old range is the simplest
          cure.
        zh: 所有 API server 和 controller manager 要使用相同的网段。改回旧网段是最简单的办法。
        where: control-plane-node
        risk: change
      - text: >-
          To keep the new range, recreate each Service that the log names, including `kubernetes` and cluster DNS. Add
          the range's first address to the API server's certificate, update the kubelets' `clusterDNS`, and restart the
          pods.
        zh: 要保留新网段，请重建日志中提到的每个 Service，包括 `kubernetes` 和集群 DNS。把网段的第一个地址加入 API server 的证书，更新 kubelet 的 `clusterDNS`，并重启 Pod。
        where: cluster
        risk: outage
        warning: Each Service is unreachable until its clients use the new address.
        zh_warning: 在客户端改用新地址之前，每个 Service 都无法访问。
        confirm: '`kubectl get services -A` shows only addresses of the new range.'
        zh_confirm: '`kubectl get services -A` 只显示新网段的地址。'
      - text: 'If the range never changed and this is 1.17.0, upgrade: that release miscounts large ranges.'
        zh: 如果网段从未改过且版本是 1.17.0，请升级：该版本对大网段的计算有误。
        when: [{any: ['1\.17\.0', {says: '1\.17'}]}]
        where: control-plane-node
        risk: change
    references:
      - https://github.com/k3s-io/k3s/issues/3489
      - https://github.com/kubernetes/kubernetes/issues/86497
      - https://github.com/kubernetes/kubernetes/issues/12289
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/12289
          text: 'kube-apiserver[1723]: E0805 17:16:38.150204    1723 repair.go:122] the cluster IP 10.51.0.1 for service kubernetes/default is not within the service CIDR 10.52.0.0/16; please recreate'
      misses:
        - 'The Service has no cluster IP.'

  - id: audit-log-stays-empty
    title: The API server writes no audit events where you look
    category: config
    fallback: true
    match:
      - 'No audit policy file provided, no events will be recorded'
      - {all: [{says: 'audit.?logs?(?: files?)?.{0,25}(?:(?:not|n.t) (?:being )?(?:generated|written|created|working)|(?:is|are|remains?|stays?) empty|missing)|(?:can.?t|cannot|don.t) (?:see|find) (?:any |the )?audit.?logs?|审计日志.{0,8}(?:为空|没有|未生成|不生效)'}, {any: ['api-?server|kubeadm', {says: 'api-?server|kubeadm|kubernetes'}]}]}
    cause: >-
      Auditing needs both `--audit-policy-file` and a backend such as `--audit-log-path`. Without a policy nothing is
      recorded. In a static pod the log also stays inside the container unless its directory is mounted from the host.
    zh: 审计需要同时设置 `--audit-policy-file` 和 `--audit-log-path`，静态 Pod 还要挂载策略文件和日志目录。
    fix:
      - text: Set both flags, with a policy whose rules match the requests at a level other than `None`.
      - text: >-
          Mount the policy file and a writable log directory into the kube-apiserver pod (`apiServer.extraVolumes` in
          kubeadm), on every control plane node.
    ask: [control-plane-flags]
    references:
      - https://github.com/oracle/terraform-kubernetes-installer/issues/177
      - https://github.com/kubernetes/kops/issues/4368
      - https://github.com/kubernetes/kubernetes/pull/52071
      - https://github.com/kubernetes/kubernetes/issues/66861
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/66861
          title: 'Kubernetes audit log not generated'
          text: '/var/log/kubernetes/audit remains empty even with new pods / deployments generated.'
      misses:
        - 'The kube-apiserver audit log is too large.'

  - id: garbage-collector-not-synced
    title: The garbage collector is stuck on a resource that it cannot list
    category: crd
    fallback: true
    match:
      - 'unable to sync caches for garbage collector|timed out waiting for dependency graph builder sync'
    explains: [dependents-outlive-owner]
    cause: >-
      The controller manager's garbage collector waits until it can list every resource type. One that fails, typically
      a CRD with a broken conversion webhook or an unhealthy aggregated API, stops all cascading deletion, so
      ReplicaSets and pods outlive their owners.
    zh: 垃圾回收器要能 list 所有资源类型才会工作。请在 kube-controller-manager 日志中找出失败的资源，修复其 conversion webhook 或聚合 API。
    fix:
      - text: Find the resource in the `Failed to list` or `Failed to watch` lines of the leading controller manager.
        command: '{{logs:kube-controller-manager}}'
      - text: Repair that CRD's conversion webhook or that APIService, then restart the controller manager.
      - text: Calico 3.26.0 is known to cause this. Move to another Calico release.
        when: [{any: ['calico', {says: 'calico'}]}]
    references:
      - https://github.com/kubernetes/kubernetes/issues/127105
      - https://github.com/kubernetes/kubernetes/pull/125796
      - https://github.com/projectcalico/calico/issues/7777
    examples:
      fires:
        - source: https://github.com/projectcalico/calico/issues/7777
          text: 'E0609 18:53:17.630149       1 shared_informer.go:255] unable to sync caches for garbage collector'
      misses:
        - 'I0505 11:47:16.671318       1 shared_informer.go:247] Caches are synced for garbage collector'

  - id: dependents-outlive-owner
    title: Pods stay after their owner is deleted
    category: crd
    confidence: possible
    match:
      - {says: '(?:pods?|replica ?sets?) (?:are |is |were )?(?:not |n.t |never )(?:being )?(?:deleted|removed|cleaned up) (?:after|when) (?:the |a |I )?(?:delet\w+ (?:the |a )?(?:deployment|job)|(?:deployment|job) (?:is|was|has been) deleted)|删除 ?deployment ?后.{0,12}pod.{0,8}(?:没有?被?删|还在|仍然)'}
    unless:
      - {fact: {product: 'karmada'}}
    cause: >-
      The garbage collector in kube-controller-manager deletes dependents. It may be down or stuck on a resource that it
      cannot list, or the owner was deleted with the orphan policy.
    zh: 级联删除由 kube-controller-manager 的垃圾回收器完成；它可能未运行或被卡住，也可能删除时使用了 orphan 策略。
    fix:
      - text: >-
          Check whether the pods still have `ownerReferences`. If so, look for `garbage collector` in the controller
          manager's log.
    ask: ['logs:kube-controller-manager']
    references:
      - https://github.com/kubernetes/kubernetes/issues/94293
      - https://github.com/kubernetes/kubernetes/issues/118753
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/118753
          text: 'Replicaset and Pods not deleted after Deployment has been deleted'
      misses:
        - 'Pods are not created after the Deployment is applied.'

  - id: apiserver-memory-grows
    title: The API server uses much memory
    category: resources
    confidence: possible
    match:
      - {says: 'api-?server.{0,30}(?:\bOOM|out of memory|(?:high|too much|huge|excessive) memory|memory (?:usage |consumption )?(?:is |keeps )?(?:too |very )?(?:high|grow|spik|increas))|api-?server.{0,10}内存.{0,8}(?:高|涨|大)'}
    unless:
      - {fact: {product: 'karmada'}}
    cause: >-
      The API server's memory follows the number and size of stored objects, and peaks when clients list large
      collections without paging.
    zh: API server 的内存随对象数量和大小增长，不分页的大量 list 请求会造成峰值。
    fix:
      - text: >-
          Find the largest collections, and in the audit log the clients that list them. Remove unneeded objects, and
          make those clients page or watch.
    ask: ['logs:kube-apiserver', node-usage]
    references:
      - https://github.com/kubernetes/kubernetes/issues/98423
      - https://github.com/kubernetes/kubernetes/issues/82633
    examples:
      fires:
        - 'kube-apiserver gets OOM killed whenever our operator restarts.'
      misses:
        - 'My pod is OOM killed.'
