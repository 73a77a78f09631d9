patterns:
  - id: static-pod-change-not-applied
    title: A static pod keeps its old configuration
    zh_title: 静态 Pod 仍在使用旧配置
    category: config
    fallback: true
    match:
      - says: '(?:api ?server|scheduler|controller-manager|static pod|kubelet).{0,30}(?:ignores|(?:not|n.t) (?:pick\w* up|updat\w+|appl\w+|us\w+)).{0,30}(?:manifest changes|changed (?:config|manifest)|(?:latest|new) (?:config|manifest))|(?:edit|chang|modif|updat)\w* .{0,50}(?:kubernetes/manifests|kube-apiserver\.yaml).{0,160}(?:no effect|not (?:tak\w+ effect|applied|picked up|reflected)|n.t (?:take effect|applied))|kube-apiserver\.yaml.{0,30}不生效'
    unless:
      - fact:
          product: karmada
    cause: >-
      The kubelet runs control-plane pods from every file in `/etc/kubernetes/manifests`, so a backup copy there
      can win over the file you edited. `kubectl` sees only a mirror pod, and editing or deleting that restarts
      nothing.
    zh: kubelet 读取 manifests 目录下所有文件，备份文件会覆盖修改；kubectl 删除镜像 pod 不会重启容器。请移走备份，并将清单移出再移回。
    fix:
      - text: Move backup and editor files out of the folder.
        zh: 把备份文件和编辑器的临时文件移出该目录。
        command: ls -la /etc/kubernetes/manifests
        where: failing-node
        risk: change
      - text: >-
          To restart the pod, move its manifest out of the folder, wait until the container is gone, and move
          it back.
        zh: 要重启该 Pod，请把它的 manifest 移出目录，等容器消失后再移回来。
        where: failing-node
        risk: outage
        warning: The component is down on that node meanwhile.
        zh_warning: 期间该节点上的这个组件不可用。
        confirm: '`sudo crictl ps` shows a new container.'
        zh_confirm: '`sudo crictl ps` 显示新的容器。'
    ask: [control-plane-containers, 'logs:kubelet']
    references:
      - https://github.com/kubernetes/kubeadm/issues/2763
      - https://github.com/kubernetes/kubernetes/issues/128524
    examples:
      fires:
        - I edited /etc/kubernetes/manifests/kube-apiserver.yaml to add a flag but it has no effect.
      misses:
        - I edited kube-apiserver.yaml and now the API server crashes.

  - id: cloud-provider-aws-cluster-tag
    title: The EC2 instances lack the cluster tag
    category: config
    match:
      - 'AWS cloud failed to find ClusterID|no ClusterID Found|ClusterID tags did not match|Tag "KubernetesCluster" nor "kubernetes.io/cluster/\.\.\." not found'
    explains:
      - kubelet-exits
      - pod-crash-loop
      - controller-manager-or-scheduler-down
    cause: >-
      The AWS cloud provider learns its ClusterID from a `kubernetes.io/cluster/NAME` tag on the instance. The
      tag is missing, or there are tags for two clusters.
    zh: EC2 实例缺少或有冲突的 kubernetes.io/cluster/NAME 标签。请为实例、子网和安全组打上标签。
    fix:
      - text: >-
          Tag every instance (in its launch template or Auto Scaling group too), the subnets and one security
          group with `kubernetes.io/cluster/NAME=owned`, for one name only. Then restart the component.
    references:
      - https://github.com/kubernetes/kubernetes/issues/53538
      - https://github.com/rancher/rancher/issues/17240
      - https://github.com/rancher-archives/rke/issues/1350
    examples:
      fires:
        - source: https://github.com/rancher-archives/rke/issues/1350
          text: 'F0520 14:52:30.359874   32443 server.go:261] failed to run Kubelet: could not init cloud provider "aws": AWS cloud failed to find ClusterID'
      misses:
        - 'I0623 21:53:50.266641       1 tags.go:79] AWS cloud filtering on ClusterID: default'

  - id: kubectl-finds-no-built-in-types
    title: kubectl cannot discover the built-in resource types
    category: kubeconfig
    fallback: true
    match:
      - 'the server doesn.t have a resource type "(?:pods?|nodes?|services?|svc|namespaces?)"'
    unless:
      - fact:
          product: karmada
      - unexpected EOF
    cause: >-
      Every cluster has this type, so kubectl's discovery request failed. The kubeconfig is missing or stale and
      another program answers on that address, its credentials are refused, or kubectl is many versions away from
      the server.
    zh: 内置资源不可能缺失，是 discovery 失败：kubeconfig 缺失或过期、凭据被拒，或 kubectl 版本相差过大。
    fix:
      - text: See which server is asked and what it answers.
        command: kubectl get nodes -v=6
      - text: >-
          Point `KUBECONFIG` at this cluster's current file (`/etc/kubernetes/admin.conf` with kubeadm), and use
          a kubectl within one minor version of the server.
    references:
      - https://github.com/kubernetes/kubectl/issues/781
      - https://github.com/kubernetes/kubernetes/issues/52636
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/52636
          text: the server doesn't have a resource type "nodes"
      misses:
        - 'error: the server doesn''t have a resource type "nods"'

  - id: static-pod-file-not-mounted
    title: A file named in a new flag may not be mounted into the static pod
    category: config
    fallback: true
    match:
      - {all: ['^- (?P<flag>--(?:audit-policy-file|oidc-ca-file|encryption-provider-config|token-auth-file|basic-auth-file|admission-control-config-file|auth\w+-(?:token-)?webhook-config-file|authentication-config))=(?P<file>/\S+)', {any: [{says: '(?:after|when|as soon as|once) (?:I )?(?:add|enabl|configur|updat|edit)'}]}, {any: [{pattern: control-plane-service-fails}, {pattern: apiserver-refuses-connections}, {says: 'api-?server fails'}]}]}
    unless:
      - 'mountPath|extraVolumes'
      - '--(?:audit-policy-file|oidc-ca-file|encryption-provider-config|token-auth-file|basic-auth-file)=/etc/(?:kubernetes/pki|ssl/certs)/'
      - {fact: {product: 'karmada'}}
    explains: [apiserver-refuses-connections, control-plane-service-fails, pod-crash-loop]
    cause: >-
      kube-apiserver runs in a container that sees only the folders mounted into it, under kubeadm mainly
      `/etc/kubernetes/pki`. {{file}} is outside them, so the server most likely exits because it cannot open the file
      in {{flag}}.
    zh: kube-apiserver 运行在容器中，新参数引用的文件没有挂载进去。请添加 hostPath volume 和 volumeMount。
    fix:
      - text: Confirm it in the exited container's log.
        command: '{{logs:kube-apiserver}}'
      - text: >-
          Add a hostPath volume and a volumeMount for the file's folder, and for any log path, to the manifest
          (`apiServer.extraVolumes` in kubeadm's configuration).
    ask: [control-plane-containers, 'logs:kubelet']
    references:
      - https://github.com/kubernetes/kubernetes/issues/64206
      - https://github.com/kubernetes/kops/issues/15489
      - https://kubernetes.io/docs/tasks/debug/debug-cluster/audit/
      - https://github.com/kubernetes/website/issues/9760
    examples:
      fires:
        - source: https://github.com/kubernetes/website/issues/9760
          text: |
            kube-apiserver fails when enabling audit logging
                - --audit-policy-file=/home/user/min-audit.yaml
      misses:
        - '    - --audit-policy-file=/home/user/min-audit.yaml'
