patterns:
  - id: hard-way-health-proxy-502
    kind: symptom
    title: nginx's health check cannot reach the API server
    zh_title: nginx 的健康检查无法访问 API server
    category: config
    match:
      - all:
          - any: ['502 Bad Gateway', {says: '502 Bad Gateway'}]
          - any: ['127\.0\.0\.1/healthz', {says: '127\.0\.0\.1/healthz'}, {all: [{fact: {project: hard-way}}, {says: 'health|nginx|controller'}]}]
    unless:
      - pattern: http-proxy-in-the-way
    cause: >-
      nginx works, and only passes `/healthz` to 127.0.0.1:6443. The 502 means that kube-apiserver is not running on this
      controller, often because of a badly pasted `encryption-config.yaml`, a missing certificate or an unreachable etcd.
    zh: nginx 只是把 /healthz 转发到本机 6443，502 说明 kube-apiserver 没有运行，原因在它的日志里。
    ask: [unit-journal, etcd-member-status]
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/466
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/379
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/379
          text: |-
            root@controller-2:~# curl -H "Host: kubernetes.default.svc.cluster.local" -i http://127.0.0.1/healthz
            HTTP/1.1 502 Bad Gateway
      misses:
        - My ingress answers with 502 Bad Gateway.

  - id: hard-way-cloud-image-retired
    title: Google Cloud does not have that image family
    category: config
    match:
      - 'The resource ''projects/[^'']+/(?:images/family|imageFamilyViews)/(?P<family>[\w-]+)'' was not found|could not find image or family'
    cause: >-
      The image family {{family|in the guide}} has been withdrawn, as happens when the OS release reaches its end of life.
      If the path names your own project, `--image-project` was lost from the command instead.
    zh: 该镜像系列已下线，或命令中漏了 --image-project。请改用仍在提供的镜像系列。
    fix:
      - text: Pick a family that is still offered, and pass it as `--image-family` together with its `--image-project`.
        command: gcloud compute images list | grep ubuntu
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/514
      - https://github.com/ine-labs/GCPGoat/issues/12
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/514
          text: "ERROR: (gcloud.compute.instances.create) HTTPError 404: The resource 'projects/ubuntu-os-cloud/zones/asia-northeast3-a/imageFamilyViews/ubuntu-2004-lts' was not found"
      misses:
        - --image-family ubuntu-2004-lts

  - id: hard-way-gcloud-wrong-place
    title: gcloud has no region or no rights where it was run
    category: config
    match:
      - '\(gcloud\.compute\.\S+\) (?:argument --(?:region|zone): expected one argument|Underspecified resource)|Invalid value for field ''region'': .*Unknown region'
      - 'The resource ''projects/\S+/regions/\S+/(?:addresses|subnetworks)/kubernetes\S*'' was not found'
      - all: ['ERROR: \(gcloud\.compute', 'Insufficient Permission|insufficient authentication scopes']
    cause: >-
      The guide's `gcloud` commands rely on the default region and zone, and on your own login. The region is unset, is a
      zone's name or differs from the one where the resource was made, or the command ran on a controller or worker.
    zh: gcloud 没有设置正确的默认区域，或命令是在虚拟机里执行的。请回到创建实例的机器，设置 region 和 zone 后重试。
    fix:
      - text: Log out of the instance, and run it on the machine from which you created the instances.
      - text: Check `region` and `zone`, and set them with `gcloud config set compute/region REGION` and `compute/zone`.
        command: gcloud config list
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/497
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/327
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/164
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/497
          text: 'ERROR: (gcloud.compute.addresses.describe) argument --region: expected one argument'
      misses:
        - gcloud config set compute/region us-west1

  - id: hard-way-openssl-too-old
    title: The guide's certificate commands need OpenSSL 3
    category: version
    confidence: certain
    match:
      - '(?:Unrecognized flag|unknown option):? -?(?:section|copy_extensions|noenc)\b'
    cause: This OpenSSL or LibreSSL lacks `-section`, `-copy_extensions` or `-noenc`. The guide is written for Debian 12, which has OpenSSL 3.
    zh: 教程使用的 -section、-copy_extensions 需要 OpenSSL 3。请在 Debian 12 等系统上重新生成证书。
    fix:
      - text: >-
          Make the certificates again with OpenSSL 3. Do not just drop the flags: the certificates would lack their
          subjects and SANs.
        command: openssl version
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/814
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/814
          text: 'x509: Unrecognized flag copy_extensions'
      misses:
        - -copy_extensions copyall

  - id: openssl-san-malformed
    title: An IP entry among the certificate's SANs is empty or no IP address
    category: certificate
    match:
      - 'a2i_GENERAL_NAME:bad ip address|X509V3_parse_list:invalid null value'
    cause: An `IP` entry in `subjectAltName` holds a host name, or is empty because a shell variable was not set.
    zh: subjectAltName 中的 IP 项为空或写成了主机名。请检查变量，主机名应写在 DNS 项中。
    fix:
      - text: Read the `value=` in the error. Set the variable, list host names as `DNS` entries, and make the certificate again.
    references:
      - https://github.com/kubernetes/kubernetes/issues/30367
      - https://github.com/apprenda/kubernetes-ovn-heterogeneous-cluster/issues/17
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/30367
          text: '140422639826584:error:220A4076:X509 V3 routines:a2i_GENERAL_NAME:bad ip address:v3_alt.c:476:value=closetsrv1.local'
      misses:
        - subjectAltName = @alt_names

  - id: hard-way-encryption-template-missing
    title: This checkout of the guide lacks configs/encryption-config.yaml
    category: config
    match:
      - 'configs/encryption-config\.yaml:? No such file'
      - says: 'configs/encryption-config\.yaml.{0,40}(?:missing|not (?:exist|present|found)|n.t exist)|(?:missing|not present|\bno\b).{0,40}configs/encryption-config\.yaml|^No encryption-config\.yaml'
    explains: [file-not-there]
    cause: The template was missing from the repository for a time in 2024, so `envsubst` has nothing to read.
    zh: 教程仓库曾一度缺少该模板文件。请更新仓库后重新生成 encryption-config.yaml。
    fix:
      - text: Update the checkout, export `ENCRYPTION_KEY`, run `envsubst` again, and copy the result to the server.
        command: git pull
    ask: [what-happened]
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/768
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/787
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/768
          text: configs/encryption-config.yaml is missing
      misses:
        - envsubst < configs/encryption-config.yaml

  - id: hard-way-file-not-on-this-machine
    title: A lab's file is not on the machine where the step was run
    category: config
    fallback: true
    match:
      - '(?:cp|mv|scp): (?:cannot stat|stat local) [''"]?(?P<file>[\w.-]+\.(?:pem|crt|key|kubeconfig|yaml|service))[''"]?: No such file'
      - 'Can.t open \W?(?P<file>[\w.-]+\.(?:crt|key|pem|csr|cnf|conf))\W? for reading, No such file'
      - 'Could not open file or uri for loading .{0,30} from (?P<file>[\w.-]+\.(?:crt|key|pem))'
    needs:
      - any: [{fact: {project: hard-way}}, {fact: {distro: hard-way}}]
    explains: [file-not-there]
    cause: >-
      Each lab makes files on one machine and copies them to the others, where a later step moves them. {{file}} was not
      made or copied, has already been moved by an earlier run of this step, or this is the wrong machine or directory.
    zh: 该文件没有生成或分发、已被上一次执行移走，或命令是在错误的机器上执行的。
    fix:
      - text: See whether it is already in place.
        command: sudo find ~ /var/lib/kube* /etc/etcd -name {{file}}
      - text: If not, repeat the lab that makes it, with its `scp` step, and read that step's errors.
    references:
      - https://github.com/mmumshad/kubernetes-the-hard-way/issues/218
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/860
      - https://github.com/mmumshad/kubernetes-the-hard-way/issues/271
      - https://github.com/mmumshad/kubernetes-the-hard-way/pull/359
    examples:
      fires:
        - source: https://github.com/mmumshad/kubernetes-the-hard-way/pull/268
          repo: mmumshad/kubernetes-the-hard-way
          text: "cp: cannot stat 'encryption-config.yaml': No such file or directory"
      misses:
        - "cp: cannot stat 'app.yaml': No such file or directory"

  - id: hard-way-ssh-key-not-distributed
    title: The other machines do not have this machine's SSH key
    category: host
    fallback: true
    match:
      - 'Permission denied \(publickey'
      - says: 'Permission denied \(publickey'
    needs:
      - any: [{fact: {project: hard-way}}, {fact: {distro: hard-way}}]
    cause: The labs copy files with `scp` from one machine, whose public key must be on all the others, and on itself.
    zh: 执行 scp 的机器的公钥没有分发到其他节点。请先完成教程中的 SSH 密钥步骤。
    fix:
      - text: >-
          Repeat the guide's SSH step: add that machine's public key to `~/.ssh/authorized_keys` of the right user on every
          node. Then run the `scp` loop from the same machine and user.
    ask: [what-happened]
    references:
      - https://github.com/mmumshad/kubernetes-the-hard-way/issues/165
    examples:
      fires:
        - source: https://github.com/mmumshad/kubernetes-the-hard-way/issues/165
          repo: mmumshad/kubernetes-the-hard-way
          text: Error Permission denied (publickey) on master-1 created by vagrant
      misses:
        - 'git@github.com: Permission denied (publickey).'

  - id: hard-way-workers-not-listed
    kind: symptom
    title: The workers of a hand-built cluster do not register
    zh_title: 手工搭建的集群中 worker 没有注册
    category: config
    fallback: true
    match:
      - passage: 'kubectl get (?:nodes?|no|csr)\b[^$#]{0,50}No resources found'
      - says: 'get (?:nodes?|csr).{0,60}(?:no resources? found|returns? nothing|is empty)|(?:not|n.t) (?:see|get) (?:my |the |any )?(?:worker|csr)|(?:worker|node)s? (?:\w+ ){0,2}(?:not|n.t) (?:show|appear|regist|listed)'
    needs:
      - any: [{fact: {project: 'hard.?way'}}, {fact: {distro: 'hard.?way'}}, {says: 'hard.way|jumpbox|二进制'}]
    cause: >-
      A node appears only when its kubelet registers. The kubelet may be exiting on swap or a removed flag, fail to reach the
      address in its kubeconfig, or be refused because of its token or a certificate that is not for `system:node:HOSTNAME`.
    zh: 节点要等 kubelet 注册后才会出现。kubelet 可能已退出、连不上 API server，或其证书、token 被拒绝。
    ask: ['logs:kubelet', kubelet-flags, kubernetes-version]
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/944
      - https://github.com/mmumshad/kubernetes-the-hard-way/issues/301
      - https://github.com/mmumshad/kubernetes-the-hard-way/issues/224
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/944
          repo: kelseyhightower/kubernetes-the-hard-way
          text: 'i completed the last step but i do not see my worker nodes when I run this on my jumpbox:'
      misses:
        - I do not see my worker nodes in EKS.

  - id: api-load-balancer-drops-connection
    title: The load balancer may have no working API server behind it
    category: network
    confidence: possible
    fallback: true
    match:
      - 'SSL_ERROR_SYSCALL in connection to \S+:6443'
      - says: 'SSL_ERROR_SYSCALL in connection to \S+:6443'
    cause: >-
      The connection was accepted and closed before TLS began, so no certificate is at fault. A TCP load balancer does that
      when its backends are down or have the wrong addresses. A proxy on the way looks the same.
    zh: 连接在 TLS 握手前被关闭，通常是负载均衡后面没有可用的 API server，或经过了代理。
    fix:
      - text: On each controller, run `curl -k https://127.0.0.1:6443/version`. If that answers, check the load balancer's backends and health check, and `https_proxy` in your shell.
    ask: ['logs:kube-apiserver', control-plane-flags]
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/393
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/393
          text: 'curl: (35) LibreSSL SSL_connect: SSL_ERROR_SYSCALL in connection to $KUBERNETES_PUBLIC_ADDRESS:6443'
      misses:
        - 'curl: (35) LibreSSL SSL_connect: SSL_ERROR_SYSCALL in connection to github.com:443'

  - id: hard-way-dns-manifest-gone
    title: The guide's CoreDNS manifest is no longer at that address
    category: config
    match:
      - 'unable to read URL "https://storage\.googleapis\.com/kubernetes-the-hard-way/'
      - all:
          - any: ['storage\.googleapis\.com/kubernetes-the-hard-way/', {says: 'storage\.googleapis\.com/kubernetes-the-hard-way/|coredns[\w.-]*\.yaml'}]
          - any: ['<Code>(?:AccessDenied|NoSuch)', {says: '\b40[34]\b|access denied|yaml.{0,20}(?:not found|missing|not available|inaccessible)'}]
          - any: ['kubernetes-the-hard-way', {says: 'hard.way'}, {fact: {project: 'hard.?way'}}]
    explains: [manifest-url-gone]
    cause: The bucket that older editions and forks of the guide link to no longer serves the file. Nothing is wrong with your cluster. The current edition has no DNS lab.
    zh: 旧版教程引用的存储桶已不再提供该文件，与集群无关。请使用仓库中 deployments 目录下的清单。
    fix:
      - text: Apply `deployments/coredns-1.7.0.yaml` from the guide's repository, as of its tag 1.18.6. Its Service address, 10.32.0.10, must equal the kubelets' `clusterDNS`.
    ask: [what-happened]
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/737
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/744
      - https://github.com/prabhatsharma/kubernetes-the-hard-way-aws/issues/41
    examples:
      fires:
        - source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/744
          text: 'error: unable to read URL "https://storage.googleapis.com/kubernetes-the-hard-way/coredns-1.8.yaml", server reported 403 Forbidden, status code=403'
      misses:
        - kubectl apply -f https://storage.googleapis.com/kubernetes-the-hard-way/coredns-1.8.yaml
