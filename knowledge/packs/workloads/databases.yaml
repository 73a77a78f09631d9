patterns:
  - id: database-data-of-other-version
    title: The volume holds data of another major version of the database
    zh_title: 卷中是数据库另一个主版本的数据
    category: version
    match:
      - 'database files are incompatible with server|data directory was initialized by PostgreSQL version'
    explains: [pod-crash-loop, probe-failing]
    cause: >-
      The chart or the image tag moved to another major version of PostgreSQL, which cannot open the old data
      directory. A PVC also outlives `helm uninstall`.
    zh: 卷中的数据属于另一个 PostgreSQL 大版本。请先固定回原镜像版本，再导出、导入升级。
    fix:
      - text: >-
          Pin the image to the major version that the log names. Then dump the data, and restore it into the new
          version on a fresh volume.
        zh: 把镜像固定为日志中提到的主版本。然后导出数据，再在新的卷上恢复到新版本。
        where: cluster
        risk: change
      - text: See which claims exist, and whether their data is still needed.
        zh: 先查看有哪些 PVC，以及其中的数据是否还需要。
        command: kubectl get pvc -n {{namespace}}
        where: cluster
        risk: none
      - text: If the data is not needed, delete the PVC.
        zh: 如果数据不再需要，请删除 PVC。
        where: cluster
        risk: loss
        warning: That deletes the database.
        zh_warning: 这会删除数据库。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/bitnami/charts/issues/9288
      - https://github.com/concourse/concourse/issues/8912
    examples:
      fires:
        - source: https://github.com/bitnami/charts/issues/9288
          text: '2022-03-03 23:29:44.982 GMT [1] FATAL: database files are incompatible with server'
      misses:
        - 'LOG: database system is ready to accept connections'

  - id: database-huge-pages-bus-error
    title: PostgreSQL uses huge pages that the pod was not given
    category: host
    match:
      - 'running bootstrap script \.\.\. .{0,30}Bus error'
      - all:
          - 'Bus error'
          - 'child process exited with exit code 135'
    explains: [pod-crash-loop, probe-failing]
    cause: >-
      The node has huge pages, so PostgreSQL maps them, but the pod requests none and is killed with a bus error when
      it touches one.
    zh: 节点启用了大页而 Pod 没有申请，PostgreSQL 因此 Bus error。请申请 hugepages 或关闭 huge_pages。
    fix:
      - text: >-
          Give the container a `hugepages-2Mi` limit, or set `huge_pages = off` also in the sample configuration that
          `initdb` reads, or use a node without huge pages.
    references:
      - https://github.com/bitnami/bitnami-docker-postgresql/issues/209
      - https://github.com/cloudnative-pg/cloudnative-pg/pull/1390
    examples:
      fires:
        - source: https://github.com/bitnami/bitnami-docker-postgresql/issues/209
          text: 'running bootstrap script ... Bus error'
      misses:
        - 'running bootstrap script ... ok'

  - id: database-locked-by-other-pod
    title: Another pod holds the lock on the data directory
    zh_title: 数据目录的锁被另一个 Pod 持有
    category: storage
    match:
      - 'lock DB directory: resource temporarily unavailable|LOCK is already locked by another process'
    explains: [pod-crash-loop]
    unless:
      - says: 'docker[- ]compose|docker run|systemctl'
    cause: >-
      Two pods use one volume. A rolling update starts the new pod before it stops the old one, and `ReadWriteOnce`
      lets both mount it on one node. More than one replica has the same effect.
    zh: 两个 Pod 同时使用同一个数据目录（滚动更新或多副本）。请使用单副本和 Recreate 策略。
    fix:
      - text: Run one replica, and have the old pod stop first.
        zh: 只运行一个副本，并让旧 Pod 先停止。
        command: kubectl patch deployment <name> -n {{namespace}} -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
        where: cluster
        risk: outage
        warning: Each update then has a short outage.
        zh_warning: 之后每次更新都会有短暂的中断。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
      - text: For several replicas, use a StatefulSet, which gives each its own volume.
        zh: 需要多个副本时请使用 StatefulSet，它会给每个副本单独的卷。
        where: cluster
        risk: change
    references:
      - https://github.com/lisenet/kubernetes-homelab/issues/7
      - https://github.com/kunobi-ninja/kache/pull/767
    examples:
      fires:
        - source: https://github.com/lisenet/kubernetes-homelab/issues/7
          text: 'opening storage failed: lock DB directory: resource temporarily unavailable'
      misses:
        - 'opening storage failed: permission denied'

  - id: database-password-refused
    title: The database refuses the program's password
    zh_title: 数据库拒绝了程序的密码
    category: auth
    match:
      - 'password authentication failed for user "?(?P<login>[\w.-]+)'
      - 'Access denied for user ''(?P<login>[\w.-]+)''@.*using password: YES'
      - 'WRONGPASS invalid username-password pair'
    explains: [pod-crash-loop, probe-failing]
    cause: >-
      The database is reached, and refuses the credentials of {{login|this user}}. The Secret holds another password
      than the database has, or the pod was started before the Secret changed.
    zh: 数据库可以连通，但拒绝了 {{login|该用户}} 的凭据。Secret 中的密码与数据库中的不一致，或者 Pod 是在 Secret 修改之前启动的。
    fix:
      - text: See which Secret and key the pod takes its password from. This prints no Secret's values.
        zh: 查看 Pod 的密码来自哪个 Secret 和 key。该命令不会输出 Secret 的内容。
        command: kubectl describe pod {{pod}} -n {{namespace}} | grep -i secret
        where: cluster
        risk: none
      - text: >-
          Put the database's password in that Secret, with no trailing newline (`echo -n`), and restart the pod.
          Changing the Secret does not change the password of a database that already has data.
        zh: 把数据库的密码写入该 Secret，末尾不要带换行（`echo -n`），然后重启 Pod。修改 Secret 不会改变已有数据的数据库的密码。
        where: cluster
        risk: change
        confirm: '`{{logs}}` shows no new failed login.'
        zh_confirm: '`{{logs}}` 中不再出现新的登录失败。'
    ask: [describe, steps]
    references:
      - https://www.postgresql.org/docs/current/client-authentication-problems.html
      - https://kubernetes.io/docs/tasks/inject-data-application/distribute-credentials-secure/
    examples:
      fires:
        - source: https://www.postgresql.org/docs/current/client-authentication-problems.html
          text: 'FATAL:  password authentication failed for user "shop"'
        - source: https://github.com/redis/redis/blob/unstable/src/acl.c
          text: 'WRONGPASS invalid username-password pair or user is disabled.'
      misses:
        - 'FATAL: the database system is starting up'
