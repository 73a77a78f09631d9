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
