# Model-written and model-labelled. These are not public threads.
- kind: failure
  title: ''
  body: hey all, my pods have been pending since this morning, anyone around?
- kind: failure
  title: ''
  body: is it just me or is the webhook timing out for everyone
- kind: failure
  title: ''
  body: coredns keeps restarting after the upgrade
- kind: failure
  title: ''
  body: node went NotReady again
- kind: failure
  title: ''
  body: hi! I joined a second cluster and it shows READY False. where do I look?
- kind: failure
  title: ''
  body: our deployment shows 0/3 and has for an hour
- kind: failure
  title: ''
  body: helm upgrade just sits there
- kind: failure
  title: ''
  body: kubectl logs gives me nothing for pods on the new worker
- kind: failure
  title: ''
  body: getting 502 from the ingress since yesterday
- kind: failure
  title: ''
  body: the PVC never binds
- kind: failure
  title: ''
  body: any idea why my job ran twice?
- kind: failure
  title: ''
  body: etcd is using 100% cpu and everything is slow
- kind: failure
  title: ''
  body: can't reach the dashboard anymore
- kind: failure
  title: ''
  body: the scheduler put everything on one member
- kind: failure
  title: ''
  body: My service returns 503 about half the time.
- kind: failure
  title: ''
  body: The agent takes ages to report status.
- kind: failure
  title: ''
  body: After a restart the cluster list is empty.
- kind: failure
  title: ''
  body: The metrics API returns no items for my pods.
- kind: failure
  title: ''
  body: The controller re-elects its leader every few seconds.
- kind: failure
  title: ''
  body: The binding says APPLIED False.
- kind: failure
  title: ''
  body: The upgrade has been waiting at the same line for half an hour.
- kind: failure
  title: ''
  body: it crashes
- kind: failure
  title: ''
  body: It fails.
- kind: failure
  title: ''
  body: doesn't work for me
- kind: failure
  title: ''
  body: |-
    I get this:
    ```
    Error: open /etc/app/config.yaml: no such file or directory
    ```
- kind: failure
  title: ''
  body: |-
    ```
    Error: something went wrong
    ```
- kind: failure
  title: ''
  body: |-
    ```
    error: the server doesn't have a resource type "widgets"
    ```
- kind: failure
  title: ''
  body: |-
    ```
    E0312 10:01:02.123456       1 run.go:74] "command failed" err="context deadline exceeded"
    ```
- kind: failure
  title: ''
  body: |-
    ```
    panic: runtime error: index out of range [3] with length 3
    ```
- kind: failure
  title: ''
  body: |-
    ```
    NAME     READY   STATUS    RESTARTS   AGE
    web-0    0/1     Pending   0          12m
    ```
- kind: failure
  title: ''
  body: |-
    what does this mean?
    ```
    Error from server (Forbidden): pods is forbidden: User "dev" cannot list resource "pods" in API group "" in the namespace "default"
    ```
- kind: failure
  title: ''
  body: checksum mismatch on the snapshot file
- kind: failure
  title: ''
  body: The image is wrong in the second cluster.
- kind: failure
  title: ''
  body: Something is off with the replicas, I asked for 6 and see 4.
- kind: failure
  title: ''
  body: 大家好，pod 一直 pending，有人遇到过吗
- kind: failure
  title: ''
  body: 节点加进去以后是 NotReady
- kind: failure
  title: ''
  body: 升级完访问不了了
- kind: failure
  title: ''
  body: 命名空间一直删不掉
- kind: failure
  title: ''
  body: 下发之后成员集群里没有这个资源
- kind: failure
  title: ''
  body: 集群状态显示 Unknown
- kind: failure
  title: ''
  body: 装到一半卡住了
- kind: failure
  title: ''
  body: 副本全跑到一个集群上去了
- kind: failure
  title: ''
  body: 创建以后没有生成 work
- kind: failure
  title: ''
  body: |-
    请问这个报错怎么解决
    ```
    error: timed out waiting for the condition
    ```
- kind: failure
  title: Tracing collector pod crashes at startup
  body: |-
    ```
    Error: failed to load config: open /conf/collector.yaml: permission denied
    ```
- kind: failure
  title: Issue tracker app exits right after deploy
  body: |-
    ```
    Error: dial tcp 10.96.0.12:5432: connect: connection refused
    ```
- kind: failure
  title: 'Needs a fix: scheduler panics after upgrade'
  body: |-
    ```
    panic: runtime error: invalid memory address or nil pointer dereference
    ```
- kind: failure
  title: 'Please fix: agent cannot start'
  body: |-
    ```
    E0312 10:01:02.123456       1 run.go:74] "command failed" err="failed to get cluster: Unauthorized"
    ```
- kind: failure
  title: Fix required, webhook pod keeps crashing
  body: |-
    ```
    Error: open /var/serving-cert/tls.crt: no such file or directory
    ```
- kind: failure
  title: Release pod fails in our CI cluster
  body: |-
    My pod exits with
    ```
    Error: failed to create fsnotify watcher: too many open files
    ```
- kind: failure
  title: Docs site pod is in CrashLoopBackOff
  body: |-
    ```
    docs-6d4cf56db6-x2x7k   0/1     CrashLoopBackOff   7          12m
    ```
- kind: failure
  title: Feature flag service can't resolve DNS
  body: |-
    ```
    dial tcp: lookup flags.default.svc.cluster.local on 10.96.0.10:53: no such host
    ```
- kind: failure
  title: Cleanup job never finishes
  body: It has been running for two days.
- kind: failure
  title: Flaky connections between pods
  body: Requests fail now and then on our cluster.
- kind: failure
  title: Add node fails
  body: I run the join command and it errors out.
- kind: failure
  title: Remove cluster gets stuck
  body: Nothing happens after I run it.
- kind: failure
  title: Enable metrics does not work
  body: I set the flag, yet nothing is served.
- kind: failure
  title: Upgrade to 1.30 breaks my ingress
  body: ''
- kind: failure
  title: Delete a member from the cluster not working
  body: ''
- kind: failure
  title: Pods lose their volumes after a drain
  body: ''
- kind: failure
  title: Error at the second step of the setup guide
  body: ''
- kind: failure
  title: Everyone can read my keys, is this a bug?
  body: ''
- kind: failure
  title: Secret
  body: The guide says that it is synced automatically, yet mine is not.
- kind: failure
  title: Question
  body: The new route gives 404.
- kind: failure
  title: Status
  body: The status is minutes behind the real state.
- kind: failure
  title: Uninstall
  body: It takes forever.
- kind: failure
  title: Installation
  body: |-
    ```
    error execution phase preflight: [preflight] Some fatal errors occurred:
    [ERROR Swap]: running with swap on is not supported. Please disable swap
    ```
- kind: failure
  title: About kind
  body: |-
    How is this supposed to be used?
    ```
    failed to create fsnotify watcher: too many open files
    ```
- kind: failure
  title: What is the correct way to install the chart?
  body: |-
    ```
    Error: INSTALLATION FAILED: Kubernetes cluster unreachable: Get "http://localhost:8080/version": dial tcp 127.0.0.1:8080: connect: connection refused
    ```
- kind: failure
  title: A question about certificates
  body: |-
    ```
    Unable to connect to the server: x509: certificate has expired or is not yet valid
    ```
- kind: failure
  title: Setup on Ubuntu
  body: |-
    ```
    Warning  FailedScheduling  2m  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }.
    ```
- kind: failure
  title: How do I change the replicas?
  body: I edited the policy, but the member still runs the old number.
- kind: failure
  title: How to expose my service?
  body: I created the ingress as in the guide and I only get a timeout.
- kind: failure
  title: Sync problem
  body: Perhaps the cause is somewhere in pkg/controller/sync.go, but I can't tell. What should I check?
- kind: failure
  title: Worked last week
  body: Sometimes it works and sometimes it fails. Any ideas?
- kind: failure
  title: 证书更新不了
  body: ''
- kind: failure
  title: 部署问题
  body: 照着文档装，最后一步过不去，请问怎么处理
- kind: failure
  title: 如何修改镜像
  body: 策略配好了，但是成员集群里的镜像还是原来的
- kind: question
  title: ''
  body: does karmada need its own etcd?
- kind: question
  title: ''
  body: hi folks, what's the recommended way to back up the control plane?
- kind: question
  title: ''
  body: can I run two schedulers side by side?
- kind: question
  title: ''
  body: 'quick question: is pull mode ok for production?'
- kind: question
  title: ''
  body: anyone using this with Argo CD? curious how you set it up
- kind: question
  title: ''
  body: where are the docs for override policies
- kind: question
  title: ''
  body: what's the difference between a Work and a binding?
- kind: question
  title: ''
  body: which kubernetes versions are supported by the latest release?
- kind: question
  title: ''
  body: how do I pin a workload to one region?
- kind: question
  title: ''
  body: is there a limit on the number of clusters?
- kind: question
  title: ''
  body: 请问支持 arm64 吗
- kind: question
  title: ''
  body: 有没有多租户的最佳实践
- kind: question
  title: ''
  body: push 和 pull 模式有什么区别
- kind: question
  title: ''
  body: 怎么给不同集群设置不同的副本数？
- kind: question
  title: What happens if a member rejects an update?
  body: Suppose the update fails there. Is it retried, and for how long?
- kind: question
  title: Disaster recovery
  body: I have it running on our cluster. If the host cluster is lost, how would we get it back?
- kind: question
  title: Can two control planes share a database?
  body: We run two sites. Would there be any problem? Any advice is welcome.
- kind: question
  title: Quorum
  body: As I understand it, writes fail when two of three members are down. Is that correct?
- kind: question
  title: How are timeouts handled?
  body: When a request times out, does the controller retry or give up?
- kind: question
  title: How does the descheduler pick replicas?
  body: I read the docs but could not find the rule.
- kind: question
  title: Upgrade order
  body: Should I upgrade the agents or the control plane first? I don't want any downtime.
- kind: question
  title: How to roll back a release
  body: I deployed version 2 and want to go back to version 1. What is the right procedure?
- kind: question
  title: How can I keep a field that is changed in the member?
  body: I run an autoscaler there and I want the replicas left alone. Is there a setting for it? I can't find one in the docs.
- kind: question
  title: Why is the default toleration five minutes?
  body: Just curious about the reasoning.
- kind: question
  title: Restrict a user to some clusters
  body: We have several teams. How can I give each access to only its own clusters?
- kind: question
  title: Meaning of the Applied condition
  body: What exactly does it mean when it is False? I'd like to alert on it.
- kind: question
  title: 故障迁移的问题
  body: 假如一个集群挂了，上面的应用多久会迁移？迁移失败会怎样？
- kind: question
  title: 关于调度的疑问
  body: 看源码的时候没看懂权重是怎么算的，想请教一下
- kind: question
  title: 如何升级
  body: 目前用的是旧版本，想升级到最新版，有文档吗
- kind: question
  title: 是否支持按命名空间隔离
  body: 我们有多个团队，想了解一下有什么方案
- kind: feature
  title: ''
  body: it would be great if the CLI had a --wait flag
- kind: feature
  title: ''
  body: any plans to support Windows nodes?
- kind: feature
  title: ''
  body: 能不能加一个导出配置的命令
- kind: feature
  title: Configurable join timeout for slow networks
  body: ''
- kind: feature
  title: Raise the default request timeout
  body: ''
- kind: feature
  title: Option to skip failing members
  body: ''
- kind: feature
  title: Print a clearer error when the token has expired
  body: |-
    Today it says only
    ```
    Error: Unauthorized
    ```
    Users struggle to work out what it means.
- kind: feature
  title: Better message for failed mounts
  body: People hit this failure often, and the wording is confusing.
- kind: feature
  title: Show failed deliveries in one place
  body: It would be very useful to list them. At the moment users have to read logs.
- kind: feature
  title: A new storage backend
  body: Would you take a contribution for one? It would retry after errors.
- kind: feature
  title: '[Feature] retry budget'
  body: Right now it fails at the first error.
- kind: feature
  title: Warn when swap is on
  body: |-
    The install fails late with
    ```
    [ERROR Swap]: running with swap on is not supported. Please disable swap
    ```
    We could detect this earlier and tell the user.
- kind: feature
  title: Let the operator set resource limits
  body: There is no way to set them today, so pods may get OOM killed.
- kind: feature
  title: 'Proposal: staged rollouts'
  body: |-
    ## Motivation
    A bad change breaks every cluster at once.
    ## Goals
    Roll out one by one and stop on failure.
- kind: feature
  title: Expose queue depth as a metric
  body: We'd like to alert before things get slow.
- kind: feature
  title: The CLI should exit non-zero on partial failure
  body: Scripts can't tell that something failed.
- kind: feature
  title: 希望支持按可用区调度
  body: 目前不能按可用区调度，建议增加这个功能。
- kind: feature
  title: 建议优化报错信息
  body: 现在失败的时候提示不够友好，用户看不懂。
- kind: feature
  title: 支持自定义镜像仓库
  body: 内网环境拉不到镜像，希望可以配置。
- kind: feature
  title: 增加 dry-run 参数
  body: 方便在执行前确认会改哪些资源
- kind: task
  title: Plan the 1.9 patch release
  body: It should include the fix for the startup crash.
- kind: task
  title: Fix the failure to regenerate the API docs
  body: ''
- kind: task
  title: Fix typos in the error messages
  body: ''
- kind: task
  title: Bump golang to 1.23
  body: The old version is out of support.
- kind: task
  title: Remove the deprecated --port flag
  body: It was deprecated two releases ago.
- kind: task
  title: e2e job is flaky
  body: |-
    I get this in about one run of five:
    ```
    Error: timed out waiting for the condition
    ```
- kind: task
  title: Nightly CI is failing on master
  body: It started after the base image was updated.
- kind: task
  title: Add unit tests for the scheduler's error paths
  body: Coverage is low there.
- kind: task
  title: Broken link in the installation guide
  body: The link to the chart gives 404.
- kind: task
  title: README is out of date
  body: It still describes the old flags, which no longer work.
- kind: task
  title: Document the inotify limit in the FAQ
  body: |-
    Many people run into this:
    ```
    failed to create fsnotify watcher: too many open files
    ```
    We should write down the fix.
- kind: task
  title: Image scan reports CVE-2024-0001 in the base image
  body: We need to update alpine.
- kind: task
  title: Translate the tutorials into Chinese
  body: |-
    - [ ] quick start
    - [ ] failover
- kind: task
  title: Request for organization membership
  body: 'I have contributed for six months. Sponsors: @someone'
- kind: task
  title: 补充单元测试
  body: 调度模块的覆盖率比较低，需要补充。
- kind: task
  title: 文档里的链接失效了
  body: 安装文档中的链接打不开，需要更新。
- kind: task
  title: 清理废弃的参数
  body: 这些参数已经不再使用，下个版本移除。
- kind: task
  title: ''
  body: thanks everyone, great community call today
- kind: task
  title: ''
  body: Great project!
- kind: task
  title: ''
  body: the next release is planned for Friday
- kind: task
  title: ''
  body: could someone review my PR? https://github.com/example/project/pull/1
- kind: analysis
  title: Finalizer is left behind
  body: The delete fails. The root cause is in pkg/controllers/cleanup.go, which returns early. I will send a PR.
- kind: analysis
  title: Upgrade fails on the second run
  body: |-
    I ran it twice and it fails.
    ```
    Error: configmaps "state" already exists
    ```
    Root cause: the job uses create instead of apply.
- kind: analysis
  title: Ordering is unstable
  body: It fails, since `pkg/util/sort.go` assumes unique keys.
- kind: analysis
  title: Operator cannot watch secrets
  body: Its role lacks the verb. Adding `watch` fixes it.
- kind: analysis
  title: Install fails
  body: |-
    ```
    Error: open /etc/app/config.yaml: no such file or directory
    ```
    /assign
- kind: analysis
  title: Hook fails on upgrade
  body: |-
    **What happened**:

    ```
    Error: job failed: BackoffLimitExceeded
    ```

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
    /assign
- kind: analysis
  title: Metric is counted twice
  body: Every retry increments it again. I have a patch on my branch.
- kind: analysis
  title: Nil pointer when the selector is omitted
  body: '`matchLabels()` dereferences the selector without a nil check, so the controller panics. https://github.com/example/project/blob/master/pkg/file.go#L1 I can open a PR.'
- kind: analysis
  title: Wrong variable in the error message
  body: The log prints `name` where it should print `namespace`. https://github.com/example/project/blob/master/pkg/file.go#L1
- kind: analysis
  title: Status update conflicts are swallowed
  body: The handler ignores the error from `Update()`, so the key is never requeued and the status stays stale.
- kind: analysis
  title: Chart does not pass the registry to the init job
  body: The template hardcodes docker.io, so offline installs fail with ImagePullBackOff. It should use `global.imageRegistry`.
- kind: analysis
  title: 'Regression: labels are dropped since the refactor'
  body: I bisected it to https://github.com/example/project/pull/1. The merge now runs before the copy. Swapping the two calls fixes it.
- kind: analysis
  title: Data race in the cache
  body: |-
    ### Analysis
    Two goroutines write the map without the mutex.
    ### Proposed fix
    Take the lock in `add()`.
- kind: analysis
  title: Validation accepts a negative weight
  body: |-
    **What happened**:
    The webhook does not validate the weight, which leads to a division by zero in the scheduler.

    **What you expected to happen**:
    It should be rejected.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
    I'd like to work on this.

    **Environment**:
    - Karmada version: master
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: analysis
  title: Flag is parsed but never used
  body: |-
    **What happened**:
    `--sync-period` is bound in the options, but the controller is built with the constant. https://github.com/example/project/blob/master/pkg/file.go#L1

    **What you expected to happen**:
    The flag takes effect.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: analysis
  title: Script exits 0 when the build fails
  body: |-
    **What happened**:
    `hack/build.sh` pipes through tee without pipefail, so the error is lost.

    **What you expected to happen**:
    It should exit non-zero.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
    cc @someone

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: analysis
  title: Leftover objects after uninstall
  body: The cleanup only deletes objects with the new label, and old releases set another. We need to handle both. Happy to send a fix.
- kind: analysis
  title: Event is recorded on the wrong object
  body: 'While working on #1234 I noticed that the event goes to the binding rather than the template.'
- kind: analysis
  title: Retry loop never backs off
  body: |-
    Looking at the code, `Forget()` is called before the error check. As a result the queue retries at once.
    ```go
    if err := step(); err != nil {
        continue
    }
    ```
- kind: analysis
  title: 删除时没有移除 finalizer
  body: 看了下代码，函数在出错时直接返回，没有重新入队，导致资源删不掉。我来提个 PR。
- kind: analysis
  title: 端口被写死了
  body: 模板里写死了端口，所以改了配置也不生效。应该改成读取 values。
- kind: analysis
  title: 空指针问题
  body: 这段逻辑没有判断 nil，因此会 panic。 https://github.com/example/project/blob/master/pkg/file.go#L1 建议加上校验。
- kind: analysis
  title: 调度结果不稳定的原因分析
  body: 根因是排序时没有考虑名称，由于 map 遍历无序，导致每次结果不同。修复方案是先排序。
- kind: failure
  title: How to set a different tag per cluster?
  body: I created the override, but the tag is still the old one.
- kind: failure
  title: How can I scale it?
  body: I changed the number, but it is still the old one.
- kind: failure
  title: How to mount a secret
  body: I applied the manifest, but the file is not there.
- kind: failure
  title: Reload
  body: According to the docs it should pick up changes, yet it fails.
- kind: failure
  title: Probe
  body: The manual says it should become ready, but it does not.
- kind: failure
  title: Which version works?
  body: I tried the last two and neither of them starts.
- kind: failure
  title: Is there a chart that installs?
  body: Both that I tried fail halfway.
- kind: failure
  title: 安装一直停在 Waiting for the control plane
  body: |-
    1. 下载安装包
    2. 执行安装
    等了一个小时还是这样
- kind: question
  title: How do I rotate the agent's certificate?
  body: |-
    **Please provide an in-depth description of the question you have**:
    I installed with helm a year ago and it will expire next month. What is the procedure?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.9.0
    - Kubernetes version:
    - Others:
- kind: question
  title: What should we do when a member is retired?
  body: |-
    **Please provide an in-depth description of the question you have**:
    We run five members and will shut one down. How do I move its workloads first?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.12.1
    - Kubernetes version:
    - Others:
- kind: question
  title: How does the estimator scale?
  body: |-
    **Please provide an in-depth description of the question you have**:
    I tried it on a small cluster and it works. We have 5000 nodes, will it still be fast enough?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.8.0
    - Kubernetes version:
    - Others:
- kind: question
  title: Is this architecture reasonable?
  body: |-
    **Please provide an in-depth description of the question you have**:

    ![image](https://example.com/screenshot.png)
    This is our plan. Is there anything that we should change?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.11.0
    - Kubernetes version:
    - Others:
- kind: question
  title: What does this step of the guide mean?
  body: |-
    **Please provide an in-depth description of the question you have**:

    ![image](https://example.com/screenshot.png)
    I don't understand which kubeconfig goes here. Can someone explain?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: 1.7
    - Kubernetes version:
    - Others:
- kind: question
  title: Where is the list of built-in interpreters?
  body: |-
    **Please provide an in-depth description of the question you have**:
    I ran this and see only two:
    ```
    $ kubectl get resourceinterpretercustomizations
    NAME      AGE
    example   2d
    ```
    Where are the others defined?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.10.0
    - Kubernetes version:
    - Others:
- kind: question
  title: 这样部署可以吗
  body: |-
    **What happened**:

    ![image](https://example.com/screenshot.png)
    打算两个机房各部署一套，这个方案行不行？

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: question
  title: 怎么移除一个集群
  body: |-
    **Please provide an in-depth description of the question you have**:
    我用 pull 模式注册了一个集群，现在不用了，应该怎么移除？

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.9.0
    - Kubernetes version:
    - Others:
- kind: question
  title: 能不能只分发到部分节点
  body: |-
    **Please provide an in-depth description of the question you have**:

    **What do you think about this question?**:
    能不能指定成员集群里的节点

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- kind: task
  title: 'Docs: mention that the kubelet has to be restarted'
  body: |-
    I upgraded to v1.29.1 and got this until I restarted it:
    ```
    Unable to connect to the server: x509: certificate has expired or is not yet valid
    ```
    The page should say so.
- kind: task
  title: Documentation should cover proxies
  body: |-
    I ran into this and solved it by setting NO_PROXY.
    ```
    error: timed out waiting for the condition
    ```
    It would help to add a note to the guide.
- kind: task
  title: 'e2e: the upgrade test is flaky'
  body: |-
    I see this:
    ```
    Error: context deadline exceeded
    ```
- kind: task
  title: Unit test is flaky
  body: |-
    I get this:
    ```
    Error: unexpected EOF
    ```
- kind: task
  title: lint job is flaky
  body: |-
    ```
    Error: failed to download module
    ```
- kind: feature
  title: Unclear error when the file is missing
  body: |-
    I ran the command with a wrong path and got:
    ```
    $ helm install web ./chart
    Error: non-absolute URLs should be in form of repo_name/path_to_chart
    ```
    It took me a while to see why. The message could name the path.
- kind: feature
  title: Confusing message for a wrong context
  body: |-
    ```
    error: the server doesn't have a resource type "clusters"
    ```
    This is misleading. It would be clearer to say which context is in use.
- kind: analysis
  title: Upgrade fails
  body: |-
    I ran it and it fails.
    ```
    Error: secrets "cert" already exists
    ```
    Root cause: the hook also runs on upgrade.
- kind: analysis
  title: Join fails
  body: |-
    It fails every time.
    ```
    Error: leases is forbidden
    ```
    The root cause is that the role was renamed.
- kind: analysis
  title: Start fails with two listeners
  body: |-
    **What happened**:

    ```
    ERROR: failed to create cluster: port mapping with same listen address, port and protocol already configured
    ```
    The validation treats port 0 as a real port:  https://github.com/example/project/blob/master/pkg/file.go#L1  It should skip that value.

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: v1.9.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: analysis
  title: --data-dir is ignored by the renew command
  body: |-
    **What happened**:
    The flag is overwritten when the config is loaded. https://github.com/example/project/blob/master/pkg/file.go#L1 Here is a failing test:
    ```go
    if err := step(); err != nil {
        continue
    }
    ```

    **What you expected to happen**:
    The flag wins.
- kind: analysis
  title: Wrong path in the script's final message
  body: |-
    **What happened**:
    The script prints the wrong file name:
    ```
    export KUBECONFIG=/root/.kube/config
    ```

    **What you expected to happen**:
    It should print the host's.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: master
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
    cc @someone
- kind: analysis
  title: A binding can be claimed by two policies
  body: |-
    **What happened**:
    Create a policy, then a second with the same selector, and update the workload. The second will take it over.
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```

    **What you expected to happen**:
    A claimed resource must not be taken over.
- kind: analysis
  title: Status is not cleared after the last cluster is removed
  body: |-
    **What happened**:
    When the last target is removed, the controller will not update the binding, so the old status will remain.
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    The status should be cleared.

    **How to reproduce it (as minimally and precisely as possible)**:
    1. Create a deployment.
    2. Remove all clusters from the policy.

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: master
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: analysis
  title: Backup fails
  body: |-
    I tried it and it fails.
    ```
    Error: open /data/state.db: no such file or directory
    ```
    Root cause: the path is built before the volume is mounted.
- kind: analysis
  title: Deploy fails
  body: |-
    When I run it, it fails.
    ```
    Error: unknown flag: --port
    ```
    Root cause: the flag was removed and the manifest still sets it.
- kind: question
  title: Backup site
  body: I deployed it on my cluster. If that cluster is lost, how do we restore it?
- kind: question
  title: Outages
  body: We installed it last week. If the agent is down for a day, what happens to the pods?
- kind: question
  title: Etcd
  body: I set up three members. Suppose one is lost, how do I replace it?
- kind: analysis
  title: Export fails
  body: |-
    I ran the export and it fails.
    ```
    Error: open /var/run/export.yaml: no such file or directory
    ```
    Root cause: the chart mounts it only in HA mode.
- kind: analysis
  title: Agent fails after restart
  body: |-
    It fails when I restart it.
    ```
    x509: certificate signed by unknown authority
    ```
    Root cause: the agent caches the old bundle and never reads it again.
- kind: analysis
  title: Init fails
  body: |-
    I tried init and it fails.
    ```
    listen tcp :8443: bind: address already in use
    ```
    Root cause: both servers default to the same port.
- kind: analysis
  title: Restore fails
  body: |-
    I ran a restore and it fails.
    ```
    Error: open /tmp/restore/meta.json: permission denied
    ```
    The root cause is that the init container writes it as root.
- kind: task
  title: ''
  body: Good morning!
- kind: task
  title: ''
  body: Good morning everyone
- kind: task
  title: ''
  body: Good evening, all!
- kind: task
  title: ''
  body: Morning!
- kind: task
  title: ''
  body: Hello
- kind: task
  title: ''
  body: Hello there
- kind: task
  title: ''
  body: Hello everyone, glad to be here.
- kind: task
  title: ''
  body: Hi
- kind: task
  title: ''
  body: Hi all!
- kind: task
  title: ''
  body: Hey folks
- kind: task
  title: ''
  body: Thanks everyone!
- kind: task
  title: ''
  body: Thank you, have a nice weekend.
- kind: task
  title: ''
  body: Happy new year!
- kind: task
  title: ''
  body: Welcome to the channel!
- kind: task
  title: ''
  body: Congratulations on the release!
- kind: task
  title: ''
  body: The weekly meeting starts in five minutes.
- kind: task
  title: ''
  body: 'Reminder: the community call is tomorrow at 9.'
- kind: task
  title: ''
  body: Good afternoon! Today's meeting is moved to Thursday.
- kind: task
  title: ''
  body: The recording and the slides are online.
- kind: task
  title: ''
  body: Our talk was accepted, see you at the conference.
- kind: task
  title: ''
  body: We are hiring, write to me.
- kind: task
  title: ''
  body: Please review my PR when you have time.
- kind: task
  title: ''
  body: Version 1.9 is out, thanks to all contributors.
- kind: task
  title: ''
  body: I am away until Monday.
- kind: task
  title: ''
  body: Good morning! Use the link in the calendar.
- kind: task
  title: ''
  body: Type `/help` to see the commands.
- kind: task
  title: ''
  body: Type `help` or `status` here.
- kind: task
  title: ''
  body: Use `--help` for the list.
- kind: task
  title: ''
  body: test
- kind: task
  title: ''
  body: ping
- kind: task
  title: ''
  body: ok
- kind: task
  title: ''
  body: help
- kind: task
  title: ''
  body: queue
- kind: task
  title: ''
  body: status
- kind: task
  title: ''
  body: '+1'
- kind: task
  title: ''
  body: lol
- kind: task
  title: ''
  body: 大家好
- kind: task
  title: ''
  body: 早上好
- kind: task
  title: ''
  body: 你好
- kind: task
  title: ''
  body: 谢谢大家
- kind: task
  title: ''
  body: 社区例会十分钟后开始
- kind: task
  title: ''
  body: 欢迎新同学
- kind: task
  title: Hello
  body: ''
- kind: task
  title: Hi
  body: ''
- kind: task
  title: test
  body: ''
- kind: task
  title: Thanks
  body: ''
- kind: task
  title: 你好
  body: ''
- kind: failure
  title: ''
  body: Hello, my join hangs.
- kind: failure
  title: ''
  body: Good morning! The agent crashes on start.
- kind: failure
  title: ''
  body: Hi all, the webhook gives 500 since today.
- kind: failure
  title: ''
  body: 大家好，集群加入失败
- kind: failure
  title: ''
  body: join fails
- kind: failure
  title: ''
  body: etcd crashes
- kind: failure
  title: ''
  body: pods pending
- kind: failure
  title: ''
  body: init stuck
- kind: failure
  title: ''
  body: install error
- kind: failure
  title: ''
  body: 报错了
- kind: failure
  title: ''
  body: apiserver down
- kind: question
  title: 多集群发布
  body: 请问是否支持分批发布？有没有推荐的做法
- kind: question
  title: 备份
  body: 请问有没有备份的最佳实践？是否支持定时
- kind: task
  title: Hello
  body: Hi
- kind: task
  title: Hello!
  body: ''
- kind: analysis
  title: Work status is dropped when the informer has not synced yet
  body: |-
    **What happened**:
    In `pkg/controllers/status/work_status_controller.go`, `syncWorkStatus` returns nil when the lister reports NotFound. If the informer of that cluster has not synced, the key is forgotten and the status will stay empty until the next event.

    **What you expected to happen**:
    The key should be requeued until the cache has synced.

    **How to reproduce it (as minimally and precisely as possible)**:
    Restart the controller manager while a member cluster is slow to answer.

    **Environment**:
    - Karmada version: master
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: failure
  title: Work status stays empty on one of our clusters
  body: |-
    **What happened**:
    Since Tuesday none of the Works for member3 have a status, although the pods run there. I read `pkg/controllers/status/work_status_controller.go` and `syncWorkStatus` looks right to me, so I don't see where it goes wrong.

    **What you expected to happen**:
    The status comes back as it does for member1 and member2.

    **How to reproduce it (as minimally and precisely as possible)**:
    Not sure. We did not change anything.

    **Environment**:
    - Karmada version: v1.9.2
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: analysis
  title: karmadactl ignores --namespace when it removes the secret
  body: |-
    **What happened**:
    The flag is parsed into the options, but the delete call uses the default constant. Anyone who joins with another namespace will be left with the secret after unjoin.
    https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1

    **What you expected to happen**:
    The value of the flag should be passed through.

    **Anything else we need to know?**:
    It is a one-line change, and I can send it.

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: failure
  title: The secret is still there after unjoin
  body: |-
    **What happened**:
    I joined with my own namespace and unjoined an hour ago. The secret is still in the control plane and now I can't join again under the same name. Is this the code that ought to remove it?
    https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1

    **What you expected to happen**:
    I can join again.

    **Environment**:
    - Karmada version: v1.10.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: analysis
  title: Scheduler counts terminating pods twice
  body: |-
    **Description**
    When a pod is being deleted, `updatePod` adds the new copy to the node's cache before the old one is removed, so its requests are counted twice and the node will look full.
    **Steps to reproduce the issue**
    1. Fill a node.
    2. Delete a pod that has a long grace period.
    **Describe the results you received and expected**
    The old copy should be subtracted first. Swapping the two calls fixes it locally.
- kind: failure
  title: Jobs wait although the node has room
  body: |-
    **Description**
    Our training jobs wait for about ten minutes after the previous job ends. The node is idle during that time. A colleague thought `updatePod` may have something to do with it, but we are not Go people.
    **Steps to reproduce the issue**
    1. Submit two jobs that each need the whole node.
    2. Watch the second one.
    **Describe the results you received and expected**
    I expected it to start right away.
- kind: analysis
  title: Nil map write when a policy has no annotations
  body: |-
    ```
    panic: assignment to entry in nil map
    goroutine 412 [running]:
    github.com/karmada-io/karmada/pkg/detector.(*ResourceDetector).ClaimPolicyForObject(...)
    ```
    `GetAnnotations()` returns nil for an object without annotations, and the helper writes into the result directly. The map has to be initialised first. The same pattern exists in the cluster-scoped variant.
- kind: failure
  title: Controller manager panics after we apply a policy
  body: |-
    ```
    panic: assignment to entry in nil map
    goroutine 412 [running]:
    github.com/karmada-io/karmada/pkg/detector.(*ResourceDetector).ClaimPolicyForObject(...)
    ```
    It points at `ClaimPolicyForObject()` in pkg/detector/detector.go. The pod has restarted 40 times and nothing propagates. Is something wrong with our policy?
- kind: analysis
  title: Chart does not pass tolerations to the pre-install job
  body: The Deployments read `.Values.global.tolerations`, but the job's template has no such block. On a cluster where every node is tainted the hook will never be scheduled. The block should be added to `charts/karmada/templates/pre-install-job.yaml` as well.
- kind: failure
  title: helm install waits for ever on our cluster
  body: I set tolerations in my values file, because all our nodes are tainted. The install just sits there for five minutes and gives up. I looked through `charts/karmada/templates` and didn't spot anything. What did I miss?
- kind: analysis
  title: Validation accepts a negative weight
  body: |-
    **What happened**:
    The webhook checks that the weight list is not empty, but not the values. A negative weight passes, and the division later yields a negative number of replicas.

    **What you expected to happen**:
    Such a policy should be rejected on creation.

    **How to reproduce it (as minimally and precisely as possible)**:
    Create a policy with `weight: -1`.

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: analysis
  title: The eviction task is never cleared if the cluster is removed first
  body: |-
    **What happened**:
    Consider this order of events:
    1. A cluster is tainted and an eviction task is added to the binding.
    2. The user unjoins the cluster before the grace period ends.
    3. The controller looks the cluster up, gets NotFound and returns early.

    The task will then remain on the binding for good.

    **What you expected to happen**:
    NotFound should be treated as a finished eviction.

    **Environment**:
    - Karmada version: latest
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: analysis
  title: Metrics use the wrong label for failed syncs
  body: The histogram is observed in a deferred call whose `err` argument is evaluated when the defer is declared. As a result every sync is recorded as a success. Wrapping it in a closure is enough.
- kind: failure
  title: Our dashboards show no syncs since the upgrade
  body: We moved from 1.8 to 1.11 last week. Prometheus scrapes the controller manager fine, but the sync panels have been flat ever since. Workloads propagate as usual.
- kind: analysis
  title: Operator overwrites extraArgs with its defaults
  body: |-
    **Describe the bug**
    The patcher merges the two maps in the wrong order, so a default always wins over what the user set. This came in with the refactoring in #4410.
    **Expected behavior**
    User values should take precedence.
- kind: failure
  title: extraArgs have no effect
  body: |-
    **Describe the bug**
    I put a feature gate under extraArgs in my resource and applied it. The pod was recreated, but its command line is the same as before.
    **Expected behavior**
    The gate is on.
    **Version**
    v1.12.1
- kind: analysis
  title: 删除策略时没有清理 binding 上的标签
  body: |-
    **What happened**:
    `HandlePropagationPolicyDeletion` 只清理了资源模板上的标签，没有处理 binding。这样新的策略匹配时会读到旧的值。

    **What you expected to happen**:
    两处应该一起清理，我可以提个 PR。

    **Environment**:
    - Karmada version: master
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: failure
  title: 删除策略后新策略不生效
  body: |-
    **What happened**:
    我把旧的策略删了，又建了一个新的，等了半小时应用还在原来的集群上。看了下 `HandlePropagationPolicyDeletion` 的代码也没看出问题。

    **What you expected to happen**:
    应用迁移到新集群。

    **Environment**:
    - Karmada version: v1.8.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: analysis
  title: 队列的已分配资源在任务结束后没有减掉
  body: 任务进入 Completed 后，缓存里只删除了 task，没有更新队列的 allocated，会导致后续任务被误判为超额。建议在删除的分支里同步扣减。
- kind: failure
  title: 队列明明是空的，任务却排不上
  body: 我们生产环境有三个队列，其中一个从昨天开始提交什么都是排队状态，另外两个正常。重启调度器能好一会儿。
- kind: analysis
  title: 边缘节点重连时存在并发写 map
  body: 重连的协程和心跳协程都会修改同一个 session map，中间没有加锁，节点多的时候会触发 concurrent map writes。改成 sync.Map 即可。
- kind: question
  title: How do I keep one Deployment out of a cluster?
  body: |-
    **Please provide an in-depth description of the question you have**:
    We have a policy that selects everything in a namespace. I would like one Deployment to skip member2. Is a second policy with a higher priority the usual way, or is there an exclusion field?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.11
    - Kubernetes version:
    - Others:
- kind: failure
  title: How do I keep one Deployment out of a cluster?
  body: |-
    **Please provide an in-depth description of the question you have**:
    I added a second policy with a higher priority that leaves out member2, but the Deployment is still running there a day later. How do I make it move?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.11
    - Kubernetes version:
    - Others:
- kind: question
  title: How to reach a service in another member cluster
  body: |-
    **Please provide an in-depth description of the question you have**:
    Before we build anything: what does the network between the clusters have to provide, and do I need both the export and the import objects?

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- kind: failure
  title: How to reach a service in another member cluster
  body: |-
    **Please provide an in-depth description of the question you have**:
    I created the export and the import as in the guide. The derived service shows up in member2, but curl from a pod there just waits. How can I get this working?

    **Environment**:
    - Karmada version: 1.7.0
    - Kubernetes version:
    - Others:
- kind: question
  title: How can I change the image for each cluster?
  body: Each region has its own registry. Can an override replace only the registry part and leave the tag alone?
- kind: failure
  title: How can I change the image for each cluster?
  body: I wrote an override for the registry part and applied it without complaint, yet both clusters pull from the original registry. How should it be written?
- kind: question
  title: What happens to the workloads if the control plane is down?
  body: If the host cluster fails for an hour, will the pods in the members keep running? And will anything be deleted when it comes back with an older etcd backup?
- kind: failure
  title: What happened to our workloads after the control plane came back?
  body: The host cluster was down for an hour last night. When it came back, half of the Deployments in the members were removed. We have recreated them by hand and would like to understand it.
- kind: question
  title: How do I back up only some volumes?
  body: Is the opt-in annotation set on the pod or on the claim? I could not tell from the documentation.
- kind: failure
  title: How do I get the volumes into the backup?
  body: I annotated the pod as the documentation says. The backup completes, but after a restore the directory is empty.
- kind: question
  title: 如何让 pull 模式的集群也支持聚合 API？
  body: 成员集群在内网，控制面访问不到。想了解一下有哪些方案，是否必须部署 ANP？
- kind: failure
  title: 如何让 pull 模式的集群也支持聚合 API？
  body: 按文档部署了 ANP，agent 也连上了，但是通过代理查 pod 一直没有返回。该怎么配置才对？
- kind: question
  title: 副本数是按什么规则分到各个集群的？
  body: 权重相同、副本数是奇数的时候，多出来的一个会给谁？扩容时会重新分配吗？
- kind: failure
  title: 副本数没有按权重分配
  body: 两个集群权重 1:1，我部署了 6 个副本，结果全在第一个集群。两个集群都是 Ready 的。
- kind: failure
  title: Replicas all land in one cluster
  body: |-
    **What happened**:
    With equal weights for two clusters, all six replicas go to the first.

    **What you expected to happen**:
    Three in each.

    **How to reproduce it (as minimally and precisely as possible)**:
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    ```

    **Environment**:
    - Karmada version: v1.10.3
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: failure
  title: The ready count in the control plane lags behind
  body: |-
    **What happened**:
    The members report 3/3 within seconds. In the control plane the same Deployment shows 1/6 for a quarter of an hour, sometimes longer. We have about 4000 bindings.

    **What you expected to happen**:
    The numbers should match fairly soon.

    **Environment**:
    - Karmada version: 1.9.1
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- kind: failure
  title: Memory of the agent grows by a gigabyte a day
  body: |-
    We run the agent in twelve clusters, and only the largest shows this. A restart brings it back down.
    ![image](https://example.com/screenshot.png)
- kind: failure
  title: Application is shown as out of sync right after a sync
  body: |-
    **Describe the bug**
    The sync succeeds, and a few seconds later the application turns yellow again. It began when we moved to the new minor version.
    **Expected behavior**
    It should stay green.
- kind: failure
  title: Edge node shows no metrics
  body: |-
    **What happened**:
    The node is Ready and runs its pods, but the top command has nothing for it. The cloud nodes are fine.
    **What you expected to happen**:
    CPU and memory for the edge node too.
- kind: failure
  title: The external address answers only from inside the cluster
  body: The service got an address from the pool. From the nodes I can open it, from my laptop on the same switch I cannot. It worked for a few minutes after the install.
- kind: failure
  title: 控制面看到的 Pod 数和成员集群不一致
  body: 成员集群里是 3 个，控制面显示 0/3，应用本身访问正常。昨天还是好的。
- kind: failure
  title: ConfigMap changes reach only two of three clusters
  body: We edit the ConfigMap in the control plane. member1 and member2 follow at once, member3 keeps the old content. All three are Ready.
- kind: failure
  title: Empty list
  body: The proxy returns an empty list, although both members have such pods.
- kind: failure
  title: Metrics
  body: The metrics API returns no values for our workload.
- kind: failure
  title: Cache
  body: A query of the cache returns nothing.
- kind: failure
  title: Endpoints
  body: The service has zero endpoints.
- kind: failure
  title: Summary
  body: The cluster's resource summary shows zero nodes.
- kind: question
  title: Disaster recovery
  body: We installed it last week. If the control plane is lost, how do we get it back?
- kind: question
  title: Losing etcd
  body: I set it up on three nodes. If one of them dies, how do we recover?
- kind: question
  title: Backups
  body: I have it running on our cluster. How do we restore it if the disk is ever lost?
- kind: analysis
  title: Retries are counted twice
  body: The handler adds each error to the counter two times. My fork has a patch.
- kind: analysis
  title: Gauge never goes down
  body: It is not decremented on failure. I have a fix on my branch.
- kind: analysis
  title: Wrong unit in the histogram
  body: It records each timeout in milliseconds. I have the patch ready.
