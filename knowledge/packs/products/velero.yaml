products:
  - id: velero
    title: Velero
    names: 'velero'
    repos: '/velero(?:-plugin-for-[\w-]+)?$'
    version_command: velero version
    versions:
      - 'Git commit: \S+ Server: Version: {{version}}'
      - 'velero/velero:{{version}}'
      - 'Client: Version: {{version}} Git commit:'
    namespace: velero
    installs:
      - {id: cli, names: 'velero install'}
      - {id: helm, names: 'vmware-tanzu/velero --|helm (?:install|upgrade) .{0,60}velero'}
    ask: [product-version, 'logs:velero', velero-bundle]

components:
  - id: velero
    runs: velero
    names: 'velero (?:server|pod|deployment|controller)|deploy(?:ment)?/velero'
    pods: '^velero-'
    prints: 'logSource="pkg/(?:backup|restore|cmd/server|controller/(?:backup|restore))'
  - id: node-agent
    runs: velero
    names: 'node[ -]agent'
    pods: '^node-agent-'
    workload: daemonset/node-agent

requests:
  - id: velero-details
    text: Describe the backup or restore that went wrong.
    why: This lists its errors, and what became of each volume.
    command:
      - when: [says: 'restor|恢复']
        command: velero restore describe <restore> --details
      - command: velero backup describe <backup> --details
    where: workstation
    when: [fact: {product: ^velero$}]
    have: ['^Phase: (?:Completed|PartiallyFailed|Failed|InProgress|Waiting|Finalizing|New)']
    about: '(?:backup|restore) describe'
    zh: 请贴出出问题的备份或恢复的 describe 输出。
    zh_why: 其中列出了错误以及每个卷的处理结果。
    outcomes:
      - when: ['^Phase: New']
        means: The server has not started on it. It is busy with another, or is not running.
        zh: 服务端还没有开始处理它，可能正在处理其他任务，或者没有运行。
        ask: ['logs:velero']
      - when: ['^Phase: FailedValidation']
        means: It was refused before it started, most often because of its storage location.
        zh: 它在开始之前就被拒绝了，最常见的原因是存储位置有问题。
        ask: [velero-locations]
      - when: ['^Phase: (?:PartiallyFailed|Failed)']
        means: It ran and met errors, which its own log has in full.
        zh: 它已运行但遇到了错误，完整的报错在它自己的日志里。
        ask: [velero-bundle]

  - id: velero-locations
    text: Show the backup storage locations.
    why: The status says why Velero cannot use one.
    command: kubectl get backupstoragelocations.velero.io -n {{product_namespace}} -o yaml
    where: cluster
    when: [fact: {product: ^velero$}]
    have: [{signal: object, where: {kind: ^BackupStorageLocation$}}]
    about: 'backup.?(?:storage.?)?location|\bbsl\b'
    zh: 请贴出 BackupStorageLocation 的 YAML。
    zh_why: 其 status 会说明 Velero 为什么无法使用它。
    outcomes:
      - when: ['phase: Unavailable']
        means: Velero cannot use the bucket.
        zh: Velero 无法使用该存储桶。
        ask: ['logs:velero']

  - id: velero-bundle
    text: Attach Velero's support bundle, after checking it for anything private. For a restore, add `--restore <restore>`.
    why: It holds the versions, the logs and Velero's resources.
    command: velero debug --backup <backup>
    where: workstation
    when: [fact: {product: ^velero$}]
    have: [fact: {files: 'bundle'}]
    about: 'velero debug|bundle'
    zh: 请上传 Velero 的支持包，上传前检查其中是否有敏感信息。如果是恢复的问题，请加上 `--restore <restore>`。
    zh_why: 其中有版本、日志和 Velero 的各项资源。

patterns:
  - id: velero-operation-fails
    kind: symptom
    title: A backup or restore does not complete
    zh_title: 备份或恢复没有完成
    category: storage
    fallback: true
    match:
      - says: 'back ?up|restor|备份|恢复'
    needs: [fact: {product: ^velero$}]
    explains: [topic-pods]
    cause: Velero records each error on the backup or restore itself.
    zh: Velero 会把每个错误记录在对应的备份或恢复上。
    ask: [velero-details, product-version]
    references:
      - https://velero.io/docs/main/troubleshooting/
    examples:
      fires:
        - {repo: vmware-tanzu/velero, text: The nightly backup ends as PartiallyFailed., source: written for this pattern}
      misses:
        - The nightly backup ends as PartiallyFailed.

  - id: velero-plugin-missing
    title: Velero lacks the plugin for this provider
    zh_title: Velero 缺少该 provider 的插件
    category: config
    confidence: certain
    match:
      - 'unable to locate (?:ObjectStore|VolumeSnapshotter) plugin named (?P<plugin>[\w./-]+)'
    cause: A location names the provider {{plugin}}, and no init container of the Velero pod supplies it. S3-compatible stores such as MinIO use the provider `aws`.
    zh: 存储位置指定了 provider {{plugin}}，但 Velero Pod 的 init 容器中没有提供它。MinIO 等兼容 S3 的存储应使用 `aws`。
    fix:
      - text: Compare the location's `provider` with the installed plugins.
        zh: 将存储位置的 `provider` 与已安装的插件进行对比。
        command: velero plugin get
        where: workstation
        risk: none
      - text: Add the plugin, in a version that suits your Velero. With Helm, add it to `initContainers` instead.
        zh: 添加与 Velero 版本匹配的插件。使用 Helm 时，请改为在 `initContainers` 中添加。
        command: velero plugin add <plugin-image>
        warning: Velero restarts, which fails any backup or restore in progress.
        zh_warning: Velero 会重启，正在进行的备份或恢复会失败。
        where: workstation
        risk: outage
    references:
      - https://velero.io/docs/main/supported-providers/
    examples:
      fires:
        - text: 'level=error msg="Error getting a backup store" error="unable to locate ObjectStore plugin named velero.io/aws"'
          source: https://github.com/vmware-tanzu/velero/blob/main/pkg/plugin/clientmgmt/process/registry.go
      misses:
        - 'level=info msg="registering plugin" kind=ObjectStore name=velero.io/aws'

  - id: velero-bucket-shared
    title: The bucket holds folders that are not Velero's
    zh_title: 存储桶中有不属于 Velero 的目录
    category: storage
    confidence: certain
    match:
      - 'Backup store contains (?:\d+ )?invalid top-level directories'
    cause: Velero uses a bucket, or a prefix in it, only if nothing else is stored there.
    zh: 只有存储桶（或其中的某个前缀）下没有其他内容时，Velero 才会使用它。
    fix:
      - text: Set `spec.objectStorage.prefix` to a folder for Velero alone. To see existing backups, it must be the folder that holds their `backups` folder.
        zh: 将 `spec.objectStorage.prefix` 设为 Velero 专用的目录。如需看到已有的备份，它必须是 `backups` 目录的上一级。
        command: kubectl edit backupstoragelocations.velero.io <location> -n <velero-namespace>
        warning: Backups outside the new prefix are no longer listed, though they stay in the bucket.
        zh_warning: 新前缀之外的备份将不再显示，但仍保留在存储桶中。
        where: cluster
        risk: change
    references:
      - https://velero.io/docs/main/locations/
    examples:
      fires:
        - text: 'BackupStorageLocation "default" is unavailable: Backup store contains invalid top-level directories: [logs]'
          source: https://github.com/vmware-tanzu/velero/blob/main/pkg/persistence/object_store.go
      misses:
        - 'level=info msg="BackupStorageLocations is valid, marking as available"'

  - id: velero-node-agent-missing
    title: No node agent runs on the volume's node
    zh_title: 卷所在的节点上没有运行 node agent
    category: storage
    confidence: certain
    match:
      - 'daemonset pod not found in running state in node (?P<node>[\w.-]+)'
    cause: A file system backup is made by the `node-agent` pod on the same node, and {{node}} has none running.
    zh: 文件系统备份由同一节点上的 `node-agent` Pod 完成，而 {{node}} 上没有正在运行的该 Pod。
    fix:
      - text: See where the agent runs.
        zh: 查看 agent 运行在哪些节点上。
        command: kubectl get pods -A -l name=node-agent -o wide
        where: cluster
        risk: none
      - text: If there is none, install Velero with `--use-node-agent`. If only this node lacks one, give the DaemonSet a toleration for the node's taints.
        zh: 如果一个都没有，请使用 `--use-node-agent` 安装 Velero。如果只有该节点没有，请为 DaemonSet 添加对该节点污点的容忍。
        where: cluster
        risk: change
    references:
      - https://velero.io/docs/main/file-system-backup/
    examples:
      fires:
        - text: 'level=error msg="Error backing up item" error="daemonset pod not found in running state in node worker-2"'
          source: https://github.com/vmware-tanzu/velero/blob/main/pkg/nodeagent/node_agent.go
      misses:
        - 'Error from server (NotFound): daemonsets.apps "agent" not found'

  - id: velero-server-restarted
    title: Velero restarted during the backup or restore
    zh_title: Velero 在备份或恢复期间重启了
    category: resources
    match:
      - '(?:found|get) a (?:backup|restore) with status "?\w+"? during the server starting'
    cause: Velero cannot resume work, so at start it fails whatever was in progress. Running out of memory is a common reason for the restart.
    zh: Velero 无法续做中断的任务，启动时会把进行中的任务标记为失败。重启的常见原因是内存不足。
    fix:
      - text: See why the container last ended.
        zh: 查看容器上一次退出的原因。
        command: '{{describe:velero}}'
        risk: none
      - text: If it was OOMKilled, raise the Deployment's memory limit. Then start a new backup or restore.
        zh: 如果是 OOMKilled，请调高 Deployment 的内存上限，然后重新发起备份或恢复。
        where: cluster
        risk: change
    ask: ['logs:velero']
    references:
      - https://velero.io/docs/main/customize-installation/
    examples:
      fires:
        - text: 'failureReason: found a backup with status "InProgress" during the server starting, mark it as "Failed"'
          source: https://github.com/vmware-tanzu/velero/blob/main/pkg/cmd/server/server.go
      misses:
        - 'Phase: InProgress'

  - id: velero-snapshot-class-missing
    title: Velero finds no VolumeSnapshotClass for the volume's driver
    zh_title: Velero 找不到与卷的驱动对应的 VolumeSnapshotClass
    category: storage
    confidence: certain
    match:
      - 'failed to get VolumeSnapshotClass for provisioner (?P<driver>[\w./-]+)'
    cause: A CSI snapshot needs a VolumeSnapshotClass whose `driver` is {{driver}}. There is none, or none is marked for Velero.
    zh: CSI 快照需要一个 `driver` 为 {{driver}} 的 VolumeSnapshotClass。目前没有这样的类，或者没有标记给 Velero 使用。
    fix:
      - text: Look for a class with that driver, and create one if there is none.
        zh: 查找使用该驱动的类，如果没有就创建一个。
        command: kubectl get volumesnapshotclasses --show-labels
        where: cluster
        risk: none
      - text: Label it, and no other class of that driver.
        zh: 为它添加标签；同一驱动只能有一个类带此标签。
        command: kubectl label volumesnapshotclass <class> velero.io/csi-volumesnapshot-class=true
        where: cluster
        risk: change
    references:
      - https://velero.io/docs/main/csi/
    examples:
      fires:
        - text: 'error="failed to get VolumeSnapshotClass for provisioner ebs.csi.aws.com: ensure that the desired VolumeSnapshotClass has the velero.io/csi-volumesnapshot-class label"'
          source: https://github.com/vmware-tanzu/velero/blob/main/pkg/util/csi/volume_snapshot.go
      misses:
        - 'volumesnapshotclass.snapshot.storage.k8s.io/ebs created'
