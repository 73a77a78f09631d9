components:
  - id: kube-apiserver
    runs: control-plane
    names: 'kube-api-?server|\bapi[ -]?server\b'
    pods: '^kube-apiserver-'
    prints: 'external host was not specified'
    start_order: 3
  - id: kube-controller-manager
    runs: control-plane
    names: 'kube-controller-manager'
    pods: '^kube-controller-manager-'
    selector: component=kube-controller-manager
  - id: kube-scheduler
    runs: control-plane
    names: 'kube-scheduler'
    pods: '^kube-scheduler-'
    selector: component=kube-scheduler
  - id: etcd
    runs: control-plane
    names: '\betcd\b'
    pods: '^etcd-'
    prints: '"caller":"(?:etcdserver|etcdmain|embed|mvcc|rafthttp)/| [IWEC] \| (?:etcdserver|etcdmain|embed|wal|rafthttp): '
    start_order: 1

  - id: kubelet
    runs: service
    names: '\bkubelet\b'
    prints: '\b(?:kubelet|kubelet_node_status|kuberuntime_\w+|pod_workers|eviction_manager)\.go:|failed to run Kubelet'
  - id: containerd
    runs: service
    names: '\bcontainerd\b'
  - id: docker
    runs: service
    names: '\bdockerd\b|docker\.service|docker daemon'
  - id: crio
    runs: service
    names: '\bcri-?o\b'
  - id: k3s
    runs: service
    names: '\bk3s\b'

  - id: coredns
    runs: pod
    names: '\bcore-?dns\b|kube-dns'
    pods: '^(?:coredns|kube-dns)-'
    prints: '\] plugin/\w+: |\bCoreDNS-\d'
    selector: k8s-app=kube-dns
    start_order: 5
  - id: kube-proxy
    runs: pod
    names: 'kube-proxy'
    pods: '^kube-proxy-'
    prints: '\bproxier\.go:'
    selector: k8s-app=kube-proxy
    start_order: 4
  - id: flannel
    runs: pod
    names: 'flannel'
    pods: '^kube-flannel-'
    namespace: kube-flannel
    selector: app=flannel
  - id: calico-node
    runs: pod
    names: 'calico'
    pods: '^calico-node-'
    selector: k8s-app=calico-node
  - id: cilium
    runs: pod
    names: 'cilium'
    pods: '^cilium-[a-z0-9]{5}$'
    selector: k8s-app=cilium
  - id: metrics-server
    runs: pod
    names: 'metrics[ -]server'
    pods: '^metrics-server-'
    prints: '\bscraper\.go:'
    selector: k8s-app=metrics-server
  - id: cert-manager
    runs: pod
    names: 'cert-manager'
    pods: '^cert-manager-[a-z0-9]+-[a-z0-9]{5}$'
    namespace: cert-manager
    selector: app.kubernetes.io/name=cert-manager
  - id: ingress-nginx
    runs: pod
    names: 'ingress-nginx|nginx[ -]ingress'
    pods: 'ingress-nginx-controller-'
    namespace: ingress-nginx
    selector: app.kubernetes.io/name=ingress-nginx
