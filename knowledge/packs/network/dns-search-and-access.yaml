patterns:
  - id: dns-search-domain-captures-names
    title: A search domain answers for outside names
    category: dns
    match:
      - all:
          - any:
              - ndots:5
              - says: 'ndots|search domain'
          - says: '(?:wrong|incorrect|same) (?:ip|address|result)|wildcard (?:dns|cname|record|domain)|remov\w+ .{0,12}ndots|ndots.{0,20}(?:breaks|cause)'
      - all:
          - says: '(?:resolv\w+|lookups?|\bDNS|endpoints?|domains?|names?)\b.{0,60}\b(?:(?:my|our) (?:own |NAT\S* |public |external |WAN |home |router''?s? |ingress\S* )+(?:IP|address)|(?:the |a )?(?:wrong|incorrect) (?:IP|answer|address))|解析(?:到|成)了?.{0,6}(?:错误|同一个)'
          - says: '\b(?:every|all|any) (?:\w+ )?(?:endpoint|domain|name|host|lookup)|(?:external|outside|public|internet) (?:domain|name|host)|let.?s ?encrypt|github\.com|google\.com|外[部网]域名'
          - says: '\bpods?\b|\bcluster\b|\bk[38]s\b|kubernetes'
      - 'certificate is valid for (?:ingress\.local|\S+\.traefik\.default), not (?:acme\S*\.letsencrypt\.org|(?:api\.)?github\.com|\S+\.(?:googleapis|amazonaws|cloudflare)\.com)'
    unless:
      - fact:
          product: karmada
      - pattern: acme-server-name-captured
    explains:
      - cluster-dns-failing
      - no-route-to-host
      - connection-times-out
      - connection-refused
      - tls-name-not-in-certificate
      - certificate-not-issued
      - dns-public-name-leads-elsewhere
    cause: >-
      Pods have `ndots:5` and inherit the node's search domains, so an outside name is first tried with each of
      them appended. A domain with a wildcard record, or one that gives an empty answer, ends the search before
      the real name is asked. Every outside name then leads to the same address, often your own router or ingress.
    zh: ndots:5 使外部域名先拼接节点的 search 域；泛解析会返回错误地址。请去掉该 search 域或调低 ndots。
    fix:
      - text: Look the name up with a trailing dot. If that works, a search domain is the cause.
      - text: >-
          Remove that domain from the node's `resolv.conf` (or the kubelet's `resolvConf` file) and recreate the
          pods, or lower `ndots` in the pod's `dnsConfig`.
    ask: [pod-dns-lookup]
    references:
      - https://github.com/kubernetes/kubernetes/issues/49113
      - https://github.com/kubernetes/kubernetes/issues/25861
      - https://github.com/kubernetes/kubernetes/issues/64924
      - https://github.com/openshift/origin/issues/17316
      - https://github.com/cert-manager/cert-manager/issues/641
      - https://github.com/cert-manager/cert-manager/issues/3767
    examples:
      fires:
        - Every outside name resolves to the wrong IP in my pods, and a search domain is appended.
        - 'In my pods all external domains resolve to my own public IP.'
      misses:
        - 'My domain resolves to my public IP, but the cluster does not answer.'
        - |-
          nameserver 10.96.0.10
          options ndots:5

  - id: coredns-may-not-list-endpoint-slices
    title: CoreDNS's role lacks EndpointSlices
    category: auth
    confidence: certain
    match:
      - 'endpointslices\.discovery\.k8s\.io is forbidden: User "system:serviceaccount:kube-system:(?:core|kube-)dns'
      - all:
          - 'EndpointSlice: unknown \(get endpointslices|endpointslices\.discovery\.k8s\.io is forbidden: User "system:serviceaccount:kube-system:default'
          - says: coredns
    explains: [rbac-service-account-forbidden, coredns-waiting-for-api, cluster-dns-failing, probe-failing]
    cause: >-
      Newer CoreDNS, as from 1.8.3, watches EndpointSlices. The image was upgraded without its RBAC ClusterRole, so it
      never syncs and Service names do not resolve.
    zh: 新版 CoreDNS 需要 endpointslices 的 list/watch 权限。请补到 system:coredns 这个 ClusterRole 里。
    fix:
      - text: Add a rule with `list` and `watch` on `endpointslices` in the API group `discovery.k8s.io`.
        command: '{{kubectl_host}} edit clusterrole system:coredns'
    ask: ['logs:coredns']
    references:
      - https://github.com/coredns/coredns/issues/5495
      - https://github.com/coredns/helm/issues/9
      - https://github.com/coredns/coredns/issues/4489
    examples:
      fires:
        - source: https://github.com/coredns/coredns/issues/5495
          text: 'Failed to watch *v1.EndpointSlice: failed to list *v1.EndpointSlice: endpointslices.discovery.k8s.io is forbidden: User "system:serviceaccount:kube-system:coredns" cannot list resource "endpointslices" in API group "discovery.k8s.io" at the cluster scope'
      misses:
        - 'endpointslices.discovery.k8s.io is forbidden: User "system:serviceaccount:shop:web" cannot list resource "endpointslices"'

  - id: dns-public-name-leads-elsewhere
    title: A public service's name may resolve to another server
    category: dns
    match:
      - 'https://acme[\w-]*\.api\.letsencrypt\.org/directory"?: (?:dial tcp ?\d\S*:443: (?:connect|getsockopt): connection refused|remote error: tls: (?:internal error|unrecognized name|handshake failure))'
    fallback: true
    explains: [no-route-to-host, connection-refused, tls-name-not-in-certificate, tls-certificate-rejected-by-peer, certificate-not-issued]
    cause: >-
      Let's Encrypt does not refuse connections or handshakes, so the pod is talking to some other
      server. Usually the node has a DNS search domain with a wildcard record, which pods try first (`ndots:5`).
    zh: Pod 连到的不是 Let's Encrypt，多因节点的 search 域有泛解析。请去掉该 search 域或调低 ndots。
    fix:
      - text: From a pod, compare the lookups of `acme-v02.api.letsencrypt.org` with and without a trailing dot.
      - text: >-
          If they differ, remove the `search` domain from the node's `resolv.conf` and recreate the pod, or set `ndots`
          to 1 in its `dnsConfig`. Otherwise look for a firewall or proxy that takes outgoing HTTPS.
    references:
      - https://github.com/cert-manager/cert-manager/issues/641
      - https://github.com/cert-manager/cert-manager/issues/3394
      - https://github.com/cert-manager/cert-manager/issues/6423
    examples:
      fires:
        - source: https://github.com/cert-manager/cert-manager/issues/3394
          text: 'Failed to verify ACME account: Get "https://acme-staging-v02.api.letsencrypt.org/directory": dial tcp 203.0.113.7:443: connect: connection refused'
      misses:
        - 'Failed to verify ACME account: Get https://acme-v02.api.letsencrypt.org/directory: dial tcp: i/o timeout'

  - id: coredns-upstream-answer-too-large
    title: The upstream DNS server sends answers that CoreDNS cannot read
    category: dns
    match:
      - 'plugin/errors: .*dns: (?:overflow unpacking|overflowing header size|buffer size too small)'
    explains: [cluster-dns-failing, name-does-not-resolve, resolver-does-not-answer]
    cause: >-
      The upstream, often a home router or Docker Desktop's resolver, sends a UDP answer larger than the size asked for
      without marking it truncated. Only names with long answers fail.
    zh: 上游 DNS 返回了超长的 UDP 应答，CoreDNS 无法解析。请更换上游、启用 force_tcp 或升级 CoreDNS。
    fix:
      - text: Upgrade CoreDNS to 1.11.3 or later, or in the Corefile give `forward` another upstream or the `force_tcp` option.
        command: '{{kubectl_host}} edit configmap coredns -n kube-system'
    references:
      - https://github.com/coredns/coredns/issues/3305
      - https://github.com/coredns/coredns/issues/3941
      - https://github.com/docker/for-mac/issues/7088
      - https://github.com/coredns/coredns/blob/master/notes/coredns-1.11.3.md
    examples:
      fires:
        - source: https://github.com/docker/for-mac/issues/7088
          text: '[ERROR] plugin/errors: 2 checkip.amazonaws.com. A: dns: buffer size too small.'
      misses:
        - '[INFO] 10.244.2.137:39886 - 31370 "A IN example.com. udp 49 false 512" NOERROR'

  - id: dns-node-cache-bypasses-coredns
    title: NodeLocal DNSCache does not ask CoreDNS for custom names
    category: dns
    match:
      - all:
          - any:
              - 'node-?local-?dns|169\.254\.2[05]\.10'
              - says: 'node-?local ?-?dns'
          - says: 'custom (?:hosts?|domains?|records?|entries)|hosts (?:plugin|block|entr)|plugin/hosts|stub ?domain|coredns.{0,6}hosts|自定义(?:域名|解析)'
          - says: 'not work|stop\w* work|no effect|(?:not|n.t) (?:be )?resolv|无法|不生效|失效'
    explains: [cluster-dns-failing, name-does-not-resolve]
    cause: >-
      The cache on each node sends only cluster names to CoreDNS, and all others straight to the node's nameservers. So
      `hosts`, `rewrite` and stub domains in CoreDNS's Corefile are never consulted.
    zh: NodeLocal DNSCache 只把集群域名转给 CoreDNS，自定义 hosts 不会生效。请让它把这些域名也转发给 CoreDNS。
    fix:
      - text: >-
          In the cache's own ConfigMap (`node-local-dns`, or `nodelocaldns`), forward that domain, or the whole `.:53`
          block, to the same address as the `cluster.local` block does.
    ask: [pod-dns-lookup]
    references:
      - https://github.com/kubernetes/dns/issues/592
      - https://github.com/easzlab/kubeasz/issues/1432
      - https://github.com/coredns/coredns/issues/3795
    examples:
      fires:
        - source: https://github.com/kubernetes/dns/issues/592
          text: NodeLocalDNS not working with custom hosts
      misses:
        - NodeLocalDNS is not working on one node.

  - id: dns-node-hosts-file-not-inherited
    title: Pods do not read their node's /etc/hosts
    category: dns
    fallback: true
    match:
      - says: '(?:added|put|entry|entries|defined|configured|is) .{0,30}(?:(?:node|host|machine|worker)(?:s|.s)? /etc/hosts|/etc/hosts (?:file )?(?:of|on) (?:the |my |each |every |all )*(?:node|host|machine|worker))|(?:宿主机|节点).{0,6}hosts'
    needs:
      - says: '\bpods?\b.{0,40}(?:can ?not|can.?t|unable to|does ?n.?t|do(?:es)? not) resolve|not resolv\w+ (?:in|from|inside) .{0,8}pods?|(?:pod|容器).{0,10}(?:无法解析|解析不了)'
    explains: [cluster-dns-failing, name-does-not-resolve]
    cause: The kubelet writes a separate `/etc/hosts` for each pod, and CoreDNS asks only the node's nameservers.
    zh: Pod 不会继承节点的 /etc/hosts。请使用 hostAliases，或在 CoreDNS 中配置 hosts 插件。
    fix:
      - text: Add the name to the pod's `hostAliases`, or for all pods to a `hosts` block with `fallthrough` in CoreDNS's Corefile.
    ask: [pod-dns-lookup]
    references:
      - https://github.com/coredns/coredns/blob/master/plugin/hosts/README.md
    examples:
      fires:
        - I added gitlab.lan to /etc/hosts on every node, but pods cannot resolve it.
      misses:
        - I added gitlab.lan to /etc/hosts on every node, and the image is pulled.

  - id: dns-pod-of-headless-service-unknown
    title: A pod's name under a headless Service has no DNS record
    category: dns
    confidence: possible
    fallback: true
    match:
      - '(?:lookup|UnknownHostException:|resolve(?: host| address)?:?|can.t find) \W?(?P<name>[a-z][a-z0-9-]*-\d{1,2}\.[a-z0-9-]+\.[a-z0-9-]+\.svc)\b.*(?:no such host|NXDOMAIN|not known)'
      - all:
          - says: 'stateful ?set|headless'
          - says: '(?:can ?not|can.?t|unable to|fails? to) resolve .{0,30}(?:pods?|each other|peers?|hostnames?)|(?:pod|peer)s?.{0,20}(?:names?|dns|records?).{0,20}(?:not|n.t) (?:be )?(?:resolv|creat)|NXDOMAIN.{0,30}(?:pod (?:name|host)|\w-\d\.)'
    unless:
      - fact:
          product: karmada
    settled_by:
      - all:
          - says: 'stateful ?set|headless'
          - says: 'resolv|NXDOMAIN'
    explains: [cluster-dns-failing, name-does-not-resolve]
    cause: >-
      A pod has a record only while it is Ready, and only under the headless Service that its StatefulSet's
      `serviceName` (or its `subdomain`) names. Members that must find each other to become Ready wait forever.
    zh: Pod 只有在就绪且 serviceName 与 headless Service 一致时才有 DNS 记录。请核对名称，或设置 publishNotReadyAddresses。
    fix:
      - text: 'Check that the pod runs, and that the Service has that name, `clusterIP: None` and a selector that matches the pod.'
      - text: 'If the names are needed before the pods are Ready, set `publishNotReadyAddresses: true` on the Service.'
    ask: [service-and-endpoints, pods]
    references:
      - https://github.com/coredns/coredns/issues/6210
      - https://github.com/kubernetes/kubernetes/issues/66234
      - https://github.com/kubernetes/kubernetes/issues/74950
    examples:
      fires:
        - The pods of my StatefulSet cannot resolve each other.
      misses:
        - 'My StatefulSet gets NXDOMAIN for github.com.'
        - My StatefulSet cannot resolve github.com.

  - id: kube-dns-query-limit-reached
    title: kube-dns has too many queries waiting for an answer
    category: dns
    match:
      - 'Maximum number of concurrent DNS queries reached'
    explains: [cluster-dns-failing, probe-failing, pod-crash-loop]
    cause: >-
      dnsmasq's forwarded queries pile up. Either the node's `resolv.conf` names a loopback address, so that they come
      back to it, or the upstream server does not answer, or the load is too high.
    zh: dnsmasq 的转发查询堆积：节点 resolv.conf 指向本地地址形成环路、上游不通或负载过高。
    fix:
      - text: >-
          If the node's `resolv.conf` names 127.0.0.53 or the like, point the kubelet's `--resolv-conf` at
          `/run/systemd/resolve/resolv.conf` and recreate the kube-dns pods. Otherwise query the upstream from a pod.
      - text: If it happens only under load, add replicas and raise dnsmasq's `--dns-forward-max`.
    references:
      - https://github.com/kubernetes/minikube/issues/2027
      - https://github.com/Azure/acs-engine/issues/3625
      - https://github.com/kubernetes/kubernetes/issues/45976
    examples:
      fires:
        - source: https://github.com/kubernetes/minikube/issues/2027
          text: 'dnsmasq[280]: Maximum number of concurrent DNS queries reached (max: 150)'
      misses:
        - 'dnsmasq[280]: using nameserver 127.0.0.1#10053 for domain cluster.local'
