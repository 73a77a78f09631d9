patterns:
  - id: nvidia-driver-version-mismatch
    title: The loaded NVIDIA driver is not the version of its libraries
    zh_title: 已加载的 NVIDIA 驱动与其库的版本不一致
    category: host
    match:
      - (?:nvml|nvidia).*driver/library version mismatch
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container, scheduling-no-device, nvidia-runtime-not-used]
    cause: The driver package was upgraded, often unattended, while the old kernel module is still loaded.
    zh: NVIDIA 驱动升级后旧内核模块仍在运行。请重启节点。
    fix:
      - text: >-
          Drain and reboot the node, then check `nvidia-smi`. If it still fails, remove the second driver
          installation. Hold the package against automatic upgrades.
        zh: drain 并重启节点，然后检查 `nvidia-smi`。如果仍然失败，请卸载多余的那份驱动。锁定该软件包以免被自动升级。
        where: failing-node
        risk: outage
        warning: The pods of that node are stopped, and need room on other nodes.
        zh_warning: 该节点上的 Pod 会被停止，其他节点需要有足够的空间接收它们。
        confirm: '`nvidia-smi` lists the GPUs.'
        zh_confirm: '`nvidia-smi` 能列出 GPU。'
    references:
      - https://github.com/NVIDIA/k8s-device-plugin/issues/1431
      - https://github.com/NVIDIA/nvidia-container-toolkit/issues/394
    examples:
      fires:
        - source: https://github.com/NVIDIA/k8s-device-plugin/issues/1431
          text: 'nvidia-container-cli: initialization error: nvml error: driver/library version mismatch: unknown'
      misses:
        - 'Driver Version: 550.54.15'

  - id: nvidia-runtime-not-used
    title: The NVIDIA device plugin does not run under the NVIDIA runtime
    category: runtime
    match:
      - 'could not load NVML library|Failed to initialize NVML: ERROR_LIBRARY_NOT_FOUND|libnvidia-ml\.so\.1: cannot open shared object|If this is a GPU node, did you'
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container, scheduling-no-device, file-not-there]
    cause: >-
      The driver's libraries reach a container only through the NVIDIA Container Toolkit. The runtime that the kubelet
      uses is not configured for it, or the node has no driver or no GPU. Docker's `daemon.json` does not apply to
      containerd.
    zh: 容器运行时未使用 NVIDIA runtime，或节点没有驱动。请配置 toolkit 并设为默认运行时。
    fix:
      - text: >-
          Check `nvidia-smi` on the node. Install the toolkit, make `nvidia` the default runtime
          (`default_runtime_name` for containerd, `default-runtime` for Docker), and restart it. Or give the plugin
          `runtimeClassName: nvidia`.
      - text: Keep the plugin off nodes without a GPU with a node selector.
    references:
      - https://github.com/NVIDIA/k8s-device-plugin/blob/v0.14.0/internal/plugin/manager/factory.go
    examples:
      fires:
        - source: https://github.com/NVIDIA/k8s-device-plugin/blob/v0.14.0/internal/plugin/manager/factory.go
          text: If this is a GPU node, did you set the docker default runtime to `nvidia`?
      misses:
        - Registered device plugin for nvidia.com/gpu with Kubelet

  - id: nvidia-gpu-lost-on-reload
    title: The container lost its GPU when systemd reloaded
    zh_title: systemd reload 之后容器失去了 GPU
    category: runtime
    match:
      - 'Failed to initialize NVML: Unknown Error'
    cause: >-
      The NVIDIA hook grants the devices without runc or systemd knowing. With the systemd cgroup driver, a `systemctl
      daemon-reload`, as package updates run, resets the container's device rules, while the host still sees the GPU.
    zh: systemd 重载后容器的设备权限被重置，GPU 丢失。请重建 Pod，并创建 /dev/char 符号链接或升级 toolkit。
    fix:
      - text: Delete the pod. A new one has the GPU again.
        zh: 删除该 Pod，新的 Pod 会重新获得 GPU。
        where: cluster
        risk: outage
        warning: A pod is down until it is replaced, and one without a controller is not replaced.
        zh_warning: Pod 在被重建之前不可用；没有控制器管理的 Pod 不会被重建。
        confirm: '`nvidia-smi` works in the new pod.'
        zh_confirm: 新 Pod 里 `nvidia-smi` 能正常运行。
      - text: Create the `/dev/char` links that runc needs, at each boot, and upgrade the NVIDIA Container Toolkit or GPU Operator.
        zh: 每次开机时创建 runc 所需的 `/dev/char` 链接，并升级 NVIDIA Container Toolkit 或 GPU Operator。
        command: sudo nvidia-ctk system create-dev-char-symlinks --create-all
        where: failing-node
        risk: change
    references:
      - https://github.com/NVIDIA/nvidia-container-toolkit/issues/48
      - https://github.com/NVIDIA/nvidia-container-toolkit/issues/1227
      - https://github.com/NVIDIA/nvidia-container-toolkit/blob/main/cmd/nvidia-ctk/system/create-dev-char-symlinks/create-dev-char-symlinks.go
    examples:
      fires:
        - source: https://github.com/NVIDIA/nvidia-container-toolkit/issues/1227
          text: 'Failed to initialize NVML: Unknown Error'
      misses:
        - 'Failed to initialize NVML: Driver/library version mismatch'

  - id: nvidia-driver-too-old-for-image
    title: The image needs a newer CUDA than the node's driver supports
    category: version
    match:
      - 'unsatisfied condition: (?P<need>cuda ?>= ?[\d.]*\d)'
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container]
    cause: The image requires {{need}}, and the NVIDIA runtime refuses to start it on this node's older driver.
    zh: 镜像要求的 CUDA 版本高于节点驱动所支持的版本。请升级驱动或换用较旧的 CUDA 镜像。
    fix:
      - text: Upgrade the node's driver, or use an image for the CUDA version that `nvidia-smi` shows.
    references:
      - https://github.com/NVIDIA/nvidia-container-toolkit/blob/main/internal/requirements/constraints/binary.go
    examples:
      fires:
        - source: https://github.com/NVIDIA/nvidia-container-toolkit/blob/main/internal/requirements/constraints/binary.go
          text: 'unsatisfied condition: cuda>=12.2, please update your driver to a newer version, or use an earlier cuda container'
      misses:
        - 'CUDA Version: 12.4'

  - id: nvidia-driver-not-loaded
    title: The NVIDIA runtime finds no driver on the node
    zh_title: NVIDIA 运行时在节点上找不到驱动
    category: host
    match:
      - 'nvml error: driver not loaded|nvidia-container-cli: initialization error: load library failed'
    explains: [container-config-error, pod-crash-loop, oci-runtime-refuses-container, scheduling-no-device, nvidia-runtime-not-used, file-not-there]
    cause: >-
      The toolkit runs, but the host's driver is not installed or not loaded, or the toolkit looks for it under the
      wrong root.
    zh: NVIDIA 驱动未安装或未加载，或 toolkit 的驱动根目录配置有误。请先在节点上确认 `nvidia-smi` 正常。
    fix:
      - text: Run `nvidia-smi` on the node. If it fails, install the driver for the running kernel and reboot.
        zh: 在节点上执行 `nvidia-smi`。如果失败，请为当前内核安装驱动并重启机器。
        where: failing-node
        risk: outage
        warning: A reboot stops every pod on the node, so drain it first if the cluster is in use.
        zh_warning: 重启机器会停止节点上的所有 Pod，如果集群正在使用，请先 drain。
        confirm: '`nvidia-smi` lists the GPUs.'
        zh_confirm: '`nvidia-smi` 能列出 GPU。'
      - text: >-
          If it works, check `root` in the toolkit's `config.toml`. `/run/nvidia/driver` is right only when the GPU
          Operator's container supplies the driver.
        zh: 如果它正常，请检查 toolkit 的 `config.toml` 中的 `root`。只有驱动由 GPU Operator 的容器提供时，才应使用 `/run/nvidia/driver`。
        where: failing-node
        risk: none
    references:
      - https://github.com/NVIDIA/nvidia-container-toolkit/issues/260
      - https://github.com/NVIDIA/gpu-operator/issues/511
      - https://github.com/NVIDIA/nvidia-docker/issues/1711
    examples:
      fires:
        - source: https://github.com/NVIDIA/nvidia-container-toolkit/issues/260
          text: 'nvidia-container-cli: initialization error: nvml error: driver not loaded: unknown.'
      misses:
        - 'nvidia-container-cli: initialization error: nvml error: driver/library version mismatch: unknown'
