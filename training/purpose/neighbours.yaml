# Public opening posts, shortened and reworded by a model, and model-labelled. See README.md.
- source: https://github.com/DaoCloud/karmada-operator1/issues/70
  kind: failure
  title: the karmada controller is always CrashLoopBackOff
  body: |-
    ![image](https://example.com/screenshot.png)

    /kind bug
- source: https://github.com/DaoCloud/karmada-operator1/issues/29
  kind: feature
  title: collect an overview of the member clusters in karmadaDeployment
  body: After deploying an instance, we need to gather an overview of common resources. This gives an intuitive picture. 1. Include `Node`, `Pod` 2. count of policies
- source: https://github.com/DaoCloud/karmada-operator1/issues/22
  kind: failure
  title: Can't create karmada from the sample
  body: |-
    I wanted to create a karmada with the sample, but I got some errors
    ![image](https://example.com/screenshot.png)
- source: https://github.com/clusternet/clusternet/issues/441
  kind: question
  title: How does it differ from karmada？
  body: Great project. What are the differences, pros and cons compared to karmada？
- source: https://github.com/kubewharf/kubeadmiral/issues/315
  kind: question
  title: difference from karmada
  body: I see many concepts shared with karmada, can anyone describe the advantages?
- source: https://github.com/kubestellar/kubestellar/issues/3406
  kind: question
  title: '[user] - what advantage does ks have over karmada'
  body: what is its competitive advantage ?
- source: https://github.com/kubernetes/kubeadm/issues/1207
  kind: task
  title: '''kubeadm upgrade'' possibly loses config options'
  body: |-
    ## Is this a BUG REPORT or FEATURE REQUEST?
    Choose one: BUG REPORT
    ## Anything else we need to know?
    All info is in #1015. This could be two separate issues. This placeholder should investigate and address the upgrade process.
- source: https://github.com/kubernetes/kubernetes/issues/40331
  kind: failure
  title: kubelet does not restart a pod from a static manifest (v1.5.2)
  body: 'I just tweaked a flag in my manifest: `kubelet` killed the instance and failed to start a new one. Even after a restart it didn''t come back. It seems confused by a vim swap file? But I don''t understand why.'
- source: https://github.com/kubernetes/kubernetes/issues/35524
  kind: analysis
  title: Suspicious dropped error in kubelet.go
  body: 'the err here is never used: https://github.com/kubernetes/kubernetes/blob/master/pkg/file.go#L1'
- source: https://github.com/etcd-io/etcd/issues/5277
  kind: feature
  title: '[feat] It should be possible to watch the member API'
  body: I'd like to watch the membership list and leader changes. With v3 this doesn't seem to be possible. I'm using the golang API. Thanks in advance!
- source: https://github.com/etcd-io/etcd/issues/370
  kind: question
  title: Document how snapshots work
  body: I noticed etcd has snapshots. What are they and how do I use them?
- source: https://github.com/etcd-io/etcd/issues/1008
  kind: task
  title: Implement on-disk snapshots (WAL)
  body: 'PR: #992'
- source: https://github.com/volcano-sh/volcano/issues/2028
  kind: feature
  title: support creating the podgroup in the scheduler
  body: |-
    #### What would you like to be added:
    Add an option to create podgroups in the scheduler.
    #### Why is this needed:
    Some users only integrate the scheduler and have to manage podgroups themselves.
- source: https://github.com/volcano-sh/volcano/issues/3424
  kind: failure
  title: nodegroup plugin can't be used
  body: |-
    **What happened**:
    The plugin is not recognized after I add it to the configmap. The scheduler shows E0418 07:21:42.912033 1 framework.go:40] Failed to get plugin nodegroup.

    **What you expected to happen**:
    It can be used normally.

    **How to reproduce it (as minimally and precisely as possible)**:
    1、Installed volcano
    2、Modify the configmap
- source: https://github.com/volcano-sh/volcano/issues/3671
  kind: analysis
  title: The podgroup controller ignores schedulerName when creating a podgroup for a replicaset
  body: |-
    ### Description
    It didn't consider schedulerName, which will cause it to create a pg even for workloads not scheduled by volcano.
    ### Steps to reproduce the issue
    Install volcano and run `kubectl get pg -A`
    ![image](https://example.com/screenshot.png)
    ### What version of Volcano are you using?
    master
    ### Any other relevant information
    That's because https://github.com/volcano-sh/volcano/pull/1 added logic that didn't filter by scheduler name. We can refer to  https://github.com/volcano-sh/volcano/blob/master/pkg/file.go#L1  to filter them.
- source: https://github.com/volcano-sh/volcano/issues/753
  kind: analysis
  title: 'Bug Report: the "Queue" field of an automatically created "PodGroup" cannot be set'
  body: |-
    /kind bug
    **What happened**:
    The controller will [create]( https://github.com/volcano-sh/volcano/blob/master/pkg/file.go#L1 ) a `PodGroup` for a pod. But we cannot set its `Queue` field.

    **What you expected to happen**:
    Users could set it.

    **How to reproduce it (as minimally and precisely as possible)**:
    Create a `Pod` with `schedulerName` and check.

    **Anything else we need to know?**:
    N/A
- source: https://github.com/kubeedge/kubeedge/issues/1391
  kind: failure
  title: edge node not ready
  body: |-
    **What happened**:
    when i run "./cloudcore" on the cloud side
    ![image](https://example.com/screenshot.png)
    when i run "./edgecore" on the edge
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    node ready

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
- source: https://github.com/kubeedge/kubeedge/issues/4020
  kind: feature
  title: why not store node metadata on edgecore?
  body: |-
    **What happened and what you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
    云边网络异常时，边端重启后拉不到node信息，导致flannel启动失败，是不是应该支持在edgecore里存储？
- source: https://github.com/kubeedge/kubeedge/issues/2328
  kind: failure
  title: Local deployment of KubeEdge
  body: When I run cloud core nothing happens, but when I run edge core on the same machine I obtain an error
- source: https://github.com/kubeedge/kubeedge/issues/2579
  kind: failure
  title: No edge in kubectl get node
  body: |-
    **What happened and what you expected to happen**:
    There is no edge node in the list, but both cloudcore and edgecore are running.
    ![image](https://example.com/screenshot.png)

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
- source: https://github.com/kubeedge/kubeedge/issues/1382
  kind: failure
  title: How to test that the cloud side is set up correctly
  body: |-
    **What happened**:

    ![image](https://example.com/screenshot.png)
    this looks ok, but when I run ln the result is "ln: failed to access ‘build/tools/cloudcore.service’: No such file or directory"
- source: https://github.com/labring/sealos/issues/304
  kind: question
  title: 支持安装kubesphere吗？
  body: 可以付费
- source: https://github.com/labring/sealos/issues/119
  kind: question
  title: sealos 能支持多套k8s集群吗？
  body: 我有两套集群，VIP 会不会冲突？两地的集群有什么方案吗？
- source: https://github.com/labring/sealos/issues/751
  kind: task
  title: 用户需求收集
  body: 这个帖子用来收集外部用户的需求
- source: https://github.com/labring/sealos/issues/7326
  kind: feature
  title: 'Feature: support k8s newer than 1.33'
  body: |-
    ### What is the problem this feature will solve?
    Does Sealos still not support newer versions? I cannot find the image.
- source: https://github.com/labring/sealos/issues/5469
  kind: question
  title: Can app images run on an existing k8s cluster?
  body: 是否支持在已有的集群上运行app镜像
- source: https://github.com/labring/sealos/issues/2194
  kind: feature
  title: openeuler系统上用 sealos 装 k8s 的问题
  body: |-
    ### Detailed description of the question.
    大家好，sealos 目前好像还不支持 openeuler，很多企业在转国产系统，希望尽快适配，谢谢
- source: https://github.com/labring/sealos/issues/1115
  kind: question
  title: 这个能创建k8s集群来管理么？
  body: 最近在找简单部署k8s的办法，没看懂主机上运行什么，节点上运行什么。
- source: https://github.com/kubesphere/kubekey/issues/2408
  kind: question
  title: kubesphere 4.1.1 可以用kubekey安装吗？
  body: |-
    ### What is version of KubeKey has the issue?
    3.1.6
    ### What is your os environment?
    centos7.9
    ### A clear and concise description of what happend.
    这个版本支持用kubekey装吗？
- source: https://github.com/kubesphere/kubekey/issues/48
  kind: task
  title: kubekey test items
  body: |-
    **notes**: only the main commands are given.
    - [ ] to do 1: Install Kubernetes without a config file
    - [ ] to do 2: Install with a config file
- source: https://github.com/easzlab/kubeasz/issues/180
  kind: failure
  title: 安装的时候一直停在这里
  body: |-
    FAILED - RETRYING: 轮询等待node达到Ready状态 (8 retries left).
    等到最后还是不成功。我到服务器上看节点是ready的，请问是什么原因？
- source: https://github.com/kubesphere/kubesphere/issues/1671
  kind: failure
  title: 2.1在线安装完很多pod起不来，访问也报错
  body: |-
    ```
    kubesphere-system              ks-apigateway-6d7b8449b9-7hv5c           0/1     CrashLoopBackOff   5          6m22s
    ```
- source: https://github.com/kubesphere/kubesphere/issues/1561
  kind: failure
  title: 主机意外重启以后部分pod启动不了
  body: |-
    3个节点，版本2.1.0。主机重启后发现有些pod无法启动，页面也无法访问。排查如下：
    ```
    ks-apiserver-5d98f5d7cb-xwdmk            0/1     CrashLoopBackOff   5          4m39s
    ```
- source: https://github.com/kubesphere/kubesphere/issues/586
  kind: failure
  title: 安装失败
  body: |-
    ![image](https://example.com/screenshot.png)
    能帮忙看看是什么原因吗？
- source: https://github.com/kubesphere/kubesphere/issues/1537
  kind: failure
  title: kubesphere-installer is ok
  body: |-
    FAILED - RETRYING: kubesphere-installer is ok (30 retries left).
    没有任何报错，试了30次就退出了
- source: https://github.com/lework/kainstall/issues/27
  kind: failure
  title: 安装kubesphere出错
  body: |-
    错误信息：
    ```
    [2022-05-09T12:37:51.775037767+0800]: ERROR:   [ui] set statefulset to worker node failed.
    ```
    带--storage也试了好几次，报的错一样
- source: https://github.com/glasskube/operator/issues/221
  kind: feature
  title: '[Feature]: Scale Postgres instances from the CR'
  body: |-
    ### Solution Description
    Currently the cluster is not scaled to the desired replicas.
    ### Benefits
    It will improve HA and make upgrades easier
- source: https://github.com/mdn/infra/issues/74
  kind: task
  title: Grow the kubernetes cluster
  body: Grow it to match what is on prod now.
- source: https://github.com/hunvreus/devpush/issues/12
  kind: feature
  title: 'Feature Request: support Kubernetes'
  body: would be cool to have this on kubernetes for scaling.
- source: https://github.com/ansible-collections/community.digitalocean/issues/190
  kind: feature
  title: Kubernetes HA
  body: |-
    ##### SUMMARY
    There is now an option for an HA control plane, let's add it.
- source: https://github.com/google-deepmind/xmanager/issues/18
  kind: feature
  title: Better Kubernetes support
  body: This is to gauge interest. Please comment if it would be useful to you and explain your use case.
- source: https://github.com/codefresh-io/cli/issues/215
  kind: feature
  title: Support adding clusters
  body: Please add a way to add Kubernetes clusters from the CLI.
- source: https://github.com/robmorgan/infraspec/issues/61
  kind: feature
  title: 'feat: Kubernetes support'
  body: |-
    **Is your feature request related to a problem? Please describe.**
    * Rollouts
    * Quotas
    **Describe the solution you'd like**
    **Describe alternatives you've considered**
- source: https://github.com/argoproj/argo-cd/issues/13846
  kind: failure
  title: argocd error
  body: |-
    Checklist:
    **Describe the bug**
    **To Reproduce**
    **Expected behavior**
    **Version**
    ```
    Paste the output from `argocd version` here.
    ```
- source: https://github.com/kubernetes-sigs/cluster-api/issues/1049
  kind: failure
  title: A MachineDeployment's rolling update surges, then stops
  body: |-
    /kind bug
    **What steps did you take and what happened:**
    I created a `MachineDeployment`, then changed a value to trigger an update. Unexpectedly 1 new `Machine` is created and the 3 old ones remain.

    **What did you expect to happen:**
    I expected a cycle until only new ones remained.
- source: https://github.com/kubernetes-sigs/cluster-api/issues/2867
  kind: task
  title: The book's MachineDeployment page shows the MachineSet flow
  body: |-
    This page https://example.com/docs/guide shows the wrong flow.
    /kind documentation
    /help
    /milestone v0.3.x
- source: https://github.com/kubernetes-sigs/cluster-api/issues/1908
  kind: analysis
  title: Machine deployment lacks the cluster label
  body: |-
    **What steps did you take and what happened:**
    I created a cluster with `make cluster-create` and noticed that the machine deployment didn't have the label. However it did have the correct owner reference and `spec.ClusterName`.

    **What did you expect to happen:**
    It should have the label.
    /kind bug
- source: https://github.com/kubermatic/kubermatic/issues/6637
  kind: failure
  title: Failed to show MachineDeployments
  body: |-
    **User Story**
    In my cluster I manage the MachineDeployments myself. I created two simple ones like this:
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
- source: https://github.com/etcd-io/etcd/issues/15944
  kind: task
  title: Investigate the processes that the leader executes
  body: |-
    ### What would you like to be added?
    Neither etcd nor raft guarantees a single leader at a time. TODO:
    * Identify the processes that depend on isLeader()
    * Define and validate invariants
    ### Why is this needed?
    To improve the codebase.
- source: https://github.com/etcd-io/etcd/issues/10082
  kind: question
  title: safety of lease reads
  body: 5 nodes, node 1 is leader and its link to node 5 is broken. If node 5 becomes leader and writes data, it would break lease read safety, how does etcd deal with this?
- source: https://github.com/etcd-io/etcd/issues/10563
  kind: analysis
  title: Removing the leader from a 2-node cluster is unsafe
  body: If the second round of messages is lost, the leader applies the ConfChange and terminates, however the follower never commits it, and the cluster is not functional. I don't think etcd implements the thesis strictly. I'd appreciate it if someone could confirm this observation!
- source: https://github.com/etcd-io/etcd/issues/10125
  kind: question
  title: What safety guarantee do the election primitives give?
  body: I'm new to etcd and a bit confused by this example. It seems a leader has to call `Resign`. If it loses its connection, wouldn't the system hang?
- source: https://github.com/etcd-io/etcd/issues/6982
  kind: failure
  title: Leader and follower roles
  body: If I stop the leader, remove its data-dir and add it again, it joins. If I do that with a follower, it can not join. What's the difference? This is very weird and I'm confused! Hope for your help!!!
- source: https://github.com/etcd-io/etcd/issues/6114
  kind: question
  title: change the isLeader node
  body: etcd 2.3.7. After an outage we brought the node back, but it's the leader and still has problems. This is production. How can I move leadership to a healthier node?
- source: https://github.com/etcd-io/etcd/issues/17402
  kind: feature
  title: Expose the ForgetLeader API in client v3
  body: |-
    ### What would you like to be added?
    Just as TransferLeadership is exposed  https://github.com/etcd-io/etcd/blob/master/pkg/file.go#L1  it would be nice to expose ForgetLeader.
    ### Why is this needed?
    Suppose the pods run as a statefulset and there is a rollout.
- source: https://github.com/etcd-io/etcd/issues/9563
  kind: analysis
  title: A broken follower triggers reelections in a healthy cluster
  body: |-
    Etcd version: 3.1.11
    ### Scenario 1
    I did this experiment: set up 3 nodes, block a follower's peer port, unblock it. This triggered a reelection. Is that expected?
    ### Scenario 2
    Unblocking half triggers a stream of them. This may be a bit artificial.
- source: https://github.com/etcd-io/etcd/issues/13527
  kind: analysis
  title: a partitioned leader could not step down
  body: One production cluster had 2 leaders at once. Ideally the checkquorum message should be raised after the timeout. https://github.com/etcd-io/etcd/blob/master/pkg/file.go#L1 However, the ticker is not triggered due to the disk stall in the ready handling logic. It can be reproduced with a failpoint.
- source: https://github.com/kubernetes/kubernetes/issues/69771
  kind: task
  title: '[Scheduler documentation] Learning the scheduler''s design from its source'
  body: |-
    Main tracking issue: #69767. We need a document that describes how the scheduler is designed. It will be valuable for new developers.
    /sig scheduling
    /kind documentation
    /help
    /good-first-issue
- source: https://github.com/kubernetes/kubernetes/issues/6781
  kind: task
  title: Document how the scheduler works
  body: Write a short summary for those who are curious.
- source: https://github.com/kubernetes/kubernetes/issues/86475
  kind: analysis
  title: Scheduler： len(failedPredicates) is always 0
  body: |-
    failedPredicates is declared, but nothing would be added to it. https://github.com/kubernetes/kubernetes/blob/master/pkg/file.go#L1
    **What happened**:

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
- source: https://github.com/istio/istio/issues/54999
  kind: failure
  title: '[Gateway API] With a revision set, Envoy and the Gateway are not created.'
  body: |-
    ### Bug Description
    When installing with a revision, the sidecar is not injected. Creating the Gateway fails too.
    ```
    $ istioctl install -f myconfig.yaml
    pod/istio-cni-node-2r7fd                 1/1     Running   0          45s
    ```
- source: https://github.com/istio/istio/issues/25904
  kind: failure
  title: unable to create the gateway and virtualservice of bookinfo
  body: |-
    **Bug description**
    unable to recognize "samples/bookinfo/networking/bookinfo-gateway.yaml": no matches for kind "Gateway" in version "networking.istio.io/v1alpha3"
    **Expected behavior**
    client version: 1.6.5
- source: https://github.com/istio/istio/issues/28210
  kind: failure
  title: sidecar inject annotation for istio-cni not work in 1.7.3
  body: |-
    **Bug description**
    **Expected behavior**
    client version: 1.7.3
    **How was Istio installed?**
    istio operator
- source: https://github.com/istio/istio.io/issues/9803
  kind: failure
  title: I have a hard problem installing istio
  body: |-
    ![image](https://example.com/screenshot.png)

    ![image](https://example.com/screenshot.png)
- source: https://github.com/kubernetes/minikube/issues/8313
  kind: failure
  title: Accessing resources on the host
  body: I followed the guidelines in https://example.com/docs/guide. None of them work anymore with docker.
- source: https://github.com/kubernetes/minikube/issues/11440
  kind: task
  title: 'Docs: host access'
  body: The docs say the service must be bound to all IPs. Is it possible to add how one achieves that? Thank you
- source: https://github.com/kmesh-net/kmesh/issues/1657
  kind: task
  title: '[lfx-mentorship-2026] Kmesh''s project declaration'
  body: The community is calling for proposals for the upcoming program. Please use the template.
- source: https://github.com/kubernetes/kubeadm/issues/726
  kind: feature
  title: Extend the use of ControlPlaneEndpoint for HA
  body: |-
    The goal of this issue is to discuss possible changes that will make HA easier.
    /cc @someone
    **Background**
    https://github.com/kubernetes/kubeadm/pull/1 introduced a new entry.
    **User Stories**
    A user creates a master and passes a load balancer's address.
- source: https://github.com/mrlesmithjr/ansible-k8s/issues/15
  kind: feature
  title: Allow DNS for the control plane endpoint
  body: We need to allow a DNS name here. This should resolve issues where addresses change.
- source: https://github.com/argoproj/argo-cd/issues/4166
  kind: failure
  title: UI still shows OutOfSync after the changes are applied
  body: |-
    **Describe the bug**
    We upgraded yesterday and I added an entry to a configmap. I saw it got updated, but the app is still OutOfSync.
    **To Reproduce**
    Commit a change and check the UI.
    **Expected behavior**
    It should be in sync.
    **Version**
    v1.7
- source: https://github.com/argoproj/argo-cd/issues/18153
  kind: analysis
  title: App is out of sync right after a sync
  body: |-
    **Describe the bug**
    The app is out of sync right after the operation completes and no diff exists.
    **To Reproduce**
    1. Create app
    2. Click sync before the diff is detected
    **Expected behavior**
    Status should be in-sync
    **Version**
    v2.8.0 ~ 2.11.0
- source: https://github.com/velero-io/velero/issues/6693
  kind: analysis
  title: Restore from a datamover backup is Completed although no CSI plugin was provided
  body: |-
    **What steps did you take and what happened:**
    Install without the plugin, back up with the datamover flag, then restore. It returns completed, but the data is not restored.

    **What did you expect to happen:**
    Since no mechanism backed it up, the result should be PartiallyFailed to notify users.
- source: https://github.com/velero-io/velero/issues/6212
  kind: failure
  title: Backup shows completed although podvolumebackups failed
  body: |-
    **What steps did you take and what happened:**
    We are running a backup of 122 volumes and some fail. The backup shows Phase: Completed

    **What did you expect to happen:**
    I expect PartiallyFailed
    **Environment:**
    - Velero version: 1.11
- source: https://github.com/velero-io/velero/issues/2121
  kind: analysis
  title: A failed restic podvolumerestore does not fail the restore
  body: |-
    **What steps did you take and what happened:**
    A restore wrote 1 GB to a 1MB volume. Restic errors out since it has no space. However, the `restore` is `Completed`.
- source: https://github.com/velero-io/velero/issues/9365
  kind: failure
  title: Restore is Completed while a PodVolumeRestore is InProgress
  body: |-
    **What steps did you take and what happened:**
    Created a backup, removed the namespace and restored. The restore is marked completed before all volumes are. Yamls below:
    ```
    apiVersion: velero.io/v1
    kind: PodVolumeRestore
    ```
- source: https://github.com/velero-io/velero/issues/1998
  kind: failure
  title: 'Error restoring restic volumes: invalid id'
  body: |-
    **What steps did you take and what happened:**
    When restoring a successful backup I'm getting this error:
    ```
    time="2019-10-25T10:05:57Z" level=error msg="Error restoring volume" controller=pod-volume-restore
    ```

    **What did you expect to happen:**
    A clean restore of all my volumes.
- source: https://github.com/openebs-archive/maya/issues/1677
  kind: failure
  title: restore completed but one replica has no snapshot restored
  body: |-
    **What steps did you take and what happened:**
    The restore completed successfully but one replica did not have the snapshot

    **What did you expect to happen:**
    It should have it.
- source: https://github.com/fluxcd/flux2/issues/4818
  kind: failure
  title: Kustomization stays in "Reconciliation in progress"
  body: |-
    ### Describe the bug
    After a helm upgrade all charts are stable, however the Kustomization remains in progress permanently.
    ### Steps to reproduce
    ```
    $ flux get all -A
    ```
- source: https://github.com/fluxcd/flux2/issues/2025
  kind: failure
  title: A HelmRelease won't reconcile after a manual edit
  body: |-
    ### Describe the bug
    HelmReleases can be modified with kubectl and Flux will not remove the changes.
    ### Steps to reproduce
    Edit it, then reconcile. It succeeds without errors, but the spec stays the same.
    ### Expected behavior
    It is replaced with what is in git.
    ### Flux version
    18.3
- source: https://github.com/fluxcd/flux2/issues/5341
  kind: failure
  title: Flux reconciles a helmrelease although flux-system is suspended
  body: |-
    ### Describe the bug
    My helmrelease got chart updates despite the kustomization being suspended.
    ### Steps to reproduce
    I bootstrapped flux on two clusters with one shared chart.
- source: https://github.com/fluxcd/flux2/issues/4019
  kind: failure
  title: Kustomization patch doesn't update the helmrelease
  body: |-
    ### Describe the bug
    I have a patch for the version. It reconciles but the helmrelease still shows the old one. I see no errors. Maybe it is about ordering but that looks right to me.
    ```
    apiVersion: helm.toolkit.fluxcd.io/v2beta1
    kind: HelmRelease
    ```
- source: https://github.com/AMRC-FactoryPlus/amrc-connectivity-stack/issues/202
  kind: analysis
  title: HelmReleases don't reconcile automatically
  body: |-
    If the manifests are modified, Flux will not notice. Options include:
    * Ignore the problem.
    * Provide a command to force a reconcile.
- source: https://github.com/fluxcd-community/helm-charts/issues/150
  kind: feature
  title: Add a helmrelease alternative to kustomization
  body: |-
    ### Is your feature request related to a problem ?
    Allow creating a helmrelease
    ### Describe the solution you'd like.
    Add a template
- source: https://github.com/kubernetes/kubernetes/issues/116196
  kind: task
  title: '[Flake] goroutine leak detection is flaking'
  body: |-
    ```
    E0301 22:07:04.127341   82193 etcd.go:212] "EtcdMain goroutine check" err=<
        found unexpected goroutines:
    ```
- source: https://github.com/kubernetes/kubernetes/issues/34936
  kind: analysis
  title: Unlock is not called in TestHammerController
  body: |-
    **What you expected to happen**:
    after Lock() we need to call Unlock()
    I have sent a PR to fix this, PTAL.
- source: https://github.com/kubernetes/kubernetes/issues/131899
  kind: analysis
  title: Memory leak in a controller
  body: I've identified a leak. I'm working on a fix in my fork and will submit a pull request when it is ready.
- source: https://github.com/kubernetes/kubernetes/issues/136075
  kind: analysis
  title: Potential goroutine leak in pkg/volume/util/nestedpendingoperations
  body: |-
    ### What happened?
     https://github.com/kubernetes/kubernetes/blob/master/pkg/file.go#L1 The loop exits on `len(grm.operations) > 0`. However, if the condition is not met, `grm.deleteOperation(key)` can't be invoked. So grm.cond.Wait() stays blocked, which results in a leak.
    ### What did you expect to happen?
    No leak.
    ### Kubernetes version
    Latest
- source: https://github.com/kubernetes/kubernetes/issues/77436
  kind: task
  title: clean up SlowStart in the pod controllers
  body: It's very hard to reason about and was copied several times. It's causing bugs in expectation counting.
- source: https://github.com/volcano-sh/volcano/issues/3003
  kind: analysis
  title: Bugs in how reclaim pushes queues may make reclaiming invalid
  body: |-
    **What happened**:
    Reclaiming became invalid, so I checked the logs. There are bugs in `reclaim.go`.

    **What you expected to happen**:
    Reclaim happens.

    **How to reproduce it (as minimally and precisely as possible)**:
    The reason for this bug is here:
    ```go
    if err := step(); err != nil {
        continue
    }
    ```
    When `ssn.Allocatable()` is false it continues at once, and the other jobs are skipped. This is how the bug happens.
- source: https://github.com/volcano-sh/volcano/issues/4925
  kind: analysis
  title: Inaccurate eviction logic in the reclaim phase
  body: |-
    The logic decides to stop solely on resource quantity. However, this criterion is incomplete. It should follow a mechanism like `ReclaimableFn`. Relying on quantity may lead to incorrect behavior.
    **Expected behavior:**
    All plugins should decide.
    **Current behavior:**
    Eviction stops early, ignoring constraints.
- source: https://github.com/volcano-sh/volcano/issues/5852
  kind: analysis
  title: Reclaim stops once aggregate resources fit, without rechecking predicates
  body: |-
    **Origin:** identified during the investigation in #5828.
    **Description**
    The action checks whether `InitResreq` fits `NodeInfo.FutureIdle()`. It does not re-run `ssn.PredicateFn()`. This is incorrect for devices. It then reaches `Statement.Pipeline()`, where allocation fails, and the task remains pending.
- source: https://github.com/volcano-sh/volcano/issues/3738
  kind: analysis
  title: The reclaim action needs a refactor
  body: |-
    ### Please describe your problem in detail
    I'm about to add `preemptionPolicy` logic. At  https://github.com/volcano-sh/volcano/blob/master/pkg/file.go#L1  it pops a queue, but if the task fails a filter the queue will never be pushed back.
- source: https://github.com/ct-Open-Source/team-container/issues/49
  kind: failure
  title: http 404 after reboot
  body: |-
    after a reboot it seems traefik is not starting:
    k3s[1652]: E0812 17:18:19.182101    1652 controller.go:151] Unable to perform initial Kubernetes service initialization: Service "kubernetes" is invalid
- source: https://github.com/piraeusdatastore/piraeus-operator/issues/518
  kind: failure
  title: Pods did not return to normal after rebooting nodes
  body: |-
    three nodes. after rebooting node1, two pods never return to normal
    ```
    ha-controller-nd5p2                                     0/1     CrashLoopBackOff   11 (66s ago)    15m
    ```
- source: https://github.com/traefik/traefik/issues/13390
  kind: failure
  title: Kubernetes provider problem at init results in 404
  body: |-
    ### What did you do?
    We restarted our pods.
    ### What did you see instead?
    Now and then one pod returns 404 until it's deleted. **Root cause**: on startup it cannot reach the API server but passes its health check. Are we missing a configuration to avoid this?
- source: https://github.com/k3s-io/k3s/issues/3098
  kind: failure
  title: traefik keeps restarting
  body: |-
    **Environmental Info:**
    K3s Version: v1.19.7+k3s1
    **Describe the bug:**
    traefik is always restarting because the liveness probe failed. But I don't know why.
    **Additional context / logs:**
    ![image](https://example.com/screenshot.png)
- source: https://github.com/k3s-io/k3s/issues/8318
  kind: failure
  title: All pods on a GPU agent node restart constantly
  body: |-
    **Environmental Info:**
    K3s Version: v1.27.4+k3s1
    **Expected behavior:**
    Pods should run fine
    **Actual behavior:**
    Pods constantly restart.
    ```
    /usr/bin/entry: line 84: can't open /pause: Interrupted system call
    ```
- source: https://github.com/k3s-io/k3s/issues/4583
  kind: failure
  title: Ingress is not working after a reboot
  body: |-
    **Describe the bug:**
    We accidentally deleted some CRDs. The cluster recovered but ingress is not working, and its pods are stuck pending:
    ```
    Warning  FailedScheduling  3m37s  default-scheduler  0/3 nodes are available: 3 node(s) didn't have free ports for the requested pod ports.
    ```
- source: https://github.com/kubesphere/kubesphere/issues/4170
  kind: feature
  title: Edge nodes are not only kubeedge
  body: |-
    **What's it about?**
    To use this page I must enable kubeedge. But there are others, such as openyurt.
    /kind feature-request
- source: https://github.com/openyurtio/openyurt/issues/89
  kind: question
  title: advantages of openYurt over kubeedge?
  body: I'm choosing which one to dive into but can't tell which is better.
- source: https://github.com/openyurtio/openyurt/issues/70
  kind: question
  title: Why not use a k3s cluster as an edge ?
  body: In our case we want a k3s cluster as the edge, because we have many. We would proxy reads and writes with a webhook. Is that better than openyurt？
- source: https://github.com/argoproj/argo-rollouts/issues/2737
  kind: feature
  title: A centralized Rollout for multiple clusters
  body: |-
    # Summary
    I think it could be really good to have one rollout for several clusters.
    # Use Cases
    At the moment we have to promote them one by one.
- source: https://github.com/instaclustr/cassandra-operator/issues/107
  kind: feature
  title: Support canary deployments
  body: https://example.com/docs/guide
- source: https://github.com/Project-HAMi/volcano-vgpu-device-plugin/issues/54
  kind: failure
  title: vgpu插件怎么配合队列使用
  body: |-
    我们想用队列管控vgpu。创建队列后提交了几个任务，结果第5个pod pending了，看起来像是不支持共享模式，想问下该如何配合使用
    ![image](https://example.com/screenshot.png)
- source: https://github.com/volcano-sh/volcano/issues/744
  kind: feature
  title: 'Feature Request: native GPU and KunLun support'
  body: |-
    **What happened**:
    Currently Volcano doesn't support GPU sharing, we need to implement it for production.

    **What you expected to happen**:
    Native support.
- source: https://github.com/volcano-sh/volcano/issues/2233
  kind: task
  title: GPU enhancements
  body: |-
    There are several enhancements to do, let's investigate them:
    - [ ] GPU sharing
    - [ ] vgpu
- source: https://github.com/volcano-sh/volcano/issues/624
  kind: feature
  title: 'RFVE: support GPU sharing'
  body: |-
    **Description**:
    Several scenarios need it, e.g. inference; it's better to support that by default.
- source: https://github.com/volcano-sh/volcano/issues/2181
  kind: feature
  title: MIG slices instead of whole GPUs
  body: |-
    #### What would you like to be added:
    It would be cool to handle slices. When we push such jobs we get an error that resources are not enough. Is this on the roadmap?
    #### Why is this needed:
    We are moving to slices.
- source: https://github.com/kite-org/kite/issues/628
  kind: feature
  title: 支持 Volcano 队列管理？
  body: |-
    Volcano 现在很常用，能否支持它的队列管理。
    ![image](https://example.com/screenshot.png)
- source: https://github.com/velero-io/velero/issues/6870
  kind: failure
  title: snapshot-move-data can't be used with schedule create on v1.12.0
  body: |-
    **What steps did you take and what happened:**
    I found that the data mover doesn't work with schedules, and I confirmed that it works with a plain backup. The storage doesn't receive the delete request.

    **What did you expect to happen:**
    It should remove the snapshot.
- source: https://github.com/velero-io/velero/issues/1327
  kind: task
  title: How do you use Velero? Tell us!
  body: This isn't really an issue, but we'd love to hear about your use. Please add a comment.
- source: https://github.com/velero-io/velero/issues/7012
  kind: question
  title: Can a schedule have two backups in progress?
  body: If the last backup is not completed and the next is triggered, will there be two? Which code controls this? I didn't find it in the documentation.
- source: https://github.com/microsoft/bedrock/issues/402
  kind: task
  title: Schedule regular backups of stateful workloads
  body: As an operator, I want to understand how to schedule backups. This task should include the definitions needed.
- source: https://github.com/etcd-io/etcd/issues/13989
  kind: analysis
  title: The header's revision might not reflect the body
  body: |-
    ### What happened?
    Related to https://github.com/etcd-io/etcd/pull/1. In the LeaseLeases function, newHeader is called at the end without synchronization. https://github.com/etcd-io/etcd/blob/master/pkg/file.go#L1 This can cause the list to miss a new lease.
    ### How can we reproduce it?
    might be hard
- source: https://github.com/etcd-io/etcd/issues/11689
  kind: analysis
  title: a data corruption bug in lease revoking when upgrading from v3.2
  body: |-
    ## What happened:
    our team hit a serious inconsistency bug during an upgrade.
    ## How to troubleshoot it:
    we added debug logs and reproduced it with a chaos tool.
    ```
    Mar 11 21:52:23 localhost etcd[28065]: revoke lessor,lessor id:2229124347589447546
    ```
- source: https://github.com/etcd-io/etcd/issues/6626
  kind: failure
  title: Revisions are inconsistent across instances
  body: Hi! I have 5 members, and I see that some are lagging behind by 600k revisions. The raft index is consistent but the data is not. We rebuilt one and it continued lagging. Any suggestions where to dig?
- source: https://github.com/helm/helm/issues/4365
  kind: failure
  title: --reuse-values still deploys the hooks of a disabled subchart
  body: |-
    Output of `helm version`:
    ```
    Client: &version.Version{SemVer:"v2.9.1"}
    ```
    I created a repository to reproduce this. Sample output:
    ```
    helm dep update ./root-chart
    ```
- source: https://github.com/helm/helm/issues/8623
  kind: feature
  title: Skip hooks of unchanged requirements when upgrading
  body: |-
    Currently `upgrade` runs all hooks. It would be useful to skip those of unchanged requirements.
    Output of `helm version`:
    ```
    version.BuildInfo{Version:"v3.2.4"}
    ```
- source: https://github.com/helm/helm/issues/9000
  kind: failure
  title: helm upgrade does not pick up new defaults with --reuse-values
  body: |-
    Output of `helm version`:
    ```
    version.BuildInfo{Version:"v3.4.0"}
    ```
    Steps to reproduce:
    - install a chart
    - add new default values
    - upgrade with --reuse-values
- source: https://github.com/helm/helm/issues/690
  kind: task
  title: helm upgrade
  body: We need to work out how we will handle updating a release to another chart version.
- source: https://github.com/helm/helm/issues/9597
  kind: feature
  title: Please add a flag to ignore values.yaml
  body: |-
    Output of `helm version`:
    ```
    version.BuildInfo{Version:"v3.5.3"}
    ```
    I don't think this is available but I could be wrong. I'm hoping for the ability to skip the base values. Some kind of flag would be nice.
- source: https://github.com/kubeedge/kubeedge/issues/1345
  kind: question
  title: 边缘节点最多能支持多少容器和设备，有规格或者测试数据吗？
  body: |-
    **What would you like to be added/modified**:

    **Why is this needed**:
- source: https://github.com/kubeedge/kubeedge/issues/4763
  kind: task
  title: '[OSPP] Migrating edge devices among nodes'
  body: |-
    ### project description:
    When a node is faulty, its device is disconnected. This project plans a migration solution.
    ### Problems to be Solved:
    Devices are bound to one node.
- source: https://github.com/kubernetes/kubeadm/issues/3210
  kind: analysis
  title: kubeadm reset reports a missing ResetConfiguration as a missing JoinConfiguration
  body: |-
    if the reset configuration is missing the message is "no JoinConfiguration found in the supplied config"
    caused by  https://github.com/kubernetes/kubeadm/blob/master/pkg/file.go#L1
- source: https://github.com/kubernetes/kubeadm/issues/1460
  kind: feature
  title: Add a way to set --ignore-preflight-errors in the configuration
  body: |-
    **What would you like to be added**:
    I would like to specify it as an array. https://github.com/kubernetes/kubeadm/blob/master/pkg/file.go#L1

    **Why is this needed**:
    This would simplify programmatic use. Happy to make the change myself.
- source: https://github.com/kubernetes/kubeadm/issues/3142
  kind: failure
  title: '`kubeadm upgrade node` seems to ignore `skipPhases`'
  body: |-
    ## What happened?
    I have a simple config:
    ```
    apiVersion: kubeadm.k8s.io/v1beta4
    kind: UpgradeConfiguration
    ```
    However, when I run the command it does not seem to pick it up.
    ```
    # kubeadm --config /tmp/kubeadm-upgrade.yaml upgrade node
    ```
- source: https://github.com/kubernetes/kubeadm/issues/1349
  kind: failure
  title: Cannot join a node if the kube-proxy phase was not run
  body: |-
    ## What happened?
    When I leave out the addon, nodes are unable to join.
    Error: `unable to fetch the kubeadm-config ConfigMap: failed to get component configs: configmaps "kube-proxy" is forbidden`
    ## What you expected to happen?
    To be able to join.
- source: https://github.com/DaoCloud/karmada-operator1/issues/16
  kind: feature
  title: Provide a parameter that keeps instances when the CR is deleted
  body: At present deleting the CR deletes the instance at once, which is very dangerous in production. Let users choose.
- source: https://github.com/argoproj/argo-cd/issues/24561
  kind: failure
  title: '[RBAC] The project is ignored for an application set'
  body: |-
    **Describe the bug**
    ArgoCD version: `v3.1.1`
    We have three projects and set these rules. It was working fine on 2.x, but since 3.x developers get an error in the UI:
    ![image](https://example.com/screenshot.png)
    Unable to load data: permission denied: applicationsets, get
- source: https://github.com/argoproj/argo-cd/issues/16441
  kind: feature
  title: Support "applicationset" permissions in the AppProject CRD
  body: |-
    # Summary
    Currently we have to use classic accounts with a custom role to give these permissions.
    # Motivation
    AppProject seems to support only applications.
- source: https://github.com/argoproj/argo-cd/issues/27929
  kind: feature
  title: 'Feature Request: generator-driven AppProject lifecycle'
  body: |-
    ## Problem
    There is no equivalent of `ApplicationSet` for projects. The workaround has two drawbacks.
    ## Proposed Solution
    A `ProjectSet` resource.
- source: https://github.com/argoproj/argo-cd/issues/295
  kind: feature
  title: ArgoCD Project CRD
  body: Now that we have RBAC, we need a higher level concept to group applications and repos. The current thought is to implement it as a new CRD.
- source: https://github.com/argoproj/argo-cd/issues/13525
  kind: feature
  title: Cluster generator scoped to an `AppProject`
  body: |-
    # Summary
    I'd like an option to limit the result to the project's clusters.
    # Motivation
    We have to rely on selectors from development teams, and that can produce mistakes.
- source: https://github.com/argoproj/argo-helm/issues/2919
  kind: feature
  title: Simplify RBAC configuration for ApplicationSets in any namespace
  body: |-
    ### Is your feature request related to a problem?
    One area of the chart could be simplified. After enabling it I encountered a permissions issue:
    ```
    E0912 08:37:18.346268       7 reflector.go:147] Failed to watch *v1alpha1.Application: failed to list *v1alpha1.Application: applications.argoproj.io is forbidden
    ```
- source: https://github.com/civo/kubernetes-marketplace/issues/343
  kind: feature
  title: A Volcano app
  body: Adding an application for Volcano would be useful for many folks. I would love to contribute it.
- source: https://github.com/StatCan/aaw/issues/11
  kind: task
  title: Add the Volcano CRDs to Terraform
  body: |-
    Want to add Volcano, which extends batch workloads.
    ![image](https://example.com/screenshot.png)
- source: https://github.com/volcano-sh/volcano-global/issues/14
  kind: question
  title: Volcano-global without Karmada
  body: Hi there, I was checking if I can use it without Karmada. I have registered my clusters with OCM. Any pointers on how I can use it in my setup. Thank you !
- source: https://github.com/submariner-io/submariner/issues/1685
  kind: task
  title: 'Investigation: test multi-cluster ingress with Submariner'
  body: |-
    This issue is a tracker to research and test the current readiness.

    **Why is this needed**:
    We need to understand the status of this functionality.
- source: https://github.com/kubermatic/kubecarrier/issues/556
  kind: task
  title: Multi-cluster Services support
  body: The aim of this epic is to allow exposing services to other clusters. As part of it we should solve the integration.
- source: https://github.com/openservicemesh/osm/issues/4974
  kind: task
  title: Create a workflow that generates 2 clusters with ServiceImports
  body: We will need our own connectivity solution. This is to create a workflow that joins two clusters, maybe as simple as a script.
- source: https://github.com/istio/istio/issues/14495
  kind: analysis
  title: The sidecar needs to skip mTLS when routing to an external endpoint
  body: |-
    **Bug description**
    Given a service with fallback endpoints on VMs, the sidecar still applies mTLS when it fails over. The root of the issue is that currently there's no way to configure mTLS selectively.
- source: https://github.com/istio/istio/issues/17228
  kind: analysis
  title: Endpoint locality is ignored when routing via egress
  body: |-
    **Bug description**
    Istio doesn't respect locality when traffic goes through the egress.
    **Expected behavior**
    Traffic should consider it.
    **Steps to reproduce the bug**
    1. Set the label.
    2. Send requests. You will notice that both destinations get traffic.
- source: https://github.com/istio/istio/issues/19793
  kind: failure
  title: Locality load balancing is not working in a multi-cluster mesh
  body: |-
    **Bug description**
    I set up 2 clusters in different regions.
    ![image](https://example.com/screenshot.png)
    why is traffic distributed between both?
    **Expected behavior**
    is there something Im missing? how can I make it work?
- source: https://github.com/istio/istio/issues/31340
  kind: analysis
  title: A global localityLbSetting causes pod-less endpoints to be ignored
  body: |-
    **Steps to reproduce the bug**
    I've set a global setting. However, it causes pod-less endpoints to be ignored completely, apparently because Istio can't find their locality.
- source: https://github.com/istio/istio/issues/21175
  kind: failure
  title: Locality load balancing is not working with a shared control plane
  body: |-
    **Bug description**
    Requests to the primary are routed normally, while requests to the remote go to both clusters.
    **Expected behavior**
    Only the remote.
    client version: 1.4.3
- source: https://github.com/kubernetes-sigs/cluster-api/issues/13800
  kind: feature
  title: Allow remediation on old MachineSets with the OnDelete strategy
  body: |-
    ### What would you like to be added (User Story)?
    As an operator, I would like such Machines to be remediated.
    ### Detailed Description
    Currently the controller skips them, so they stay unhealthy.
    /kind feature
- source: https://github.com/kubernetes-sigs/cluster-api/issues/10197
  kind: feature
  title: Manual remediation of Machines
  body: |-
    ### What would you like to be added (User Story)?
    As an operator, I would like to recreate single machines in a controlled way
    ### Detailed Description
    This proposal introduces a new annotation.
- source: https://github.com/kubernetes-sigs/cluster-api/issues/2998
  kind: analysis
  title: Machine deletion should complete when the kubelet is not responding
  body: |-
    **What steps did you take and what happened:**
    While testing MHC I stopped the kubelet to simulate a problem. The machine was not deleted due to
    ```
    machine_controller.go:390] controllers/Machine "msg"="Drain failed"
    ```
    It is fine that the drain failed, but what if the kubelet can't be restarted?

    **What did you expect to happen:**
    The controller should handle this.
    /kind bug
- source: https://github.com/vitobotta/hetzner-k3s/issues/31
  kind: question
  title: Mysql as the k3s db
  body: Hi, the HA guide says an external db is needed. Did you see any issue with the embedded one?
- source: https://github.com/vitobotta/hetzner-k3s/issues/224
  kind: feature
  title: Support external datastores
  body: I was able to use Postgres by adding one variable and recompiling. It would be nice if this were supported.
- source: https://github.com/loft-sh/vcluster/issues/806
  kind: feature
  title: Create the external data backend automatically
  body: 'With #795 we expect an external database. Should we provide an automatic way to deploy one in our chart?'
- source: https://github.com/k3s-io/k3s-ansible/issues/340
  kind: feature
  title: Support an external database setup
  body: 'Hi, it would be great if this supported an external database. I made a POC: https://github.com/k3s-io/k3s-ansible/pull/1'
- source: https://github.com/k3s-io/k3s/issues/42
  kind: task
  title: 'EPIC: support HA'
  body: |-
    These items should become separate issues.
    ### Phase 1
    - [x] Provide fault tolerance
    - [x] Support etcd as a backend
- source: https://github.com/k3s-io/k3s/issues/2861
  kind: question
  title: Architecture for HA with an external or embedded DB
  body: I am planning an HA cluster. I would assume that I install MySQL outside it (please correct me if I am wrong). How should I overcome this problem? What memory do the servers need? I am new to K3s.
- source: https://github.com/k3s-io/k3s/issues/8743
  kind: feature
  title: Bootstrap k3s with another embedded database
  body: |-
    **Is your feature request related to a problem? Please describe.**
    i have 2 machines and if 1 goes down, everything is down.
    **Describe the solution you'd like**
    An option for another database
- source: https://github.com/volcano-sh/volcano/issues/3565
  kind: failure
  title: volcano 的示例demo调度不起来
  body: |-
    **What do you think about this question?**:
    背景:  想用volcano替换默认调度器来调度在线和离线业务, 照文档装完之后，在线离线的pod一个都调度不了.
    **Environment**:
    - Volcano Version: v1.9.0
    安装结果
    ```
    # kubectl get po -n volcano-system
    NAME                                   READY   STATUS      RESTARTS   AGE
    volcano-admission-66f5f8dd87-kfbwn     1/1     Running     0          17h
    volcano-scheduler-c9c6b6dfc-qwprj      1/1     Running     0          17h
    ```
    部署deployment
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    ```
- source: https://github.com/volcano-sh/volcano/issues/4297
  kind: feature
  title: '[Volcano Global]Queue capability for more workloads'
  body: |-
    ### What is the problem you're trying to solve

    Volcano Global has queues and job priority across clusters, but queues only work for VCJob and Deployment. Other common workloads like StatefulSet, Job and Spark should be supported

    ### Describe the solution you'd like

    Support more workloads.
- source: https://github.com/kubeedge/kubeedge/issues/5624
  kind: failure
  title: edge nodes are missing from kubectl get nodes
  body: |-
    edge1 joined the cloud successfully, but `kubectl get nodes` on the cloud does not list it, why? I also tried v1.15.2 with no luck. `keadm init` had timed out on the cloud node, and I got past it with
    ```
    kubectl taint nodes cloud node-role.kubernetes.io/control-plane:NoSchedule-
    ```
    ![image](https://example.com/screenshot.png)
    could that have an effect?

    **Environment**:
    - KubeEdge version(v1.14.5)。
- source: https://github.com/openkruise/kruise/issues/2473
  kind: failure
  title: '[BUG] Kruise Manager does not replace a Pod that kubelet evicted (phase=Failed)'
  body: |-
    **What happened**:
    On openkruise v1.8.3 we changed a node's `eviction-hard memory.available=2000Mi`, some Pods were evicted and went to `Failed`. Kruise did not create new Pods for them.

    Oddly, replacement does work in two cases:
    1. Setting `phase=Failed` on a normal Pod by hand.
    2. Restarting `kruise-manager`.

    **What you expected to happen**:
    Kruise should notice the eviction and create a new Pod, with no manual step or restart.

    **How to reproduce it (as minimally and precisely as possible)**:
    1. Deploy a CloneSet.
    2. Make the kubelet evict a Pod.
- source: https://github.com/openkruise/kruise/issues/1785
  kind: analysis
  title: '[BUG] cloneset-controller MAY hang forever since an Event is missed'
  body: |-
    **What happened**:
    cloneset-controller is stuck in reconcile, waiting for ScaleExpectations.

    **What you expected to happen**:
    It never gets stuck, and goes on when ScaleExpectations time out.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
    t1: client-go watches at rv=1

    t2: the controller creates pod A and expects its Create Event with scaleExpectations.ExpectScale(podA)

    t3: someone else deletes pod A

    t4: the watch breaks, and client-go re-lists because the resource version is too old

    t5: the controller will never get the Create and Delete Events of pod A, because it is already deleted, so it is stuck until restart
- source: https://github.com/openkruise/kruise/issues/997
  kind: failure
  title: '[BUG] controller crashes and won''t start'
  body: |-
    **What happened**:
    the controller crashed and does not start

    **What you expected to happen**:
    runs normally

    **Environment**:
    - Kruise version: 1.2

    **log**
    ![image](https://example.com/screenshot.png)
- source: https://github.com/openkruise/kruise/issues/793
  kind: analysis
  title: '[BUG] Kruise manager 0.10.0 keeps restarting without the workloadspread CRD'
  body: |-
    **What happened**:
    Kruise-manager starts and crashes a bit later because the workloadspread CRD is not there:
    ```
    E1105 16:08:11.726513       1 main.go:178] setup "msg"="problem running manager" "error"="no matches for kind \"WorkloadSpread\" in version \"apps.kruise.io/v1alpha1\""
    ```
    The feature gate is off by default but the manager still looks for it. It looks like this controller does not check the group version kind the way the others do:
    https://github.com/openkruise/kruise/blob/master/pkg/file.go#L1
    The other controllers work fine without their CRDs.
- source: https://github.com/k3s-io/k3s/issues/1360
  kind: question
  title: Changing dynamically between a single node and a multi-node cluster
  body: |-
    Hi,

    A question on the number of nodes. Can I begin with K3s on one node and add nodes later (say a master and 2 workers)? Or must I tear it down and set it up again as multi-node?
- source: https://github.com/k3s-io/k3s/issues/2614
  kind: question
  title: Docs unclear (Need Help)
  body: |-
    Maybe it's me, but i don't get how to install k3s in embedded ha mode.

    One page says `K3S_TOKEN=SECRET k3s server --cluster-init`, so k3s has to be installed first. I install it as the other page says and go back to step 1, which does not work as k3s is already running.

    How can i install k3s **and** turn on embedded etcd? I _just_ want a 3 node all-in-one cluster! Can someone help me out? Thx!
- source: https://github.com/k3d-io/k3d/issues/408
  kind: question
  title: '[Help/Question] A k3d cluster over several machines'
  body: |-
    Hello all,
    I was wondering if k3d could create nodes on different machines and not all on one.
    For example 3 machines, each with a master and a worker of the same cluster.

    What tricks or problems would there be?
    Thank you.
- source: https://github.com/k3s-io/k3s/issues/318
  kind: question
  title: Is multi master possible ?
  body: |-
    Hello, I'd like a K3S cluster with several masters for more availability, so that if the first goes down my cluster still works. Do you know if that's possible ? I already installed K3S on 3 raspberry and it all works well, but with 1 master.
    Thanks in advance
- source: https://github.com/kubernetes/kubernetes/issues/117123
  kind: analysis
  title: kube-controller-manager leaks resources
  body: |-
    ### What happened?

    One of our namespaces has ~3k deployments, mostly updated at once. During such a rollout kube-controller-manager sometimes takes over 100GB of memory.
    ![image](https://example.com/screenshot.png)
    The cpu and memory profiles (attached) show much of the time is spent in
    https://github.com/kubernetes/kubernetes/blob/master/pkg/file.go#L1
    We assume that this leads to unbounded growth of
    https://github.com/kubernetes/kubernetes/blob/master/pkg/file.go#L1
    which is called from the listers.

    ### What did you expect to happen?

    No exponential growth
- source: https://github.com/projectcalico/calico/issues/10175
  kind: failure
  title: calico-kube-controllers v3.29.2 may be leaking memory
  body: |-
    ## Expected Behavior
    calico-kube-controllers is frugal with resources

    ## Current Behavior
    Possibly a memory leak

    ## Possible Solution

    ## Steps to Reproduce (for bugs)

    1. Install tigera-operator v3.29.2
    2. look at its memory a few days later

    ## Context
    I upgraded the chart 34 days ago and noticed memory rising on the vm with no change in workload. calico kube controllers was using about 10GB. After I restarted the pod it went back to normal
- source: https://github.com/banzaicloud/koperator/issues/287
  kind: failure
  title: Operator uses resources strangely
  body: |-
    **Describe the bug**
    The Kafka operator takes more and more ram over time (and with it more cpu, network and disk). After a while it gets restarted.

    [Screenshot](https://example.com/screenshot)
- source: https://github.com/kube-green/kube-green/issues/460
  kind: analysis
  title: resources in values.yaml are not respected
  body: |-
    We noticed a mistake in one of your helm templates. Hardcoded values in a template are an anti-pattern, as what users configure is never applied.

    Changing resources in values.yaml has no effect. This is because they are hardcoded in deployment.yaml:

    https://github.com/kube-green/kube-green/blob/a8375e2/charts/kube-green/templates/deployment.yaml#L83

    ## Expected Behavior

    resources in values.yaml take effect, or are removed from it.
- source: https://github.com/elastisys/compliantkubernetes-apps/issues/670
  kind: analysis
  title: vulnerability-exporter - the chart's templates should use the variables of values.yaml
  body: |-
    **Describe the bug**
    The vulnerability-exporter templates should be set up to take their values from values.yaml

    **To Reproduce**
    1. set a toleration or affinity for it in wc-config.yaml
    2. run helmfile diff and you will see no change

    **Expected behavior**
    All values in the configs should reach the pods
- source: https://github.com/prometheus-operator/kube-prometheus/issues/2397
  kind: question
  title: Looking for guidance on deploying kube-prometheus with ArgoCD
  body: I'm looking into ArgoCD to streamline management. However I have had trouble understanding the exact steps for this way of deploying. This is a request for detailed, step-by-step instructions.
- source: https://github.com/kubernetes/kubectl/issues/139
  kind: failure
  title: 'kubectl logs Error from server (Forbidden): Forbidden (user=system:anonymous, verb=get, resource=nodes, subresource=proxy)'
  body: |-
    kubectl create works fine,but kubectl logs and exec don't :
    Error from server (Forbidden): Forbidden (user=system:anonymous, verb=get, resource=nodes, subresource=proxy)
- source: https://github.com/kubernetes-sigs/kind/issues/1715
  kind: failure
  title: Which RBAC role lets a pod in kind run kubectl exec
  body: |-
    I'm trying to run `kubectl exec` from a pod in a `kind` cluster. With `cluster-admin` bound to its service account most `kubectl` commands work. But I can't `kubectl exec` into any other pod. I get:
    ```
    error: unable to upgrade connection: Forbidden
    ```
    From my Mac it works with no issues. What am I missing about the permissions? I thought `cluster-admin` allowed everything.
- source: https://github.com/kurator-dev/kurator/issues/211
  kind: task
  title: Docs have a dead link
  body: |-
    **What happened**:
    https://kurator.dev/docs/integrations/karmada/

    the reference to installing a k8s cluster under Prerequisites is dead

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
- source: https://github.com/volcano-sh/volcano/issues/1295
  kind: question
  title: Job that asks for more than the nodes have stays pending and never fails.
  body: "**What happened**:\nMy node has 72 CPUs and I create a job using 73. So it is pending.\n\nI found that this is decided at enqueue time.\n```\nif job.PodGroup.Spec.MinResources == nil {\n\tinqueue = true\n```\nI'd like to know how to handle such a case, and can volcano fail the job when it is created?"
- source: https://github.com/volcano-sh/volcano/issues/3220
  kind: failure
  title: The queue has enough resources, but no pod is created and the job stays pending.
  body: |-
    **What happened**:
    队列资源是够的，可是pod没创建出来，任务一直是pending。

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
    event：
    queue resource quota insufficient
    0/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable
- source: https://github.com/volcano-sh/volcano/issues/2304
  kind: failure
  title: Jobs pending while the cluster has resources free
  body: |-
    **What happened**:
    The cluster has resources available, but jobs don't get scheduled.

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:
    These are the queues,
    ```
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: Queue
    metadata:
      name: test1
    spec:
      weight: 50
    ```
    **The cluster has 8 GPU, but the running job uses only 7.**
- source: https://github.com/volcano-sh/volcano/issues/1331
  kind: failure
  title: queue for a job
  body: |-
    **What happened**:
    create queue a and queue b, then a job for queue a:
    ```
    task1: nvidia.com/gtx-1080-ti: 2
    task2: nvidia.com/gtx-1080-ti: 5
    ```
    the tasks enqueue，but every pod is pending.
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    task1 can run, but it doesn't. sometimes both tasks run though.
- source: https://github.com/volcano-sh/volcano/issues/3725
  kind: failure
  title: two jobs in different queues that want more than their weight end up locked
  body: |-
    ### Description

    two queues A and B, the cluster has 10GPUs, each deserves 5. A user submits a 6GPU job to A, and once it runs, another to A and one to B. Then delete the running job. the other two will stay pending for ever

    ### Describe the results you received and expected

    The two pending jobs get scheduled.

    ### What version of Volcano are you using?

    v1.9.0
- source: https://github.com/volcano-sh/volcano/issues/1096
  kind: analysis
  title: All jobs may get stuck although the cluster has enough resources for some
  body: |-
    Precondition：
    1. the cluster has 3 gpu
    2. there are 3 queues A, B, C
    3. job a in queue A runs with 2 gpu

    Reproduce step：
    1. create jobs b and c in B and C, each needs 2 gpu
    2. a finishes, so all 3 gpu are free
    3. but B and C each deserve 1.5 gpu, so neither can be scheduled.

    **Environment**:
    - Volcano Version: v1.0.1
- source: https://github.com/volcano-sh/volcano/issues/3872
  kind: failure
  title: job is always pending (following the tutorial)
  body: |-
    ### Please describe your problem in detail

    i started with volcano by the official tutorial and had a bad beginning. Some basic information:

    * volcano version 1.8.1
    ```
    NAME            READY   STATUS    RESTARTS   AGE
    job-1-nginx-0   0/1     Pending   0          14h
    ```
- source: https://github.com/volcano-sh/volcano/issues/1094
  kind: feature
  title: more info needed when a job is pending
  body: |-
    **What happened**:
    when a job's pod is pending, the events and status of job, podgroup and pod don't give the real reason.
    ```
      Warning  Unschedulable  69s (x78789 over 26h)  volcano  1/1 tasks in gang unschedulable: pod group is not ready, 1 Pending, 1 minAvailable.
    ```
    I'd expect more detail in the events, for example: xx resources not enough（expect：5， idle：3）
- source: https://github.com/volcano-sh/volcano/issues/3198
  kind: analysis
  title: fix：instances can't be generated when queue resources are short or nearly so.
  body: |-
    **What happened**:
    Instances can't be generated when the queue's resources are or are about to be insufficient

    **What you expected to happen**:
    They can be generated then too.

    **How to reproduce it (as minimally and precisely as possible)**:
    It reproduces reliably whenever what the queue has allocated plus what the new task asks for is above the queue's limit.

    **Environment**:
    - Volcano Version: v1.7.0
- source: https://github.com/volcano-sh/volcano/issues/3693
  kind: question
  title: What is "meet" for in the proportion plugin?
  body: |-
    ### Please describe your problem in detail

    I'd like to ask what meet := map[api.QueueID]struct{}{} does in pkg/scheduler/plugins/proportion/proportion.go?
    https://github.com/volcano-sh/volcano/blob/master/pkg/file.go#L1
    Will it make totalWeight come out wrong?
- source: https://github.com/kubeedge/kubeedge/issues/2018
  kind: analysis
  title: goroutines leak
  body: |-
    **What happened**:
    The edge side leaks goroutines when edgecore often loses its connection to cloudhub

    **What you expected to happen**:
    On a disconnect the edge reconnects, but it does not close the fifo's channel, which causes the leak

    **How to reproduce it (as minimally and precisely as possible)**:
    Disconnect more often and watch the number of goroutines grow.

    **Environment**:
    - KubeEdge version: All version
- source: https://github.com/kubeedge/kubeedge/issues/4799
  kind: failure
  title: goroutine泄漏
  body: |-
    **What happened**:
    cloudcore的cpu飙得很高,导出pprof看到很多goroutine停在updateUnfinishedWorkLoop和waitingLoop

    **Environment**:
    - KubeEdge version(1.13):
- source: https://github.com/kubeedge/kubeedge/issues/6787
  kind: analysis
  title: 'Bug: swallowed errors in the Device Twin Manager make state silently inconsistent'
  body: |-
    ## Describe the bug
    Reviewing the error handling of `devicetwin`, I noticed that several handlers (`dealTwinSync`, `dealTwinGet` in `edge/pkg/devicetwin/dtmanager/twin.go`) swallow errors. A failure is only logged, and the function returns nil.

    Because of that the event loop wrongly assumes success. This hides failures and can lead to inconsistent state between edge and cloud.

    ## Steps to reproduce

    1. Run edgecore.
    2. Simulate a database write failure.

    ## Expected behaviour
    The functions should return the actual err to the caller
- source: https://github.com/kubeedge/kubeedge/issues/4700
  kind: analysis
  title: devicetwin module leaks memory when a device mapper is deployed
  body: |-
    **What happened**:
    When I deploy mapper pods，edgecore takes more and more memory, so I suspect a leak in the devicetwin code.

    **How to reproduce it (as minimally and precisely as possible)**:
    Deploy a device mapper in any kubeedge environment.

    **Anything else we need to know?**:
    Having studied the code of device twin and edgehub, it is basically confirmed that the problem is caused by the two modules mixing up synchronous, asynchronous and response when they send acknowledgements.
- source: https://github.com/kubeedge/kubeedge/issues/6904
  kind: analysis
  title: 'devicetwin: 30 errors silently dropped behind ''// TODO: handle error'''
  body: |-
    **What happened**:
    In 30 places DeviceTwin catches an error, logs it with `klog.Error(err)` and discards it.

    - `edge/pkg/devicetwin/dtmanager/twin.go` — 19 instances
    - `edge/pkg/devicetwin/dtmanager/device.go` — 5 instances

    This causes concrete problems:

    1. **State errors are invisible**: `DealDeviceTwin()` can fail, but its callers return `nil`. The state in memory may diverge from SQLite.
    2. **Recovery fails silently too**.
- source: https://github.com/clusternet/clusternet/issues/464
  kind: question
  title: Asking for more detailed docs on deploying applications to child clusters
  body: |-
    ![image](https://example.com/screenshot.png)
    The idea is great.

    Could you describe in more detail the flow from accepting yaml to scheduling and deploying? Like, how does a `Description` get to the children? How does a `Subscription` become a `Base`?

    Point me to the related functions and I will study them. **Thanks a lot.**
- source: https://github.com/clusternet/clusternet/issues/742
  kind: feature
  title: Actions after a child cluster has joined its parent.
  body: |-
    #### What would you like to be added:
    A mechanism that triggers actions like `chart install` once a child has joined.

    #### Why is this needed:
    After joining we need some init packages installed.
- source: https://github.com/open-cluster-management-io/ocm/issues/41
  kind: question
  title: How do I apply a workload to many clusters? Must I create several ManifestWorks?
  body: To apply a deployment to clusters a and b, do I need two ManifestWorks? And to update the workload, do I have to update all of them?
- source: https://github.com/open-cluster-management-io/ocm/issues/55
  kind: question
  title: How are placement and ManagedClusterSet meant to be used
  body: Following the example I created a ManagedClusterSet and a placement, and the PlacementDecision has the result, but I don't know how to use them. I created a manifestwork in the namespace of the set and nothing happens in the cluster. Can someone tell me how to use ManagedClusterSet and placement?
- source: https://github.com/open-cluster-management-io/api/issues/353
  kind: feature
  title: Dynamic configuration in `ManifestWorkReplicaSet` from cluster properties
  body: |-
    `ManifestWorkReplicaSet` lets us scale workloads over clusters. But sometimes I need to update variables from the properties of a `ManagedCluster`.

    As I understand it, add-ons can do that. Are there plans to support it in this API? It would make things much more flexible.
- source: https://github.com/open-cluster-management-io/ocm/issues/335
  kind: question
  title: How are Placement and ManifestWork related
  body: I went through all the documents and can't find an explanation of how they connect. Does a Placement apply to all ManifestWorks in its `cluster` namespace? If so, what happens with several conflicting `Placement`?
- source: https://github.com/velero-io/velero/issues/6832
  kind: failure
  title: Velero does not restore the data in a pod's PVC.
  body: |-
    **What steps did you take and what happened:**
    I backed up my namespace with an nginx pod. I mounted a directory to its volume and put a test.txt in it.

    **What did you expect to happen:**
    My data to be restored, as it has been for years. But for 2 weeks it's not working. The pods run but the volume data isn't restored.
    ![image](https://example.com/screenshot.png)
- source: https://github.com/velero-io/velero/issues/4207
  kind: failure
  title: restic restore works for some volumes and not for others
  body: |-
    **What steps did you take and what happened:**
    I'm trying to restore a whole namespace that restic backed up on another cluster. For some pods it works. For others something seems to go wrong. They are all postgres, and in the "failing" ones (I see no errors) the DBs and tables are simply not there.
    ```
    Not found: /restores/dshm/.velero/01956939-75a8-415a-a462-8102cd34ad36
    ```
- source: https://github.com/velero-io/velero/issues/5204
  kind: failure
  title: Problem restoring data of a pvc
  body: |-
    Hello.

    I use velero 1.8.1 with rook-ceph.
    Backups finish without errors, but when I restore postgres only part of the data comes back. I import a few databases, make a full backup, remove postgres and restore.

    The pvc is restored, but its data is not current, the new databases are absent.

    Please help, what should I check and where?
- source: https://github.com/argoproj/argo-cd/issues/3426
  kind: failure
  title: Application remains OutOfSync though the k8s objects exist
  body: |-
    Checklist:

    * [X] I've pasted the output of `argocd version`.

    **Describe the bug**

    The application remains OutOfSync, but the objects are created and have the right labels

    **To Reproduce**

    N/A

    **Expected behavior**

    It should give an error or become synced.
    ![image](https://example.com/screenshot.png)
- source: https://github.com/labring/sealos/issues/464
  kind: failure
  title: '缺陷: master和node节点装不上'
  body: |-
    sealos init --master 10.129.0.18 --master 10.129.0.19 --node 10.129.0.21 --version v1.17.11
    只有master1装成功了，其余几台都没装上。

    再去join master2,master3
    ![image](https://example.com/screenshot.png)
    就一直卡在这里不动。
- source: https://github.com/labring/sealos/issues/2897
  kind: question
  title: 现在所有操作都在第一个节点上跑，它挂了的话是不是就用不了sealos命令了？
  body: |-
    ### What is the problem this feature will solve?

    能不能出一个高可用方案？
    或者备份恢复的方案
- source: https://github.com/labring/sealos/issues/1651
  kind: failure
  title: sealos装的1.24 集群，master 断电重启后不能自动恢复
  body: |-
    kubelet 的状态是正常的：
    ![image](https://example.com/screenshot.png)
    但是提示连不上6443，容器全都是 Exited
    ![image](https://example.com/screenshot.png)
    有大佬碰到过类似问题吗，怎样才能让容器自动起来。
- source: https://github.com/labring/sealos/issues/1737
  kind: question
  title: sealos建的集群，第一个节点坏了还能正常工作吗
  body: 您好，请问`sealos`的第一个`master`挂掉之后，别的节点能不能接替它。比如继续用`sealos`去`add`/`delete` `node`。谢谢作者。
- source: https://github.com/easzlab/kubeasz/issues/400
  kind: failure
  title: 部署完k8s，pod和svc不通, node和svc也不通.
  body: |-
    ## 环境
    * 系统：centos7
    * 网络 : calico

    ## 问题
    *  pod 之间能 ping 通
    *  pod到svc不通
    *  node到svc不通
- source: https://github.com/easzlab/kubeasz/issues/1224
  kind: analysis
  title: kubeasz会让deploy机器上的pod不能通信
  body: |-
    KUBEASZ VERSION:  3.1.1

    # 问题分析：
    出问题的节点既是master又是deploy，ezdown脚本会在它上面执行install_docker这个函数，导致docker的启动服务里少了一条iptables放行规则，最终这台机器上的所有pod都无法正常通信

    看FORWARD链会发现一条DROP规则
- source: https://github.com/easzlab/kubeasz/issues/169
  kind: failure
  title: 装好kubernetes发布deployment后,pod里访问不了外网
  body: 按文档装的single-master，系统centos，手动起的容器能ping通外网，deployment起的pod就ping不通，网络用的flannel
- source: https://github.com/easzlab/kubeasz/issues/1368
  kind: failure
  title: 单master，重启后ping不通node上的pod ip
  body: |-
    ### What would you like to be added?

    单master节点重启以后，ping不通node上pod的ip；
    master上的network,kube-proxy，docker都重启过了还是不行。

    ### Why is this needed?

    现在没法从master访问服务，很急
- source: https://github.com/easzlab/kubeasz/issues/1153
  kind: failure
  title: kubeasz3.2，calico IPIP模式，刚装完node上ping不通dashboard的pod IP。
  body: dashboard只能用它所在节点的IP:30787打开，别的节点打不开，路由里没有tunl0，所以访问不到其他节点的pod ip，这是什么原因？
- source: https://github.com/easzlab/kubeasz/issues/1136
  kind: failure
  title: 访问svc后面pod的问题
  body: '建了一个2副本的deployment和service，通过service的IP访问时只能到本节点的pod，轮询到另一个node上的pod就报[curl: (7) Failed connect to 10.68.13.248:80; No route to host]；请问是什么问题？'
- source: https://github.com/kubernetes-sigs/kind/issues/1030
  kind: question
  title: Reaching kube-dns from the host
  body: |-
    Hi!

    I can't work out how to reach kube-dns from my host. With minikube I could route 10.96.0.0/12 into vboxnet0 and it just worked:
    ```sh
    ip route add 10.96.0.0/12 via $(minikube ip) dev vboxnet0
    ```
    Can something like that be done with Kind?
- source: https://github.com/kubernetes-sigs/kind/issues/1272
  kind: question
  title: service ips
  body: |-
    Hi.

    Is there a way to get a service's ip or url that is reachable from outside (e.g. from the machine running Kind)?

    `minikube service foo --url` gives one, for example.

    Thanks in advance!
- source: https://github.com/kubernetes-sigs/kind/issues/2571
  kind: failure
  title: Reach a kind container from a docker container outside kind
  body: |-
    Hello, I'm trying to reach a container in KIND from a local docker container. From localhost I can reach the port-forward, but from inside container_1 i can't:
    ```shell
    root@913efd40b538:/usr# curl host.docker.internal:4500
    curl: (7) Failed to connect to host.docker.internal port 4500: Connection refused
    ```
    I can only reach port 6443 of the KIND container
- source: https://github.com/kubernetes-sigs/kind/issues/2405
  kind: question
  title: Need to reach services on my mac's localhost
  body: |-
    Hi!

    Not sure if it's possible, but I'd like to run some services on my mac that pods in a Kind cluster can reach.

    Can it be done? How would I do it?

    All I can think of is something like ngrok, which feels like overkill.

    Cheers!
- source: https://github.com/kubernetes-sigs/kind/issues/2430
  kind: task
  title: Sharing the host's filesystem and network
  body: |-
    **What would you like to be documented**:

    How to share the host filesystem and network.

    **Why is this needed**:

    Moving a compose application to Kind I had some issues with bind mounts and network access. Here are my notes on the solutions, I hope they help other users.
- source: https://github.com/kubernetes-sigs/kind/issues/1874
  kind: failure
  title: Trouble reaching kind locally
  body: |-
    I set up an ubuntu server with Vagrant and installed my cluster on it.

    **Problem:** when I run a deployment and add a nodeport I cannot reach it locally. If I replace 127.0.0.1 by the server's address I can't reach it either.

    I think the problem is caused by kind starting on localhost. How can I create a cluster on my server's ip instead?
- source: https://github.com/kubernetes-sigs/cluster-api/issues/5005
  kind: feature
  title: Changing controlPlaneEndpoint on a running cluster
  body: |-
    **User Story**

    Neither docs nor code mention changing the controlPlaneEndpoint once set. As a user I want to change it while the cluster runs, can CAPI support that?

    /kind feature
- source: https://github.com/metallb/metallb/issues/2109
  kind: failure
  title: external-ip of a service can't be reached from the external network
  body: |-
    ### MetalLB Version

    4.4.2

    ### Describe the bug

    I load balance my app with metallb and have deployed an address pool. The service gets an ip, which is reachable from the same node but not from another vm

    > telnet: Unable to connect to remote host: No route to host
- source: https://github.com/metallb/metallb/issues/1873
  kind: failure
  title: Metallb exposes the IP only internally
  body: |-
    I use K8s 1.24.11 (rke2) on Rocky 9.1 (firewalld disabled)

    The logs of speaker and controller look fine.

    metallb exposes NGINX, but the app is reachable only from the worker nodes and not from outside (tested with curl)

    Is this bug expected on RedHat OS?
- source: https://github.com/metallb/metallb/issues/2013
  kind: failure
  title: IP from metallb does not answer ping
  body: |-
    I installed metallb 0.13.10, the external IP it assigns is not accessible, I get destination unreachable

    i use ipvs mode, k8s is 1.27.3
- source: https://github.com/metallb/metallb/issues/1902
  kind: failure
  title: Services can't be reached by EXTERNAL-IP from outside the cluster
  body: |-
    I run a K8S cluster on VMware workstation, and with metallb deployed，machines outside can't reach the services by EXTERNAL-IP, while curl inside the cluster works

    Doesn't metallb support VMware workstation? or what did I do wrong

    MetalLB Version : controller:v0.13.9
- source: https://github.com/etcd-io/etcd/issues/8496
  kind: question
  title: 'Question: is a defrag cronjob needed if auto-compaction is configured?'
  body: |-
    I've used etcd v3.2.2 for a while and hit `Error:  etcdserver: mvcc: database space exceeded` about daily. Compact, defrag and disarm seems to work.

    I know I could compact hourly, but first some questions:
      1. Is it ok to defrag after each compaction? pros/cons? what is best practice?
      2. What triggers a defragment?
      3. Does compaction shrink the db?
- source: https://github.com/etcd-io/etcd/issues/13313
  kind: analysis
  title: defrag blocks lease keepalive
  body: |-
    1. in production we found that all leases of some systems expire when an etcd node is defragged.
    2. In the code I see defrag takes readTx.Lock().
    3. On keepalive, header.fill() gets rev(), and this method invokes concurrentReadTx.RLock().
    4. So if defrag is slow every lease expires.

    Why does keepalive need the current Revision at all? It only updates a heap in memory, so I think it need not return it.

    https://github.com/etcd-io/etcd/pull/13312
- source: https://github.com/etcd-io/etcd/issues/7607
  kind: question
  title: 'Question: best practices to automate compaction / defrag'
  body: |-
    I'm reading the maintenance guide.

    Which metrics should tell us that compaction is needed, or at least a good idea?

    And which should be used to watch fragmentation? I assumed HeapAlloc and HeapInuse would get me close, but it seems I was wrong.

    Any thoughts or advice? Thanks in advance
- source: https://github.com/etcd-io/etcd/issues/7551
  kind: failure
  title: Defrag without compaction makes the DB bigger
  body: |-
    Hi guys!

    We found that `defrag` on a non-compacted cluster **doubled** our DB size.
    ```
    ETCDCTL_API=3 etcdctl defrag
    Failed to defragment etcd member[127.0.0.1:2379] (context deadline exceeded)
    ```
    Is that expected behaviour?
- source: https://github.com/istio/istio/issues/50501
  kind: failure
  title: VirtualService routing fails intermittently
  body: |-
    ### Is this the right place to submit this?

    - [X] This is not a security vulnerability or a crashing bug
    - [X] This is not a question about how to use Istio

    ### Bug Description

    This virtualservice is applied in my namespace
    ```
    apiVersion: networking.istio.io/v1beta1
    kind: VirtualService
    metadata:
      name: target-svc-fe
    ```
- source: https://github.com/istio/istio/issues/33760
  kind: analysis
  title: 'BUG: a VirtualService that matches no service is honored in route 80'
  body: |-
    Create this vs:
    ```
    apiVersion: networking.istio.io/v1beta1
    kind: VirtualService
    spec:
      hosts:
      - abc    # match no service
    ```
    Route 80 will then look like
    ```
    "name": "abc.default.svc.cluster.local:80",
    ```
- source: https://github.com/istio/istio/issues/32259
  kind: failure
  title: '[release-1.8.0] virtualservice has no effect'
  body: |-
    One configuration is ok. The one below is not valid, traffic from v1 of another server is forwarded to v2
    ```
    apiVersion: networking.istio.io/v1alpha3
    kind: VirtualService
    metadata:
      name: trisolaris
    ```
    Is there a way to troubleshoot this. thanks.
- source: https://github.com/istio/istio/issues/17438
  kind: failure
  title: Lax validation of VirtualService gives confusing behavior
  body: |-
    **Bug description**

    I have this VirtualService
    ```yaml
    apiVersion: networking.istio.io/v1alpha3
    kind: VirtualService
    metadata:
      name: external-vs
    ```
    I'd expect only /, /app and /postauth/* to be exposed, each going to its service. Right now every endpoint is routed to the first service in the list (if i change the order the behavior changes)
- source: https://github.com/openyurtio/openyurt/issues/2412
  kind: failure
  title: '[Question] How do I cleanly take nodes out of a NodePool?'
  body: |-
    **What happened**:
    After assigning nodes to NodePools by label, I could not remove them from the pools or delete the pools.

    **What you expected to happen**:
    Removing the label removes the node, and pools can be deleted without errors.

    **How to reproduce it (as minimally and precisely as possible)**:
    kubectl label node kind-worker apps.openyurt.io/desired-nodepool=hangzhou
- source: https://github.com/openyurtio/openyurt/issues/2282
  kind: task
  title: Fix the Nodepool e2e test
  body: |-
    The test is commented out because it conflicts with workers that use the same nodepool.

    https://github.com/openyurtio/openyurt/blob/master/test/e2e/yurt/nodepool.go
- source: https://github.com/openyurtio/openyurt/issues/2491
  kind: question
  title: '[Question] what cloud-mode yurt-hub is for'
  body: |-
    **What happened**:
    边缘模式的 yurt-hub 用处很清楚，云端模式是用在什么场景的？ 换成普通的k8s Node行吗？

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
- source: https://github.com/openyurtio/openyurt/issues/618
  kind: question
  title: '[Question] How do pod and nodepool relate?'
  body: |-
    **What happened**:
    I noticed only the pod from a unitedDeployment has the `apps.openyurt.io/pool-name` label, and one from `kubectl run` does not. If that pod lands on a node of the beijing pool, does it belong to that pool?

    Or does a pod's pool depend only on its node? If so, what is the label for?
- source: https://github.com/kubernetes-sigs/kueue/issues/8756
  kind: analysis
  title: 'Investigate: the cache invariant for finished workloads looks broken'
  body: |-
    **What happened**:
    The invariant that finished workloads are tracked in workloadAssignedQueues seems invalid, because we wouldn't track them when Kueue restarts, see:
    https://github.com/kubernetes-sigs/kueue/blob/master/pkg/file.go#L1

    **What you expected to happen**:
    We keep the assumed invariants after a restart.

    **How to reproduce it (as minimally and precisely as possible)**:
    1. Let a workload finish
    2. Restart Kueue
- source: https://github.com/kubernetes-sigs/kueue/issues/1555
  kind: analysis
  title: Deleted pending workload is still listed by the visibility API
  body: |-
    **What happened**:
    If a pending workload is deleted, the visibility API still reports it.

    **What you expected to happen**:
    It should not be listed in `pendingworkloads` once deleted.

    **How to reproduce it (as minimally and precisely as possible)**:
    1. Create a workload that will be pending
    2. Delete it
    3. Query the API

    **Anything else we need to know?**:
    The results are right again after the operator Pod restarts.

    **Environment**:
    - Kueue version: v0.6.0-devel-146-ged81667f-dirty
- source: https://github.com/kubernetes-sigs/kueue/issues/3840
  kind: analysis
  title: MultiKueue shouldn't hold regular workloads in its cache
  body: |-
    **What happened**:
    MultiKueue currently keeps regular workloads in its cache, which is the source of https://github.com/kubernetes-sigs/kueue/issues/3818

    **What you expected to happen**:
    They are not kept there.

    **How to reproduce it (as minimally and precisely as possible)**:
    Create workloads that Kueue doesn't manage, and see them in the cache with a debugger.

    **Anything else we need to know?**:
    https://github.com/kubernetes-sigs/kueue/pull/3835 is a quick fix
- source: https://github.com/helm/helm/issues/864
  kind: feature
  title: Printing usage on an error seems odd
  body: |-
    This came up in #851, and I'm opening an issue for a more specific discussion. Take this output:
    ```
    >  helm install alpine
    Error: release braided-cow failed: pods "silly-cow-alpine" already exists
    Usage:
      helm install [CHART] [flags]
    ```
    It looks as though my flags were the problem, and they aren't at all. We had clearly parsed them by the time of the error.
- source: https://github.com/helm/helm/issues/41
  kind: task
  title: Errors vary wildly in syntax and detail
  body: We need to go through the codebase and make error messages more consistent.
- source: https://github.com/k3s-io/k3s/issues/11530
  kind: failure
  title: pod stuck in UnexpectedAdmissionError after the host reboots
  body: After a reboot most pods come up fine, except one of our GPU pods. We nearly always see the old pods stuck in UnexpectedAdmissionError while replacements run. They seem harmless and I can delete them by hand. Has anyone seen this? Is there a way for k3s to clean them up?
- source: https://github.com/rancher/fleet/issues/464
  kind: question
  title: 'Request: scheduling replicas over several clusters'
  body: Will Fleet support scheduling replicas across clusters, like Kubefed RSP?
- source: https://github.com/kubernetes-retired/dashboard/issues/2809
  kind: failure
  title: Daemonset shows a wrong number of pods
  body: |-
    ##### Environment
    Dashboard version: v1.8.2

    ##### Observed result
    Under Daemon Sets, calico-etcd says 1 of 3 pods is running.
    ![image](https://example.com/screenshot.png)
    But kubectl says only 1 is desired

    ##### Expected result
    Unless I misunderstand, it should say "1/1" and not "1/3"
- source: https://github.com/kubernetes/kubernetes/issues/49314
  kind: failure
  title: Pod stays Pending forever after failing to bind
  body: |-
    **What happened**:
    A pod failed to bind to a host and was stuck in Pending for good.

    **What you expected to happen**:
    That it is rescheduled elsewhere

    **How to reproduce it (as minimally and precisely as possible)**:
    Not always reproducible. I just created an RC with 2 replicas on 3 hosts. The scheduler logged:
    ```
    E0720 15:30:40.435703       1 scheduler.go:282] Internal error binding pod: (scheduler cache ForgetPod failed: pod test/nginx-jvn09 state was assumed on a different node)
    ```
- source: https://github.com/kubefleet-dev/kubefleet/issues/740
  kind: feature
  title: '[Feature] Migrating workloads between clusters.'
  body: |-
    **Is your feature request related to a problem? Please describe.**
    As an administrator I want KubeFleet to make moving running workloads simple, so that they stay available without many error-prone steps.
- source: https://github.com/submariner-io/submariner/issues/1791
  kind: task
  title: Test Istio Multi-Cluster on Submariner
  body: Tracking issue to verify whether Istio Multi-Cluster works correctly with Submariner. It is separate from [issue 1685](https://github.com/submariner-io/submariner/issues/1685), which tests ingress.
- source: https://github.com/submariner-io/submariner/issues/1789
  kind: analysis
  title: Submariner doesn't support multi-cluster ingress through the Gateway API
  body: |-
    I am testing the gateway api with Submariner, in Kind with 2 clusters and Istio.

    **What happened**:
    Ingress load balancing did not work (the backend pods got no traffic).

    **What you expected to happen**:
    Submariner should support it.

    **How to reproduce it (as minimally and precisely as possible)**:
    It will occur with any implementation of the gateway api.

    **Anything else we need to know?**:
    The root cause has been diagnosed as a known issue, [this one](https://github.com/submariner-io/lighthouse/issues/1)
- source: https://github.com/volcano-sh/volcano/issues/5166
  kind: analysis
  title: 'Agent-scheduler: concurrent map writes at action init'
  body: |-
    ### Description
    https://github.com/volcano-sh/volcano/blob/master/pkg/file.go#L1
    EnabledActionMap is never used, and initialising it may lead to a concurrent map writes panic with more than 1 worker

    ### Describe the results you received and expected

    remove that code or make it a syncMap

    ### What version of Volcano are you using?

    master
- source: https://github.com/volcano-sh/volcano/issues/3370
  kind: analysis
  title: scheduler crashes now and then
  body: "**What happened**:\nThe scheduler sometimes crashes, which is due to the IgnoredDevicesList slice not being safe for concurrency.\n![image](https://example.com/screenshot.png)\n\n**What you expected to happen**:\nNo panic\n\n**How to reproduce it (as minimally and precisely as possible)**:\nA demo:\n```go\nfunc main() {\n\tvar vals []string\n```"
- source: https://github.com/volcano-sh/volcano/issues/5641
  kind: analysis
  title: 'Fatal panic: concurrent map read and write in `SchedulerCache.deleteNodeShard`'
  body: |-
    ### Description

    In `pkg/scheduler/cache/event_handlers.go`, the `deleteNodeShard` function reads `sc.NodeShards` without taking the `Mutex`. That is a data race, since other goroutines may be writing, and in Go it crashes the whole scheduler.
    ```go
    func (sc *SchedulerCache) deleteNodeShard(name string) {
    ```
    ### Steps to reproduce the issue

    1. Create and delete many `NodeShard` resources quickly.
- source: https://github.com/volcano-sh/volcano/issues/628
  kind: failure
  title: volcano-scheduler fails to start
  body: |-
    **What happened**:
    when I deploy volcano with installer/volcano-deployment.yaml the scheduler fails to start, with this log:
    ```
    E1219 09:41:11.334655       1 runtime.go:69] Observed a panic: "invalid memory address or nil pointer dereference" (runtime error: invalid memory address or nil pointer dereference)
    /home/travis/gopath/src/volcano.sh/volcano/vendor/k8s.io/apimachinery/pkg/util/runtime/runtime.go:76
    ```
- source: https://github.com/volcano-sh/volcano/issues/1957
  kind: failure
  title: volcano scheduler panics in setNodeState
  body: "**What happened**:\nvolcano-scheduler panics when a new pod is added.\n```\nE0114 10:11:11.182069       1 runtime.go:78] Observed a panic: \"invalid memory address or nil pointer dereference\" (runtime error: invalid memory address or nil pointer dereference)\nvolcano.sh/volcano/pkg/scheduler/api.(*NodeInfo).setNodeState(0x400084a4d0, 0x0)\n\t/usr1/go/src/volcano.sh/volcano/pkg/scheduler/api/node_info.go:236 +0x114\n```"
- source: https://github.com/volcano-sh/volcano/issues/2826
  kind: analysis
  title: Scheduler panics in the predicate phase
  body: |-
    **What happened**:
    The scheduler panics while scheduling, with `fatal error: concurrent map read and map write`, here:
    https://github.com/volcano-sh/volcano/blob/master/pkg/file.go#L1

    **What you expected to happen**:
    No panic.

    **Anything else we need to know?**:
    After analyzing the code, the problem should be in the snapshot phase. The clone only assigns the map and doesn't copy it, therefore snapshot and cache share the same data. When a node is updated while the predicate reads it, the panic occurs.
- source: https://github.com/kubeedge/kubeedge/issues/5903
  kind: analysis
  title: A keadm parameter is set wrongly
  body: |-
    **What happened**:
    https://github.com/kubeedge/website/pull/643 mentions that keadm does not recognize `--kube-config`

    **What you expected to happen**:
    keadm recognizes the flag

    **How to reproduce it (as minimally and precisely as possible)**:
    With `keadm` 1.16.0 to 1.16.4 run `keadm reset --kube-config=$HOME/.kube/config`, and you will be told the parameter does not exist.

    **Anything else we need to know?**:
    Testing shows it only happens in 1.16. 1.15, 1.17 and 1.18 are fine
- source: https://github.com/kubeedge/kubeedge/issues/698
  kind: analysis
  title: keadm shouldn't ignore errors
  body: |-
    **What happened**:
    keadm often ignores errors and carries on.

    **What you expected to happen**:
    it should stop and tell the user.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
- source: https://github.com/kubeedge/kubeedge/issues/4866
  kind: failure
  title: '"certPath" of keadm join has no effect'
  body: |-
    **What happened**:
    When I give certPath while joining a node, it has no effect in the generated edgecore.yaml,
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    I hope the param works

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
- source: https://github.com/kubeedge/kubeedge/issues/1245
  kind: failure
  title: 'keadm init error, cp: -r not specified'
  body: |-
    **What happened**:
    I ran keadm init and got this error:
    ```
    cp: -r not specified; omitting directory '/etc/kubeedge//kubeedge/cloud/cloudcore'
    ```

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:
- source: https://github.com/kubeedge/kubeedge/issues/4931
  kind: question
  title: Support for web servers
  body: |-
    **What happened and what you expected to happen**:
    I'm interested in running web services on the Edge and exposing them. Is that supported? If so, how can users at the Edge reach them without relying on the cloud?
    I found an nginx example in your docs, but it doesn't show how to expose it.

    **Environment**:
    - KubeEdge version: v1.12.1
- source: https://github.com/kubeedge/kubeedge/issues/4945
  kind: question
  title: Which nodes need Edgemesh?
  body: |-
    **What happened and what you expected to happen**:
    I use EdgeMesh since Kube-flannel doesn't seem to be supported on the edge. I assumed only the edge node would need it, but it seems to work only once it is on every node. Is that intended or am I doing something wrong? Do you intend to support Kube-flannel?
- source: https://github.com/kubeedge/kubeedge/issues/2442
  kind: question
  title: how to deploy Kubeedge offline
  body: |-
    我是照着官方文档装的，有两种方式：
    1.本地安装：这种方式需要联网，而我们现场不能连外网，想咨询下有没有离线安装的办法！
    2.Keadm安装：不知道这个工具怎么装！文档里也没写。
- source: https://github.com/kubeedge/kubeedge/issues/3556
  kind: question
  title: Can KubeEdge be installed on a device with no Internet access
  body: |-
    Hi

    Could you tell me if it is possible to install KubeEdge on an edge device that is blocked from the Internet but can reach the intranet. Our customers' devices do NOT have internet access.

    Thank you for your help and support
- source: https://github.com/labring/sealos/issues/377
  kind: feature
  title: 给sealos init 加一个certSANs参数
  body: 云上经常要走FIP，用sealos config还是有点麻烦，要是能直接把公网IP和域名写进证书会方便很多。
- source: https://github.com/labring/sealos/issues/148
  kind: question
  title: 请教几个问题
  body: |-
    1.官网的离线包能不能用在生产环境
    2.一键装出来的k8s和官方的是否完全一样，对稳定性有没有影响
    3.dashboard能否直接暴露到公网
- source: https://github.com/labring/sealos/issues/450
  kind: question
  title: 现在装完之后支持升级吗
  body: 看介绍，好像不支持升级
- source: https://github.com/labring/sealos/issues/1526
  kind: question
  title: 4.0能不能在离线场景下安装？
  body: |-
    离线环境拉不到k8s.gcr.io的镜像。

    我照文档配了 *imageRepository*，但用的是私有http仓库，containerd的endpoint没改，拉镜像还是有问题。

    想请教下，4.0是否支持纯离线部署？
- source: https://github.com/kubesphere/kubekey/issues/1214
  kind: failure
  title: 离线安装的证书问题
  body: |-
    ### What is version of KubeKey has the issue?

    2.1.0

    ### A clear and concise description of what happend.
    ![image](https://example.com/screenshot.png)
    这是报错截图！

    在线安装一切正常，离线安装就出问题
- source: https://github.com/kubernetes/kubeadm/issues/3049
  kind: analysis
  title: '`kubeadm upgrade apply v1.30.0` drops the custom kubelet configuration'
  body: |-
    ## What happened?

    `kubeadm upgrade apply v1.30.0` loses the custom kubelet configuration, both the file and the ConfigMap.

    This is probably caused by PR https://github.com/kubernetes/kubernetes/pull/123068, after which ComponentConfigs are no longer fetched
    https://github.com/kubernetes/kubeadm/blob/master/pkg/file.go#L1
    ## What you expected to happen?

    The configuration should be preserved.
- source: https://github.com/kubernetes/kubeadm/issues/2785
  kind: analysis
  title: upgrading with kubeadm overwrites the component config
  body: |-
    Let's discuss this first.

    Suppose I upgrade with `--config` and the file has a cluster config. The upgrade succeeds, but I noticed that a non-default component config, e.g. ipvs mode for `kube-proxy`, will be overwritten by the default.

    I read the comment on the related code,
    ```golang
    if isKubeadmConfigPresent(docmap) {
    ```
- source: https://github.com/kubernetes/kubeadm/issues/541
  kind: failure
  title: Kubeadm loses changes to the kube-apiserver manifest on upgrade
  body: |-
    ## Versions

    **kubeadm version** (use `kubeadm version`): v1.8.3

    ## What happened?

    I recently ran into what may be a bug while upgrading my cluster from 1.8.2 to 1.8.3. I had made a few small changes to my kube-apiserver
- source: https://github.com/cert-manager/cert-manager/issues/6536
  kind: failure
  title: challenge stuck pending - certificate never becomes ready
  body: |-
    The certificate is stuck in NOT READY.

    Re-creating the ingress, which usually helps, didn't. Looking into it I found the first `challenge` still pending.
    ```
    NAME                                                READY   SECRET                  AGE
    certificate.cert-manager.io/test.redacted.com-tls   False   test.redacted.com-tls   24m
    ```
- source: https://github.com/cert-manager/cert-manager/issues/6194
  kind: failure
  title: Certificates stay False and never change
  body: |-
    **Describe the bug**:
    Hello,

    My certificates don't seem to change state and remain "pending". I've tried the usual troubleshooting steps, but the issue persists. The status of both issuers says the ACME account is registered. The CertificateRequest is approved but pending too.
- source: https://github.com/cert-manager/cert-manager/issues/1364
  kind: failure
  title: Challenge stuck pending - waiting for http-01 propagation
  body: |-
    As the title says i have trouble getting new sub domains validated. Others are running with certificates.

    everything seems to work as it should except it never leaves pending. The challenge POD is created and i can open the URL from the internet.
- source: https://github.com/fluxcd/flux/issues/2417
  kind: failure
  title: Flux does not upgrade a helm release
  body: |-
    **Describe the bug**
    Automated releases are deployed, but not upgraded when there is a new image.

    **To Reproduce**
    1. Push a commit
    2. Run fluxctl sync
    3. The helm operator starts the upgrade, but fails it

    **Expected behavior**
    The release is upgraded
- source: https://github.com/fluxcd/flux2-kustomize-helm-example/issues/31
  kind: question
  title: A question on HelmRelease automation
  body: |-
    Hi,

    I was thinking how to "sell" flux2 to my developers. I'm curious how the automatic upgrade to the latest chart really works? Is a pull request created when an image is updated? Or does Flux pull the latest version at each interval.

    Thanks!
- source: https://github.com/fluxcd/flux/issues/3251
  kind: failure
  title: no more automatic image upgrades in flux v1.20
  body: |-
    **Describe the bug**

    Since upgrading to flux v1.20, image automation for HelmReleases doesn't seem to work anymore. I already bounced the pods with no effect. Is there anything more I can look at to understand this change?
- source: https://github.com/fluxcd/flux/issues/1747
  kind: failure
  title: flux doesn't upgrade the image
  body: |-
    #### What you expected to happen?

    Flux upgrades the container to the newer image.

    #### How to reproduce it?

    I disabled automate, deployed tag 5.0.2 and enabled automate. It's not upgraded to 5.0.3
- source: https://github.com/velero-io/velero/issues/2782
  kind: failure
  title: Schedule and TTL don't work as expected
  body: |-
    **What steps did you take and what happened:**

    The backup schedule is not working with the TTL value. My TTL is 5 minutes, so I understand a backup should be deleted after 5 minutes. But it isn't, instead all completed backups are deleted every hour.
- source: https://github.com/projectcalico/calico/issues/5711
  kind: question
  title: things to consider when changing the pod cidr
  body: |-
    Hello,
    I have Calico v3.22.1 on EKS.
    ```
    $ calicoctl get ippool -o wide
    NAME                  CIDR             NAT    IPIPMODE   VXLANMODE     DISABLED
    default-ipv4-ippool   192.168.0.0/16   true   Never      CrossSubnet   false
    ```
    I need to change the pod cidr. My questions:

    Can I use a cidr outside the cluster CIDR? Could pod ips overlap with node ips? Can I set `ipipMode: Never`?

    Thanks
- source: https://github.com/canonical/microk8s/issues/2200
  kind: failure
  title: Pods have no internet - only after adding nodes
  body: |-
    I'm trying to get a raspberry pi cluster running with several nodes, and noticed my pods had no internet access. I tried several things, iptables, reinstalling the snap. As soon as I join a node, the pods on it cannot reach the internet.

    I am at a loss. Am I missing something?
- source: https://github.com/kubernetes/minikube/issues/8949
  kind: failure
  title: pod in minikube can't reach other services or the internet
  body: I can't get my services to talk to each other. With `ping` and `curl` in the pod I found that I can reach neither other services nor the internet.
- source: https://github.com/kubernetes/kubernetes/issues/68217
  kind: analysis
  title: HPA controller should use the informer cache, not pod gets
  body: |-
    **What happened**:
    The HPA code currently sends a GET to the API server each time it analyses pods. That adds latency and lowers throughput.

    **What you expected to happen**:
    Use the informers' cache.
    https://github.com/kubernetes/kubernetes/blob/master/pkg/file.go#L1

    **How to reproduce it (as minimally and precisely as possible)**:
    It happens whenever HPA is used.
- source: https://github.com/volcano-sh/volcano/issues/5683
  kind: analysis
  title: HyperNode controller mutates the informer cache and reuses a stale resourceVersion
  body: |-
    ### Description

    `UpdateHyperNode` in `pkg/controllers/hypernode/utils/utils.go` has two problems.

    **1. It mutates the informer cache.** `lister.Get()` returns the shared object, which must not be modified, and it writes straight into it.

    **2. It uses a stale resourceVersion.** The code discards what `Update` returns.
- source: https://github.com/openkruise/kruise/issues/261
  kind: failure
  title: '[BUG] partition is not in the expected state'
  body: |-
    **What happened**:
    I create a cloneset with 8 replicas, update it with partition 5 and get 4 updated and 5 old pods. Then I set partition to 7, and it is still 4 and 5.

    **What you expected to happen**:
    With partition 7 it should keep 2 updated and 7 old pods.
- source: https://github.com/openkruise/kruise/issues/783
  kind: feature
  title: '[feature request] Apply SidecarSet''s update strategy when a pod is recreated or injected'
  body: |-
    **What would you like to be added**:
    The update strategy also applies on injection

    **Why is this needed**:
    Team A updates a SidecarSet by partition while team B releases an emergency fix, and unfortunately every sidecar is the new version now.
- source: https://github.com/velero-io/velero/issues/9644
  kind: analysis
  title: backup-finalizer silently swallows the PutBackupMetadata error
  body: |-
    **What steps did you take and what happened:**

    Without S3 PutObject permission, the `backup-finalizer` controller fails to upload the final Backup but **does not surface the error**. The Backup is marked `Completed` while object storage still says `Finalizing`. The error is not propagated to the status.

    This has severe consequences:
    - Restoring in another cluster fails silently, because `backup-sync` skips such backups
    - Users believe their backups are healthy
- source: https://github.com/Project-HAMi/HAMi/issues/888
  kind: failure
  title: 多实例后GPU请求不起作用，只有配了gpumem才能调度
  body: |-
    我分别测了三种配置，发现只有gpu和gpumem都设置了才能正常调度，

    请问这是什么问题？
- source: https://github.com/Project-HAMi/HAMi/issues/144
  kind: failure
  title: vgpu没生效
  body: |-
    部署完pod都正常起来了：
    ![image](https://example.com/screenshot.png)
    但容器还是占了整张gpu。集群上原本有个占2个gpu的pod停不掉，这会有影响吗？总之现在vgpu不生效
- source: https://github.com/Project-HAMi/HAMi/issues/587
  kind: failure
  title: 多个Pod共享vGPU失败
  body: |-
    **Please provide an in-depth description of the question you have**:
    建了两个Pod，Pod-1 正常启动，Pod-2 显示调度失败"no available node, all node scores do not meet "

    **What do you think about this question?**:
    **Environment**:
    - HAMi version: v.2.4.0
- source: https://github.com/longhorn/longhorn/issues/10473
  kind: failure
  title: '[BUG] The Longhorn UI has become slow'
  body: |-
    ### Describe the Bug
    Longhorn has run in my cluster for around two years, and the UI has got slower and slower. It shows a spinner for several minutes before it loads, and each action is held up by another one. The rest seems fine.

    What might be behind this? Is there some maintenance that I have been missing?
    ### Expected Behavior
    The UI should load in a few seconds, and moving between sections should not take minutes.
    ### Support Bundle for Troubleshooting
    Attached
    ### Environment
    - Longhorn version: v1.7.2
    - Impacted volume (PV): ALL
    - Installation method (e.g. Rancher Catalog App/Helm/Kubectl): Kubectl
- source: https://github.com/longhorn/longhorn/issues/7053
  kind: failure
  title: '[BUG] Volumes expand by themselves after going from 1.5.1 to 1.5.2'
  body: |-
    ## Describe the bug
    I have just moved from 1.5.1 to 1.5.2 and upgraded the engine of every volume. Most went well, but afterwards I saw that two volumes are permanently in the expansion state. On one I tried to cancel it, or to start over with another size, without luck (the GUI returns error 500).
    ## To Reproduce
    I have no test data. It hit 2 of my 57 volumes.
    ## Expected behavior
    All volumes end up healthy.
    ## Environment
     - Longhorn version: 1.5.1 upgraded to 1.5.2
- source: https://github.com/longhorn/longhorn/issues/2697
  kind: failure
  title: '[BUG] Volume operations are slow while engines upgrade in a big cluster'
  body: |-
    **Describe the bug**
    In a cluster with over 400 volumes, creating, attaching and detaching take very long during the automatic engine upgrade. It looks like a matter of scale, since we could not get it on the much smaller staging clusters. There is no OOM, throttling or iowait. Rolling the manager DaemonSet helps for a while.

    * Yesterday evening we upgraded the chart to 1.1.1 and started the upgrade with a concurrency of 1
    * Within about an hour new volumes were stuck on timeouts
    * By noon about 80 volumes were left and progress had nearly stopped
- source: https://github.com/longhorn/longhorn/issues/3368
  kind: failure
  title: '[BUG] The manager needs a long time to get ready after each restart'
  body: |-
    ## Describe the bug
    Whenever we restart a node or redeploy the managers, it takes ages. The logs show that it tries to upgrade every volume, although we upgraded long ago. With 400+ volumes we wait some 55 minutes for all managers.
    ## To Reproduce
    restart the manager pod
    ## Expected behavior
    An upgrade that is already done is not triggered again.
    ## Log or Support bundle
    time="2021-12-03T18:02:01Z" level=info msg="upgrade from v1.1.0 to v1.2.0: Deleted 0 cronjob job for pvc-b7502c7b-bd85-4f01-b6e1-76b2a297d3cc volume" action=cleanup-applied-volume-cron-jobs namespace=longhorn-system
    ## Environment
     - Longhorn version: 1.2.2
- source: https://github.com/longhorn/longhorn/issues/2118
  kind: failure
  title: '[BUG] No volumes, storage or nodes after the upgrade to 1.1.0'
  body: |-
    **Describe the bug**
    Since going from 1.0.2 to 1.1.0, the UI lists neither nodes nor volumes. The little link icons at the bottom right flip between grey and red, with the tooltip "undefined: error". All the Longhorn workloads appear to run normally.
    **To Reproduce**
    I upgraded the Rancher app from 1.0.2 to 1.1.0.
    **Expected behavior**
    The UI should go on showing things.
    **Log**
    The UI seems to log only requests, and no errors.
- source: https://github.com/openkruise/kruise/issues/463
  kind: failure
  title: '[BUG] CloneSet status disagrees with the pod''s real state'
  body: |-
    **What happened**:
    After an in-place upgrade had finished, one pod's image had not been updated. The grace period is 3s.
    **cloneset**
    ![image](https://example.com/screenshot.png)
    **pod**
    ![image](https://example.com/screenshot.png)
    **kruise logs**
    ![image](https://example.com/screenshot.png)
    **Environment**:
    - Kruise version: 0.6.1
    - Kubernetes version (use `kubectl version`): 1.18.4
- source: https://github.com/openkruise/kruise/issues/376
  kind: analysis
  title: '[BUG] CloneSet kills the wrong pod on rollback'
  body: |-
    **What happened**:
    Create a CloneSet with 1 replica, maxSurge 50% and maxUnavailable 10%, which gives the pod `sample-89hnf`. Make an update whose new pod `sample-8qbjl` stays pending for whatever reason, then roll back. It will kill `sample-89hnf` and create another pod, which will make the service unavailable.

    **What you expected to happen**:
    Only `sample-8qbjl` is killed, and `sample-89hnf` is kept.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
    **Environment**:
    - Kruise version:
    - Kubernetes version (use `kubectl version`): 1.17.2
- source: https://github.com/openkruise/kruise/issues/1153
  kind: analysis
  title: '[BUG] A paused CloneSet still updates the surge pods'
  body: |-
    **What happened**:
    With the update strategy paused, replicas*maxSurge pods are still updated when the CloneSet changes, whereas a Deployment updates none. Setting the partition to 99999 gets round it, but that will affect partitioned rollouts and rollback.

    **What you expected to happen**:
    As with a Deployment, no pod is updated while paused.

    **How to reproduce it (as minimally and precisely as possible)**:
    **Environment**:
    - Kruise version: 1.3.0
- source: https://github.com/openkruise/kruise/issues/676
  kind: analysis
  title: '[BUG] A pod in the Updated state is skipped by update and rollback'
  body: |-
    **What happened**:
    With an in-place lifecycle hook on a CloneSet, once a pod enters Updated, a rollback or a newer image will skip that pod.

    **What you expected to happen**:
    Such a pod can be updated, provided that no traffic is lost.

    **How to reproduce it (as minimally and precisely as possible)**:
    Create a CloneSet with one replica, a hook and InPlaceIfPossible. Update it to a bad image. When the pod reaches Updated, roll back, and it will be stuck.
    **Environment**:
    - Kruise version: v0.9.0
- source: https://github.com/openkruise/kruise/issues/278
  kind: failure
  title: '[BUG] error when scaling a CloneSet'
  body: |-
    **What happened**:
    something went wrong when i scaled the clone

    **What you expected to happen**:
    it goes from 1 to 3

    **Anything else we need to know?**:
    → kubectl scale --replicas=2 clone guestbook-clone
    The clonesets "guestbook-clone" is invalid: metadata.resourceVersion: Invalid value: 0x0: must be specified for an update
    **Environment**:
    - Kruise version: v0.5.0
- source: https://github.com/openkruise/kruise-tools/issues/67
  kind: failure
  title: '[Bug] rollout status never exits'
  body: |-
    The CloneSet is done updating, yet kubectl-kruise rollout status does not return.
    ```
    kubectl-kruise rollout status cloneset/app-web
    Waiting for partitioned roll out to finish: 2 out of 2 new pods have been updated...
    ```
- source: https://github.com/caas-team/GoKubeDownscaler/issues/475
  kind: analysis
  title: 'Bug: 1.3.4 no longer scales ScaledObjects down'
  body: |-
    - Version: 1.3.4
    - Installed via: Helm
    ## Description
    Since the upgrade from 1.3.3, KEDA ScaledObjects are not scaled down. On a cluster in an active downtime window, 0 of 199 were paused.

    Cause: #456 changed the guard in `replicaScaledWorkload.ScaleDown` from `==` to `<=`:
    https://github.com/caas-team/GoKubeDownscaler/blob/master/pkg/file.go#L1
    ```go
    if currentReplicasInt32 <= downscaleReplicasInt32 {
    }
    ```
    When the annotation is absent, `getReplicas()` returns the sentinel `-1`. That is below any target, so each object that is not yet paused matches the guard and is skipped.
- source: https://github.com/kedacore/keda/issues/6762
  kind: failure
  title: Deployments suddenly dropped to their minimum replicas
  body: |-
    ### Report
    Several deployments in one namespace are scaled by ScaledObjects with external and Prometheus triggers. Through Argo CD we synced a change to their node affinities, along with some new deployments. Right after, the existing ones fell to their minimum and took long to come back. Only one of our regions saw this.
    ### Expected Behavior
    No sudden scale-down when node affinities change.
    ### Actual Behavior
    We saw the abrupt drop, together with errors in the controller's log and events about the ScaledObjects being rebuilt.
    ### Steps to Reproduce the Problem
    We could not reproduce it elsewhere.
- source: https://github.com/kedacore/keda/issues/1404
  kind: failure
  title: Kafka scaler ignores the scale-down behaviour
  body: |-
    ## Expected Behavior
    With no lag, all 200 pods should go at once (see the config).
    ## Actual Behavior
    They go gradually:
    ```
    Reference:      Deployment/foo
    Min replicas:   1
    Max replicas:   200
    Deployment pods:    0 current / 0 desired
    ```
- source: https://github.com/caas-team/py-kube-downscaler/issues/150
  kind: feature
  title: '[CR] handle ScaledObject'
  body: Hi, for those who use Keda for their HPAs it would be a great addition to manage ScaledObjects too. Deployments are scaled to 0 and CronJobs are suspended; a ScaledObject should get the paused-replicas annotation, with the configured minimum as its value.
- source: https://github.com/kubernetes-sigs/external-dns/issues/336
  kind: failure
  title: The Route53 A record is sometimes missing
  body: |-
    Hi,

    my ingress uses the ALB controller. External-DNS picks it up, and its log says that it creates an A and a TXT record, but at times the A record is not in Route53 afterwards. The TXT always is.

    I can't reproduce it reliably. Would it make sense to query Route53 after creating a record, to be sure that it is there?
- source: https://github.com/kubernetes-sigs/external-dns/issues/658
  kind: failure
  title: No Route53 entry gets created
  body: |-
    Hello, I am fairly new to k8s. I followed the AWS tutorial, and after creating the manifest the pod logs:
    `level=info msg="All records are already up to date"`

    Then I made the Ingress example and looked at Route53 some minutes later: no entry. The Service example gave none either, and its External-IP is pending.

    What am I missing? I'd be glad of any help.
- source: https://github.com/kubernetes-sigs/external-dns/issues/5894
  kind: failure
  title: A new name gets only an A record, and the TXT comes only the second time
  body: |-
    **What happened**:
    Since we upgraded to v0.19.0, a new name gets just the A record, without the TXT that lets it be managed. If the A record is deleted by hand, both are created.
    ```
    time="2025-10-07T09:56:54Z" level=info msg="1 record(s) were successfully updated" profile=default
    time="2025-10-07T09:58:55Z" level=info msg="All records are already up to date"
    ```
- source: https://github.com/kubernetes-sigs/external-dns/issues/3930
  kind: analysis
  title: 'PDNS: MX records fail for lack of a trailing dot'
  body: |-
    **What happened**:
    DNSEndpoint records are not expected to end in a dot, but the PowerDNS API requires one on creation.
    ```
    Status: 422 Unprocessable Entity, Body: {\"error\": \"Record testmail.bwc.example.com./MX '10 mail.example.com': Not in expected format (parsed as '10 mail.example.com.')\"}
    ```

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:
    **Environment**:
    - External-DNS version (use `external-dns --version`): 0.13.6
- source: https://github.com/kubernetes-sigs/external-dns/issues/5721
  kind: failure
  title: Automatic creation
  body: |-
    **What happened**: On Google Cloud we try to have the DKIM records of our subdomains created automatically, and it does not work.

    **What you expected to happen**: The record gets created. Making it by hand in the console is fine.

    **Anything else we need to know?**: Debug logging is on, but it tells us nothing.

    **Environment**:
    - External-DNS version (use `external-dns --version`): 0.18.0
- source: https://github.com/kubernetes-retired/kubefed/issues/132
  kind: feature
  title: Federated pod support
  body: |-
    See pods across clusters.

    /cc @maintainer
- source: https://github.com/clusternet/clusternet/issues/55
  kind: question
  title: How does this differ from kubefed, and why not use that?
  body: as in the title
- source: https://github.com/kubernetes-retired/kubefed/issues/1036
  kind: failure
  title: Resources were not propagated to the cluster
  body: |-
    **What happened**:
    I tried creating a federated namespace and deployment, and neither seems to have reached the sub-clusters.
    ```yaml
    apiVersion: types.kubefed.k8s.io/v1beta1
    kind: FederatedNamespace
    metadata:
      name: pf-k8s-federation
    ```

    **What you expected to happen**:
    The namespace and the deployment should exist in the clusters.
- source: https://github.com/kubesphere/kubesphere/issues/4409
  kind: failure
  title: Multi-cluster functions are unavailable on v3.1.1 after following the docs
  body: |-
    **Describe the Bug**
    With v3.1.1 deployed, I did what the official document describes, and the multi-cluster functions are not available.
    ![image](https://example.com/screenshot.png)
    **Versions Used**
    KubeSphere:v3.1.1
- source: https://github.com/kubesphere/kubesphere/issues/6038
  kind: question
  title: 咨询：多集群项目能用应用模板部署吗
  body: 现在多集群项目是否可以通过应用模板来部署？以后有没有支持的打算，有没有功能规划和时间表可以看？
- source: https://github.com/istio/istio/issues/21047
  kind: analysis
  title: 'controller error: Service X is invalid: spec.clusterIP: Invalid value: "": field is immutable'
  body: Restart the controller to see it. With the cache flushed, the loop will regenerate every manifest and update every object. The update fails, most likely because we set clusterIP to "" rather than omitting it, which leads to the merge conflict.
- source: https://github.com/metacontroller/metacontroller/issues/1089
  kind: analysis
  title: ignoreStatusChanges is missing from manifests/production
  body: The CRD file under deploy/helm/metacontroller/crds/ has the ignoreStatusChanges field, but the one in manifests/production does not.
- source: https://github.com/tinkerbell/cluster-api-provider-tinkerbell/issues/14
  kind: task
  title: Add the required controlPlaneEndpoint to the cluster spec
  body: The Cluster API book says it has to be there and we don't have it, so we need to add it. Later the cluster controller should set it properly.
- source: https://github.com/openyurtio/openyurt/issues/106
  kind: failure
  title: The edge node stays Ready after the autonomy test
  body: |-
    #### Situation description
    1. I installed a 1.16 cluster with kubeadm, one master and three nodes.
    2. Having installed OpenYurt by hand, I wanted to check that it worked.
    3. I went through the chapter on testing node autonomy.
    4. When I had finished, the edge node was still Ready.
- source: https://github.com/openyurtio/openyurt/issues/2072
  kind: failure
  title: '[BUG] An EdgeX application deployed by the manager goes abnormal'
  body: |-
    **What happened**:
    I made a node pool, added an edge server, created an EdgeX service with PlatformAdmin and attached a Modbus sensor. At first everything worked:
    ![image](https://example.com/screenshot.png)
    A week later I noticed that the number of EdgeX services kept growing and had used up the hardware:
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    The applications should keep working once deployed.
    **Environment**:
    - OpenYurt version:1.4
- source: https://github.com/openyurtio/openyurt/issues/351
  kind: failure
  title: '[Question] Workloads don''t start when an edge node restarts without the apiserver'
  body: |-
    **What happened**:shut the master down and restarted the edge node, and the workload is not running

    **What you expected to happen**:the workload runs after the restart

    **Environment**:
    - OpenYurt version: V0.4

    /kind question
- source: https://github.com/kubeovn/kube-ovn/issues/5724
  kind: failure
  title: '[BUG] 有状态应用升级后 pod 访问不了，OVS 里有残留数据'
  body: |-
    ### Kube-OVN Version
    v1.14.5
    ### Description
    有状态应用升级之后，跨节点访问 pod 失败。pod 调度在 node102，可 OVN SB 里 port_binding 的 chassis 还是 node101。
    ![image](https://example.com/screenshot.png)
    ### Steps To Reproduce
    1. 部署有状态应用
    2. 升级它
    3. 从别的节点 ping
    ### Current Behavior
    ping 不通
    ### Expected Behavior
    能 ping 通
- source: https://github.com/kubeovn/kube-ovn/issues/5687
  kind: failure
  title: '[BUG] pod 跨节点流量不通'
  body: |-
    ### Kube-OVN Version
    v1.12
    ### Description
    在 master 上 ping 另一个节点的 pod，不通。
    ### Steps To Reproduce
    1. ping 100.64.0.3
    ### Current Behavior
    那个节点的 genev_sys_6081 上抓得到 icmp 请求，pod 里抓不到。
- source: https://github.com/kubeovn/kube-ovn/issues/4795
  kind: analysis
  title: '[BUG] Container networking breaks while upgrading from v1.12.x to v1.13.0'
  body: |-
    ### Kube-OVN Version
    v1.13.0
    ### Operation-system/Kernel Version
    any
    ### Description
    In an underlay cluster, ovn-controller reports this during the upgrade:
    ```log
    2024-12-09T07:41:40.387Z|00076|lflow|WARN|error parsing actions "outport = get_fdb(eth.dst); next;": "next" action cannot advance beyond table 28.
    ```
    ### Expected Behavior
    ovn-northd generates compatible logical flows until the upgrade has finished.
- source: https://github.com/liqotech/liqo/issues/2473
  kind: failure
  title: Pod is offloaded to just one cluster
  body: I have peered my cluster with two others and offloaded a namespace. Then I started a pod with a service. The service is on both remote clusters, BUT the pod is on only one. Why? Is that a bug? I'd like the pod on every peer if possible.
- source: https://github.com/liqotech/liqo/issues/1379
  kind: failure
  title: Trouble offloading an application with pod-offloading-strategy
  body: |-
    #### What happened:
    We offloaded an application with the strategy Remote, so it ought to run only remotely, but the pods run in the local cluster.
    ![image](https://example.com/screenshot.png)
    #### What you expected to happen:
    Pods should run on the remote cluster, as the strategy says.
- source: https://github.com/liqotech/liqo/issues/2479
  kind: failure
  title: Service over three peered clusters
  body: |-
    #### What happened:
    I have three clusters, each peered both ways with the others, and an offloaded namespace with a LoadBalancer service and a pod in each cluster. From A, answers come from A, B and C. From B they come only from B, and from C only from C.
    #### What you expected to happen:
    I expect answers from any pod, wherever I ask.
    #### Environment:
    - Liqo version: v0.10.2
- source: https://github.com/liqotech/liqo/issues/1030
  kind: analysis
  title: A short glitch brings offloaded pods back home
  body: |-
    #### What happened:
    A brief glitch made all offloaded pods of a namespace return to the local cluster. Specifically, `liqo-controller-manager` could not contact the remote cluster during a periodic refresh, and marked the `namespacemap` entry as Failed. That in turn made the virtual kubelet stop the reflection and mark the pods as `Failed`.
    #### What you expected to happen:
    Temporary errors should be met with controlled retries. Whether to repatriate should be left to the virtual kubelet and its own timers.
    #### How to reproduce it (as minimally and precisely as possible):
    1. Install liqo on two clusters
    2. Offload some pods
    3. Make the webhook unresponsive and watch a resync
- source: https://github.com/liqotech/liqo/issues/1194
  kind: question
  title: Keep pods from being recreated on the host when a member is disconnected
  body: |-
    #### **What happened** :
    When the member cluster becomes unreachable, all its pods are recreated on the host cluster.
    #### **What you expected to happen**:
    They should not be recreated there. How can I restrict that?
    #### **Environment:**
    - Liqo version: v0.4.0
- source: https://github.com/liqotech/liqo/issues/494
  kind: failure
  title: No virtual node
  body: |-
    I am looking for a way to run read-only replicas in several data centres, so I gave Liqo a try. What I get differs a lot from the video: the pods are named differently, and no virtual node is created.
    **Steps to Reproduce**
    I followed the documentation, except that I had to export the two CIDRs myself.
- source: https://github.com/druid-io/druid-operator/issues/77
  kind: analysis
  title: The CR has no status
  body: |-
    1. The CRD lacks the part that is responsible for the status.
    2. We do update the status, but it does not come up in `kubectl get druid -o yaml`.
    ![image](https://example.com/screenshot.png)
    Just curious whether we did that on purpose or missed it in the spec. I'll look into it and fix it anyway. @maintainer
- source: https://github.com/chef-boneyard/habitat-operator/issues/200
  kind: feature
  title: Use the Habitat object's status field
  body: It should reflect the state of the underlying resources. We might say "Creating" until all pods run, for example. That would make the system easier to observe.
- source: https://github.com/kubernetes/kubernetes/issues/120512
  kind: failure
  title: The scheduler's cache is sometimes not updated
  body: |-
    ### What happened?
    1. Now and then, when we add or delete anti-affinity pods with a PVC, a pod stays pending with "node(s) didn't match pod anti-affinity rules". I forgot to look at the cache then.
    2. After we restart kube-scheduler it is scheduled.
    ### What did you expect to happen?
    It is scheduled without a restart.
    ### How can we reproduce it (as minimally and precisely as possible)?
    no way found yet
- source: https://github.com/kubernetes/kubernetes/issues/106545
  kind: analysis
  title: Race in kube-scheduler while the cache is refreshed
  body: |-
    ### What happened?
    https://github.com/kubernetes/kubernetes/blob/master/pkg/file.go#L1
    deletePodFromCache and addPodToCache each take and release the lock. When a pod is deleted and created within a very short time, the two are merged into one update event. As this is not atomic, another pod may be scheduled in between, so that the node's resources are miscalculated.
    ### What did you expect to happen?
    Make it atomic.
    ### How can we reproduce it (as minimally and precisely as possible)?
    Code analysis
- source: https://github.com/kubernetes/autoscaler/issues/315
  kind: analysis
  title: unremovableNodes can hold nodes that are gone
  body: Nodes that no longer exist are never taken out.
- source: https://github.com/kubernetes/autoscaler/issues/5174
  kind: failure
  title: Scale-down does not work
  body: |-
    **Which component are you using?**:
    Cluster Autoscaler
    **Describe the solution you'd like.**:
    The autoscaler is set up on EKS, and workers are added as usage grows. But when usage falls or the pods are deleted, no worker is removed. Why is that?
    **Describe any alternative solutions you've considered.**:
    Still no scale-down after some hours.
- source: https://github.com/Azure/acs-engine/issues/3110
  kind: failure
  title: Autoscaling didn't scale down
  body: |-
    **Is this a request for help?**: Yes

    **What happened**: The autoscaler addon scaled up nicely, but not down.

    **What you expected to happen**: I expected the cluster to shrink once my workload was gone.

    **How to reproduce it** (as minimally and precisely as possible):
    I threw this at my cluster and it grew to 9. I deleted it and watched for ten minutes. The log flagged 7 nodes as unneeded, but nothing was done about it.
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    ```
- source: https://github.com/loft-sh/vcluster/issues/2958
  kind: failure
  title: Deleting a resource on the host deletes it in the vcluster
  body: |-
    ### What happened?
    With 0.25.0, if I delete the kube-dns service on the host, the syncer deletes it inside the vcluster too.
    ### What did you expect to happen?
    The syncer should put it back on the host.
- source: https://github.com/loft-sh/vcluster/issues/431
  kind: failure
  title: A change from ClusterIP to LoadBalancer is not synced
  body: |-
    ### What happened?
    I created a ClusterIP service and tried to make it a LoadBalancer, but the one in the parent cluster stayed ClusterIP.
    ### What did you expect to happen?
    The host's service should have changed too.
    ### Anything else we need to know?
    ```
    I0412 12:15:18.784601       1 logr.go:249] service: <service-name>: update virtual service default/<service-name>, because spec is out of sync
    ```
- source: https://github.com/kubevela/kubevela/issues/6765
  kind: failure
  title: Addons are not applied to clusters that join later
  body: |-
    **Describe the bug**
    We have noticed that an enabled addon is not applied to a newly added cluster when its application reconciles. We think that's a bug, as the topology policy covers all clusters.
    **To Reproduce**
    1. `vela addon enable fluxcd`
    2. Join a cluster.
    **Expected behavior**
    The addon should be enabled there.
    **Cluster information**
    Core Version: 1.10.2
- source: https://github.com/kubevela/kubevela/issues/1909
  kind: failure
  title: Can't place an application on several clusters with AppDeployment
  body: |-
    **Describe the bug**
    I followed the tutorial and created the Cluster objects and their kubeconfig secrets, but nothing seems to happen. Release v1.0.0 says that AppDeployment supports this, while v1.1.0 lists it as planned. Could it be that it isn't fully implemented yet? Thanks.
- source: https://github.com/kubernetes/kubernetes/issues/3611
  kind: failure
  title: kubelet locks devicemapper, so docker pull fails
  body: |-
    The kubelet on a minion appears to lock something, so that a user on the machine cannot pull or run a container outside Kubernetes. I first noticed when pods would not start. A manual pull failed with:

        6cece30db4f9: Error pulling image (20) from fedora, Driver devicemapper failed to get image parent

    With the kubelet stopped the pull works. It should not get in the way of other docker users.
- source: https://github.com/openkruise/kruise/issues/343
  kind: feature
  title: '[feature request] Make the webhook''s failurePolicy configurable'
  body: |-
    **What would you like to be added**:
    If a SidecarSet is misconfigured or kruise is down, all pod creation in the cluster gets stuck.

    **Why is this needed**:
    Pods should still start when kruise is down, by setting the policy to Ignore.
- source: https://github.com/openkruise/kruise/issues/242
  kind: failure
  title: Editing a SidecarSet does not reach the Deployment
  body: |-
    **What happened**: Sidecars that were already injected were not updated when I changed the image in the SidecarSet.

    **What you expected to happen**: They follow the new spec.

    **How to reproduce it (as minimally and precisely as possible)**:
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    ```
    Edit the image with `kubectl edit sidecarset test-sidecarset`, and describe the pods: it has not changed.
- source: https://github.com/openkruise/charts/issues/169
  kind: analysis
  title: '[Bug] The v1.9 webhook configuration is wrong'
  body: |-
    chart-branch: kruise-1.9.0-alpha3

    The chart's webhook configuration was not synced from the kustomize config in the main repository. Maybe we should check every manifest.
    ```yaml
    path: /validate-apps-kruise-io-v1alpha1-sidecarset
    path: /validate-apps-kruise-io-sidecarset
    ```
    Impact: e2e fails when kruise is deployed with helm.
- source: https://github.com/clusternet/clusternet/issues/494
  kind: question
  title: High availability of the parent cluster
  body: Can a child cluster be promoted to be the parent? If the parent's api-server has a problem, will the children go on working normally?
- source: https://github.com/clusternet/clusternet/issues/458
  kind: question
  title: How can I connect across clusters with clusternet?
  body: |-
    #### Which workflows are failing:
    #### Since when has it been failing:
    #### Reason for failure:
    ![image](https://example.com/screenshot.png)
    #### Anything else we need to know:
    what should i do to reach a svc of one child cluster from another one? Is it documented？
- source: https://github.com/clusterpedia-io/clusterpedia/issues/7
  kind: feature
  title: Warn when searching a cluster that has stopped syncing
  body: When such a cluster is searched, tell the user that the results may be inaccurate.
- source: https://github.com/longhorn/longhorn/issues/1159
  kind: task
  title: '[Doc] A guide to best practice'
  body: 'We need one for Longhorn: recommended settings, replica count, disk layout, recurring snapshots and backups.'
- source: https://github.com/fluid-cloudnative/fluid/issues/3334
  kind: analysis
  title: '[BUG] Deleting a ThinRuntime hangs when its dataset is gone'
  body: |-
    **What is your environment(Kubernetes version, Fluid version, etc.)**

    **Describe the bug**
    1. Create a Dataset
    2. Create a ThinRuntime
    3. Delete the Dataset
    4. The ThinRuntime may fail to be deleted, because the dataset is missing

    **What you expect to happen:**
    It should be cleaned up.
- source: https://github.com/fluid-cloudnative/fluid/issues/2283
  kind: failure
  title: how to delete a dataset that is not bound
  body: |-
    **What is your environment(Kubernetes version, Fluid version, etc.)**

    **Describe the bug**
    ![image](https://example.com/screenshot.png)
    **What you expect to happen:**
- source: https://github.com/fluid-cloudnative/fluid/issues/2165
  kind: failure
  title: Deleting a dataset fails [BUG]
  body: |-
    **What is your environment(Kubernetes version, Fluid version, etc.)**
    Kubernetes 1.19, fluid 0.8.0
    **Describe the bug**
    The dataset could not be deleted while an alluxioruntime was bound to it
    **What you expect to happen:**
- source: https://github.com/fluid-cloudnative/fluid/issues/553
  kind: failure
  title: '[BUG] The exclusive label is sometimes left when a dataset is deleted'
  body: |-
    **Describe the bug**
    After a dataset is deleted, its fluid_exclusive label may still be on the node.
    ![image](https://example.com/screenshot.png)
    **What you expect to happen:**
    The label should go, so that other datasets can be scheduled there.
    **How to reproduce it**
    I haven't worked out when it happens. The same action gives it sometimes and sometimes not.
    **Additional Information**
    Two of us have searched for days without finding the reason.
- source: https://github.com/kubernetes-sigs/kueue/issues/340
  kind: feature
  title: A metric for ClusterQueue status
  body: |-
    **What would you like to be added**:
    A metric that tells active from frozen, missing flavors and so on.

    **Why is this needed**:
    Better signals for debugging.
    - [ ] Design doc
    - [ ] API change
- source: https://github.com/kubernetes/kubernetes/issues/108985
  kind: analysis
  title: ClusterQueue status misses pending workloads at creation
  body: |-
    ### What happened?
    We don't update the queue's status when workloads are created.
    ### What did you expect to happen?
    An up-to-date status
    ### Anything else we need to know?
    This is because `assignedWorkloadHandler` queues the ClusterQueue only for admitted workloads:
    https://github.com/kubernetes/kubernetes/blob/master/pkg/file.go#L1
    We should do it for pending ones too.
- source: https://github.com/kubernetes-sigs/kueue/issues/2638
  kind: task
  title: 'Flaky performance test: usage 55.19% is under the expected 56.00%'
  body: |-
    **What happened**:
    ```
        checker_test.go:103: Usage 55.19% is less then expected 56.00%
    --- FAIL: TestScalability/ClusterQueueClasses/cq (0.00s)
    ```

    **What you expected to happen**:
    No errors.

    **How to reproduce it (as minimally and precisely as possible)**:
    https://prow.k8s.io/view/gs/kubernetes-jenkins/pr-logs/pull/1
- source: https://github.com/koordinator-sh/koordinator/issues/2288
  kind: failure
  title: '[BUG] Is lending in ElasticQuota not implemented?'
  body: |-
    **What happened**:
    lending resources does not work

    **What you expected to happen**:
    it works normally.

    **How to reproduce it (as minimally and precisely as possible)**:
    **Environment**:
    - App version:
- source: https://github.com/koordinator-sh/koordinator/issues/2104
  kind: failure
  title: '[question] elastic quota 的 allow-lent-resource 不起作用'
  body: |-
    **What happened:**
    建了两个 quota，配置如下
    ![image](https://example.com/screenshot.png)
    又建了一个 3 副本的 deployment，每个 pod 要 1 个 cpu，结果只起来一个，没看到借用资源的效果
    ![image](https://example.com/screenshot.png)
    **What you expected to happen:**
    三个 pod 都 running
    **Environment:**
    - Koordinator version: - v1.4.0
- source: https://github.com/koordinator-sh/koordinator/issues/2564
  kind: question
  title: '[question] koordlet 能不能不装'
  body: |-
    **What happened:**
    我只想用 gang 调度和弹性配额，这两个看起来用不到 koordlet，不过 chart 里好像没有关掉它的选项
    **What you expected to happen:**
    想确认下是否可以只部署 controller-manager 和 scheduler
    **Environment:**
    - Koordinator version: - v0.6.2
- source: https://github.com/koordinator-sh/koordinator/issues/2391
  kind: failure
  title: '[question] ElasticQuota''s used is above its max'
  body: |-
    used is bigger than max. The config:
    ```
    apiVersion: scheduling.sigs.k8s.io/v1alpha1
    kind: ElasticQuota
    metadata:
      name: quota-example
    ```
- source: https://github.com/koordinator-sh/koordinator/issues/762
  kind: analysis
  title: '[question] Do leader and standby schedulers both update the quota?'
  body: |-
    **What happened:**
    The plugin's background loop starts when the plugin is constructed, and that is before leader election. With two scheduler pods, will both update the quota at the same time?
    **What you expected to happen:**
    **Environment:**
    - Koordinator version: - v0.6.2
- source: https://github.com/koordinator-sh/koordinator/issues/1355
  kind: question
  title: '[question] Some doubts from reading the elastic quota scheduling'
  body: |-
    **What happened:**
    By the docs, when group A's requests rise and there is no free quota, other groups should be evicted to give back what A lent. I have two doubts:
    1. In PostFilter I only see eviction within the same group.
    2. QuotaOverUsedRevokeController seems to do it, but only periodically, which also differs from the document.
    **What you expected to happen:**
- source: https://github.com/kubeedge/kubeedge/issues/33
  kind: question
  title: Can kubeedge manage GPUs?
  body: Does it support device plugins as the kubelet does? If not, how are GPUs allocated?
- source: https://github.com/kubeedge/kubeedge/issues/4943
  kind: question
  title: Are there ready-made device mappers?
  body: |-
    **What happened and what you expected to happen**:
    I wonder whether some predefined mappers exist. Home Assistant has integrations that make it easy to add devices.
- source: https://github.com/kubeedge/kubeedge/issues/1236
  kind: question
  title: Are PV and PVC supported?
  body: I can't see anything about them in the docs. Does anyone know?
- source: https://github.com/kubeedge/kubeedge/issues/2432
  kind: feature
  title: Will docker network plugins be supported in future
  body: |-
    **What happened**:
    edgecore can't use docker's cnm plugins.
    what you expected to happen:
    The **--network** option is supported, in edgecore.yaml or in pod annotations.
- source: https://github.com/kubeedge/kubeedge/issues/291
  kind: task
  title: 'Poll: how do you plan to use kubeedge?'
  body: |-
    I have long been looking for something like this, and would love to hear how others want to use it, so that I can compile a list of use cases.

    **What would you like to be added**:
    A README or wiki page on use cases. I'm willing to put it together.
- source: https://github.com/akuity/kargo/issues/897
  kind: feature
  title: Several kargo instances on one cluster
  body: |-
    # Summary
    Teams sometimes share a cluster and need an instance each. At present every instance sees all projects.
    # Motivation
    Multi-tenancy, and fewer noisy neighbours.
    # Proposal
    The simple way is one more label on the namespace.
- source: https://github.com/kubernetes/kubernetes/issues/126432
  kind: failure
  title: A StatefulSet's generation and observedGeneration differ
  body: |-
    ### What happened?
    For one STS in our environment the two are inconsistent, though its pod is running. The kube-controller-manager log shows nothing unusual.
    ![image](https://example.com/screenshot.png)
    ### What did you expect to happen?
    They are equal
    ### How can we reproduce it (as minimally and precisely as possible)?
    N/A
- source: https://github.com/kubernetes/kubernetes/issues/31447
  kind: failure
  title: Deployments are not always spread evenly over zones
  body: We have begun spreading pods over availability zones by labelling the nodes. Many of our deployments have two replicas, but they don't always end up in both dc-01 and dc-02. Are there other factors that I should consider?
- source: https://github.com/kubernetes-sigs/descheduler/issues/90
  kind: failure
  title: LowNodeUtilization does nothing on k8s 1.9 (GKE)
  body: |-
    With this config the descheduler removes no pods
    ```
    I0508 07:06:40.389076       1 lownodeutilization.go:149] allPods:11, nonRemovablePods:5, bePods:1, bPods:2, gPods:3
    ```
- source: https://github.com/gosoon/source-code-reading-notes/issues/19
  kind: question
  title: 看了您讲 descheduler 的文章，想请教一个问题
  body: 文章里说这两个策略是按 request 的比例来算的，和生产上想要的效果确实不一样，但可以扩展成按节点的真实使用率。方便讲讲具体思路吗？
- source: https://github.com/kubernetes-sigs/descheduler/issues/756
  kind: analysis
  title: Both utilization strategies sort nodes in descending order
  body: |-
    **What version of descheduler are you using?**
    descheduler version: 0.23.1

    Going by the source:
    https://github.com/kubernetes-sigs/descheduler/blob/master/pkg/file.go#L1
    the two strategies use the same function, and nodes are evicted in that order. For `HighNodeUtilization` it would make most sense to begin with the least utilized nodes. The present order makes sense only for `LowNodeUtilization`.
- source: https://github.com/kubernetes-sigs/descheduler/issues/92
  kind: question
  title: '`LowNodeUtilization` needs every threshold to be crossed'
  body: |-
    I am testing the policy, and all nodes count as appropriately utilized.
    ```
    I0514 20:35:09.877111       1 lownodeutilization.go:147] Node "gke-asia-northeast1-std--default-pool-36ae422e-wnp4" is appropriately utilized with usage: api.ResourceThresholds{"memory":48.0697066631997, "pods":12.727272727272727, "cpu":34.64443045940843}
    ```
    I checked the code, and `IsNodeWithLowUtilization` returns false if any one is not crossed:
    https://github.com/kubernetes-sigs/descheduler/blob/master/pkg/file.go#L1
    So it takes ALL rather than ANY. Is that by design?
- source: https://github.com/kubeovn/kube-ovn/issues/5688
  kind: failure
  title: '[BUG] IPs leak, above all those of VPC NAT gateways'
  body: |-
    ### Kube-OVN Version
    v1.14.1
    ### Description
    We're seeing a fair number of IPs leak, which sometimes blocks deleting subnets.
    ```
    ~ [workload] ➜ k get ip -A | grep vpc-nat-g | wc -l
    586
    ```
    We thought that the controller might be missing events on restart, so we enabled GC, but it still doesn't clean them up. `gcIP` seems to delete only if the subnet is gone, and here it isn't:
    https://github.com/kubeovn/kube-ovn/blob/master/pkg/file.go#L1
- source: https://github.com/kubeovn/kube-ovn/issues/4922
  kind: analysis
  title: '[BUG] An IP leaks if adding an EIP fails'
  body: |-
    ### Kube-OVN Version
    v1.12.22
    ### Description
    An EIP that cannot be added to a NAT gateway still allocates an IP. If it is deleted before the gateway comes up, the allocation is leaked in IPAM. Restarting the controller's leader clears it.
    ```
    E0110 16:34:03.854405       7 vpc_nat_gw_eip.go:247] failed to create eip 'poison-eip' in pod, pod.apps "doesn-not-exist" not found
    ```
    The address is added to `v4usingIPrange`, but `v4usingIPs` is not updated.
