patterns:
  - id: kubeadm-mirror-coredns-path
    title: The mirror keeps CoreDNS under another path than kubeadm asks for
    category: image
    match:
      - '(?:failed to pull image|manifest for|pull access denied for) "?(?P<image>[\w.:/-]+/coredns(?::v?[\d.]+)?)[",: ].*(?:not found|manifest unknown|does not exist|pull access denied)'
      - '^(?P<image>[\w.:/-]+/coredns:v[\d.]+): not found'
    needs:
      - any: ['kubeadm|ERROR ImagePull|\[config/images\]', {says: 'kubeadm|image-?repository'}]
    explains: [image-tag-not-found, image-pull-denied, image-pull-failing, kubeadm-command-fails]
    cause: >-
      Upstream keeps CoreDNS at `coredns/coredns`. With another `imageRepository`, kubeadm asks for plain `coredns`, and
      some tools ask for the nested path. The mirror does not have {{image}}.
    zh: 自定义镜像仓库中 CoreDNS 的路径（coredns 或 coredns/coredns）与 kubeadm 请求的不一致。请设置 dns.imageRepository 或重新打 tag。
    fix:
      - text: >-
          In the ClusterConfiguration, set `dns.imageRepository` to the path above the image, such as `MIRROR/coredns`. Or
          push or tag the image under the name that kubeadm lists.
        command: kubeadm config images list --config kubeadm.yaml
    ask: [kubeadm-configuration, kubeadm-verbose]
    references:
      - https://github.com/kubernetes/kubeadm/issues/2714
      - https://github.com/kubernetes/kubeadm/issues/2921
      - https://github.com/TimeBye/kubeadm-ha/issues/63
    examples:
      fires:
        - source: https://github.com/dqzboy/Docker-Proxy/issues/78
          title: kubeadm config images pull fails
          text: 'error: failed to pull image "my.server.ip:53000/coredns:v1.12.1": failed to pull image my.server.ip:53000/coredns:v1.12.1: Error response from daemon: manifest for my.server.ip:53000/coredns:v1.12.1 not found: manifest unknown: manifest unknown'
      misses:
        - '[config/images] Pulled xxx/coredns:v1.9.3'

  - id: kubeadm-sandbox-image-not-mirrored
    title: The runtime pulls its own pause image, whatever kubeadm's imageRepository says
    category: image
    match:
      - '(?:sandbox image|initializing source|pulling image|pull image) "?(?:docker://)?(?P<image>(?:registry\.k8s\.io|k8s\.gcr\.io)/pause:[\d.]+\d).*(?:timeout|refused|no such host|deadline|unreachable|reset)'
    needs:
      - any: ['image-?repository|aliyuncs|\[config/images\] Pulled', {says: 'image-?repository|offline|air.?gap|离线|镜像(?:源|仓库)'}]
    explains: [image-registry-unreachable, image-registry-dns, image-pull-failing, pod-sandbox-not-created,
      kubeadm-control-plane-timeout, kubeadm-command-fails]
    cause: >-
      The sandbox image is a setting of the runtime. It still names {{image}}, a registry that this node cannot reach, so
      no pod starts although kubeadm pulled its own images from the mirror.
    zh: pause 镜像由容器运行时配置决定，不受 imageRepository 影响。请修改 containerd 的 sandbox_image 后重启。
    fix:
      - text: >-
          Name the mirror's pause image in `sandbox_image` in `/etc/containerd/config.toml` (`pause_image` for CRI-O,
          `--pod-infra-container-image` for cri-dockerd), on every node, and restart the runtime.
        command: sudo containerd config dump | grep -i pause
    ask: [kubeadm-configuration, kubeadm-verbose]
    references:
      - https://github.com/kubernetes/kubeadm/issues/2801
      - https://github.com/kubernetes/kubernetes/issues/115356
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/115356
          title: imageRepository config not working
          text: 'initializing source docker://registry.k8s.io/pause:3.6: Get "https://asia-east1-docker.pkg.dev/v2/k8s-artifacts-prod/images/pause/manifests/3.6": dial tcp 203.0.113.82:443: i/o timeout'
      misses:
        - '[config/images] Pulled registry.k8s.io/pause:3.9'
