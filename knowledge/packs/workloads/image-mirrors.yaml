patterns:
  - id: image-ctr-ignores-registry-settings
    title: ctr does not use containerd's registry settings for Kubernetes
    category: config
    match:
      - all:
          - '\bctr\b.{0,40}\bpull\b'
          - any:
              - 'config_path|certs\.d|hosts\.toml|registry\.mirrors'
              - says: 'config_path|certs\.d|hosts\.toml|registry\.mirrors'
          - says: '(?:not|n.t) (?:work|tak\w+ effect|us\w+|read|activ|appl)|ignor|不生效'
    unless:
      - 'crictl.{0,20} pull|--hosts-dir|ErrImagePull|ImagePullBackOff'
    explains: [image-registry-unreachable, image-registry-plain-http, image-registry-untrusted]
    cause: >-
      Mirrors, certificates and logins under the CRI plugin's `registry` settings serve the kubelet and `crictl`.
      `ctr` bypasses that plugin, so it is no test of them.
    zh: ctr 不读取 CRI 的 registry 配置。请用 crictl 测试，或给 ctr 加 --hosts-dir。
    fix:
      - text: Test as the kubelet pulls.
        command: sudo crictl pull <image>
      - text: For `ctr`, name the folder, and the namespace that the kubelet sees.
        command: sudo ctr -n k8s.io images pull --hosts-dir /etc/containerd/certs.d <image>
    ask: [what-happened]
    references:
      - https://github.com/containerd/containerd/issues/6438
      - https://github.com/containerd/containerd/issues/12711
    examples:
      fires:
        - text: |
            My mirror in hosts.toml does not work.

            $ ctr images pull docker.io/library/busybox:latest

      misses:
        - 'ctr images pull docker.io/library/busybox:latest'

  - id: image-sandbox-pull-denied
    title: The node has lost its pause image and may not pull it again
    category: image
    match:
      - 'failed to get sandbox image.*(?:pull access denied|no basic auth credentials|401 Unauthorized)'
    explains: [image-pull-denied, image-pull-failing, image-local-but-pulled, pod-sandbox-not-created, pod-container-creating]
    cause: >-
      containerd pulls the sandbox (pause) image itself, without the pod's `imagePullSecrets` or the kubelet's
      credential provider. A preloaded copy was garbage-collected or pruned, or its registry needs a login that
      containerd lacks.
    zh: pause 镜像由 containerd 自行拉取，不使用 imagePullSecrets。预置的镜像被回收后需重新拉取或为 containerd 配置凭据。
    fix:
      - text: >-
          Pull or import that image on the node again, or replace the node. Check that `sandbox_image` names it
          correctly.
      - text: >-
          Give containerd a login for the registry, or use a public pause image. Upgrade the node's image or
          containerd, so that it stays pinned.
    references:
      - https://github.com/awslabs/amazon-eks-ami/issues/2166
      - https://github.com/replicatedhq/kURL/pull/4077
    examples:
      fires:
        - source: https://github.com/awslabs/amazon-eks-ami/issues/2166
          text: 'failed to get sandbox image "602401143452.dkr.ecr.us-east-1.amazonaws.com/eks/pause:3.5": failed to pull image "602401143452.dkr.ecr.us-east-1.amazonaws.com/eks/pause:3.5": pull access denied, repository does not exist or may require authorization: authorization failed: no basic auth credentials'
      misses:
        - 'sandbox_image = "registry.k8s.io/pause:3.9"'
