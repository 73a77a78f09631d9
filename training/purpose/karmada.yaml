# Public opening posts, shortened and reworded by a model, and model-labelled. See README.md.
- source: https://github.com/karmada-io/karmada/issues/6045
  kind: question
  title: Replica propagation in a custom scheduler
  body: The `ReplicaScheduling` step can't be customised, so what is the way to go if I wanted that? Say I score clusters on my own metrics and want to assign replicas by score, is that possible? Or would it need custom controllers?
- source: https://github.com/karmada-io/karmada/issues/2358
  kind: question
  title: How to schedule a custom resource that has no "replicas" among member clusters
  body: |-
    **Please provide an in-depth description of the question you have**:
    Karmada currently schedules normal workloads flexibly. From  https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1  the scheduler supposes that a workload has replicas. But I have a virtualmachine resource and would like Karmada to pick the cluster with the lowest memory use. How can Karmada support this scenario?

    **What do you think about this question?**:
    Would another scheduler be a good idea for this case?

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4878
  kind: failure
  title: Seems karmada-controller-manager has a bug, it throws index out of range
  body: |-
    **the controller-manager throws "index out of range" even when i change the image version**:
    **it throws the error and panics by itself while running**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: v1.4.2
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:

    ![image](https://example.com/screenshot.png)
- source: https://github.com/karmada-io/karmada/issues/3999
  kind: analysis
  title: '`execution_controller` drops the worker key'
  body: |-
    **What happened**:
    In e2e the unjoin case failed, caused by the `execution_controller`. The controller may drop the key, and then can not remove the finalizer. After we restart it the cluster is deleted.
    ```
    I0825 01:05:15.731557       1 worker.go:127] Dropping resource "karmada-es-member2/karmadatest-ckpjw-555559d95d" out of the queue: cluster(member2) not ready
    ```

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/5157
  kind: failure
  title: controller and scheduler are always in CrashLoopBackOff
  body: |-
    **What happened**:
    1 leaderelection.go:255] failed to acquire lease karmada-system/karmada-controller-manager
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: 1.9
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6433
  kind: analysis
  title: Work is wrongly deleted when the karmada-controller restarts
  body: |-
    **What happened**:
    on restart, while handling the serviceexport create event, the controller does not check whether the cache is ready before it gets the eps. as a result the later logic deletes the work by mistake.

    **What you expected to happen**:
    The work is not deleted.

    **How to reproduce it (as minimally and precisely as possible)**:
    restart the controller.

    **Anything else we need to know?**:
    no

    **Environment**:
    - Karmada version: 1.10.7
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4979
  kind: question
  title: Can the host cluster also be a member cluster ?
  body: |-
    **Please provide an in-depth description of the question you have**:

    **What do you think about this question?**:
    Can the host be a member too ? If one cluster is both, is there any problem or risk ? Please tell me.

    **Environment**:
    - Karmada version: 1.9.0
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/3322
  kind: question
  title: how to know which member cluster a pod is in
  body: I have no way to get which member a pod is in, any help ? I need it for my own development, but I can not find it in spec or status.
- source: https://github.com/karmada-io/karmada/issues/432
  kind: feature
  title: Question on the design of karmada
  body: |-
    **What would you like to be added**:
    Allow deploying apps directly on members, rather than deploy on host and propagate.

    **Why is this needed**:
    Sometimes I can't be sure which cluster is the main one, so I can't follow the default rule. Do we support deploying on one member and propagating to another?
- source: https://github.com/karmada-io/karmada/issues/5915
  kind: failure
  title: Karmadactl displays are inconsistent
  body: |-
    **What happened**:
    Following the autoscaling guide, as I understand we should see pods and services from the apiserver:
    ![image](https://example.com/screenshot.png)
    However on my system there are some issues: 1) I can't list pods 2) the service only appears on a cluster named Karmada, instead of member1 and member2. My results:
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    Results like in the example

    **How to reproduce it (as minimally and precisely as possible)**:
    2 members and one host, on kind
- source: https://github.com/karmada-io/karmada/issues/1171
  kind: failure
  title: Getting cluster information fails with karmadactl but succeeds with kubectl
  body: |-
    **What happened**:
    `karmadactl` fails to get the clusters, while `kubectl` succeeds
    ![image](https://example.com/screenshot.png)
    I don't know the reason.

    **Environment**:
    - Karmada version: v0.10.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/3131
  kind: question
  title: How can the available resources of a member cluster be accessed ?
  body: |-
    **Please provide an in-depth description of the question you have**:
    How do I access the available (not allocatable) cpu and memory of each member? I guess it is in clusterv1alpha1 but I am not sure if I can make karmada log it.
- source: https://github.com/karmada-io/karmada/issues/5205
  kind: question
  title: Not sure if this is a bug or a feature
  body: |-
    **What happened**:
    To list members I must run `kubectl get cluster`, but for pods I must run `kubectl karmada get pod -A`. With `kubectl karmada get cluster` the output is:
    ```
    cluster(microk8s): the server doesn't have a resource type "cluster"
    ```
    Why is there this separation? Why can't I do everything through the plugin?

    **Environment**:
    - Karmada version: v1.10.2
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/543
  kind: analysis
  title: resourcebinding status is not updated
  body: |-
    https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1  https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1
    **What happened**:
    when the binding controller creates the work, it then aggregates the status. The work may have no status at that moment, so the binding won't aggregate it either.

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/443
  kind: feature
  title: ResourceBinding and Work status should show whether the resource was applied
  body: |-
    **What would you like to be added**:
    I tried to propagate a CR whose CRD is not in the target cluster, and got nothing, no error or warning. I had no idea it failed until I read the log. I think we need to mark such failures in the `status`.

    **Why is this needed**:
- source: https://github.com/karmada-io/karmada/issues/2381
  kind: failure
  title: karmada did not reconcile the ResourceBinding of a deploy
  body: |-
    **What happened**:
    karmada did not handle the resource and looks stuck.

    **What you expected to happen**:
    The Deployment is created in both clusters.

    **How to reproduce it (as minimally and precisely as possible)**:
    An operator creates deploy and pp.

    **Anything else we need to know?**:
    It was ok before, and it happens occasionally.

    **Environment**:
    - Karmada version: v1.2.1
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:

    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
- source: https://github.com/karmada-io/karmada/issues/3708
  kind: analysis
  title: Applied in ResourceBinding is always true.
  body: |-
    **What happened**:
    I first create nginx on both members, then in Karmada with a `pp`. Karmada finds resources of the same name, so it will not overwrite them. Therefore `Applied` should be `false`. In v1.4.0 it is false, in v1.5.0 true. This was introduced by https://github.com/karmada-io/karmada/pull/1.

    **What you expected to happen**:
    `Applied` should be false.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: v1.5.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1511
  kind: analysis
  title: FULLYAPPLIED of the resource binding is true while the object is not scheduled
  body: |-
    **What happened**:
    the rb status is true although the object was not scheduled

    **What you expected to happen**:
    the status is false

    **How to reproduce it (as minimally and precisely as possible)**:
    apply the following yaml to reproduce it
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
    the pp selects a cluster which does not exist
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
    the result is
    ![image](https://example.com/screenshot.png)

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6618
  kind: task
  title: 'Fix TODO/FIXME items: remove deprecated validation and complete test functions'
  body: |-
    ## Summary
    This addresses three TODO items in the codebase that affect code quality.
    ## Problem Statement
    1. **Deprecated name validation**
    2. **Missing override validation**
    ## Detailed Changes
    **File**: `pkg/webhook/federatedresourcequota/validating.go`
    The code contained deprecated validation that adds needless overhead.
- source: https://github.com/karmada-io/karmada/issues/3793
  kind: failure
  title: 'panic: runtime error: invalid memory address or nil pointer dereference [recovered]'
  body: |-
    when i create karmada with the operator it only creates 3 pods, and i saw a panic in the operator log. the cr is:
    ```
    apiVersion: operator.karmada.io/v1alpha1
    kind: Karmada
    metadata:
      name: karmada-demo
    ```
- source: https://github.com/karmada-io/karmada/issues/3770
  kind: failure
  title: The Karmada instance is created, but the CR's status is abnormal
  body: |-
    **What happened**:
    I used the operator to create an instance. It is created, but the CR status is always failed, and loops with
    ```
    failed to install etcd component, err: error when creating etcd client service, err: Service "karmada-demo-etcd" is invalid: metadata.resourceVersion: Invalid value: "": must be specified for an update
    ```

    ![image](https://example.com/screenshot.png)
- source: https://github.com/karmada-io/karmada/issues/4639
  kind: failure
  title: Updating the etcd-client service failed
  body: |-
    **What happened**:

    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:
    install with karmada-operator

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: v1.9.0-preview3
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1251
  kind: task
  title: '[docs] Documents for OverridePolicy'
  body: |-
    Add a user guide for OverridePolicy based on https://example.com/docs/guide.
    **What would you like to be added**:

    **Why is this needed**:

    /assign
- source: https://github.com/karmada-io/karmada/issues/1215
  kind: analysis
  title: OverridePolicy should not be allowed to override the namespace
  body: |-
    What happened?
    I create a cr, spread it, then override its namespace. There are two Works, and on deleting the policy I got:
    ```
    E0105 09:22:03.523151       1 workstatus.go:87] Failed to get manifestIndex of workload in work.Spec.Workload.Manifests. Error: no such manifest exist.
    ```
    Why? GetManifestIndex() can not find the index when the namespace changed. So do we need to add validation in the webhook to stop users overriding those fields? https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1
- source: https://github.com/karmada-io/karmada/issues/507
  kind: failure
  title: Resources are not updated after the overridepolicy is updated.
  body: |-
    **What happened**:
    1. Current environment.
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: OverridePolicy
    metadata:
      name: nginx
    spec:
      overriders: {}
    ```
    2. Updated the policy in Karmada. The Deployment had not updated.
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: OverridePolicy
    metadata:
      name: nginx
    spec:
      overriders: {}
    ```
- source: https://github.com/karmada-io/karmada/issues/5375
  kind: failure
  title: failover feature-gate can not be turned off correctly
  body: |-
    **Please provide an in-depth description of the question you have**:
    I don't want a failover when a cluster is unreachable. I tried disabling the feature-gate and found that failover still occurs!

    **What do you think about this question?**:
    I looked at the implementation, the `taintClusterByCondition` method lacks a check, which leads to the taint.

    **Environment**:
    - Karmada version: v1.8.0
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/5803
  kind: failure
  title: gracefulEvictionTasks are not removed from the rb when the cluster is normal again
  body: |-
    **Please provide an in-depth description of the question you have**:
    My member sometimes fails readyz, so eviction tasks are patched on all rbs. But after a while it is ready again, shouldn't the tasks be removed?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6428
  kind: task
  title: '[Umbrella] Optimize cluster failover: a new taint effect and strategy'
  body: |-
    **Background**
    We finished some optimizations in v1.14: #6317. Let's track the next work here.
    - [ ] Proposal @someone #6274
    - [ ] API Change
    - [ ] remove the old flags
    - [ ] UT & E2E
    - [ ] Documentation
- source: https://github.com/karmada-io/karmada/issues/6951
  kind: failure
  title: '[Failover] The unhealthy cluster gets no NoExecute taint after some time'
  body: |-
    **What happened**:
    `NoExecute` taint is not added to the unhealthy cluster

    **What you expected to happen**:
    It is added

    **How to reproduce it (as minimally and precisely as possible)**:
    We have two clusters and injected a network fault into one. Soon `NoSchedule` is added, like the doc describes. But after 5min no `NoExecute` is added.
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
- source: https://github.com/karmada-io/karmada/issues/3961
  kind: failure
  title: karmada does not work well
  body: |-
    **What happened**:
    用 helm 安装后导出了配置，加入集群失败：Error from server (ServiceUnavailable): the server is currently unable to handle the request (get clusters.cluster.karmada.io)
    也获取不到cluster，controller-manager 老是重启，日志：
    ```
    E0821 06:43:15.866158       1 controllermanager.go:166] controller manager exits unexpectedly: failed to wait for cluster caches to sync
    ```
- source: https://github.com/karmada-io/karmada/issues/2635
  kind: failure
  title: ANP is deployed, but the aggregated api fails with 503
  body: |-
    The member joined in pull mode, and I deployed ANP, which seems fine from the log.
    ![image](https://example.com/screenshot.png)
    I already granted the permission. But when i access the member through the aggregated api it failed:
    ![image](https://example.com/screenshot.png)
    Is the port in the request url right？
- source: https://github.com/karmada-io/karmada/issues/3217
  kind: failure
  title: ServiceNotFound
  body: |-
    **What happened**:

    ```
    # kubectl get apiservice --kubeconfig ~/kube-karmada
    E0227 14:35:03.373728  126606 memcache.go:255] couldn't get resource list for cluster.karmada.io/v1alpha1: the server is currently unable to handle the request
    ```
- source: https://github.com/karmada-io/karmada/issues/3207
  kind: failure
  title: v1alpha1.search.karmada.io False (FailedDiscoveryCheck)
  body: |-
    **What happened**:

    ```
    v1alpha1.search.karmada.io             karmada-system/karmada-search                  False (FailedDiscoveryCheck)   10d
    ```
- source: https://github.com/karmada-io/karmada/issues/4173
  kind: analysis
  title: Helm templates do not work with "custom" certs
  body: |-
    **What happened**:
    with `certs.mode: custom` the install failed because the template https://github.com/karmada-io/karmada/blob/v1.7.1/charts/karmada/templates/pre-install-job.yaml has a typo in line 154. I'll try to open a PR soon.

    **What you expected to happen**:
    The manifest renders

    **How to reproduce it (as minimally and precisely as possible)**:
    use those values

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: v1.7.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/2477
  kind: task
  title: the chart repo only has v1.2.0
  body: |-
    only v1.2.0 is available in the chart repo:
    ```
    helm search repo karmada
    karmada/karmada    v1.2.0           v1.1.0         A Helm chart for karmada
    ```
    please upload the other versions.
- source: https://github.com/karmada-io/karmada/issues/3912
  kind: analysis
  title: something wrong in the helm chart release artifacts
  body: |-
    **What happened**:
    our chart artifacts may be wrong, the image version is inconsistent with the release version:
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    the image version should be v1.6.2, rather than v1.6.0

    **How to reproduce it (as minimally and precisely as possible)**:
    download the chart, open `values.yaml`, check the version

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1374
  kind: failure
  title: error installing karmada by helm
  body: |-
    **What happened**:

    ```
    Error: chart requires kubeVersion: >=1.16.0 which is incompatible with Kubernetes v1.22.0-rc.0+a44d0f0
    ```

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: v1.0.1
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4035
  kind: analysis
  title: karmada-search.yaml in the helm chart is invalid
  body: |-
    **What happened**:
    * the chart file is invalid
    * we lack enough checks of chart files
    I wanted to install with `karmada-search`, but it failed.

    **What you expected to happen**:
    install succeeds.

    **How to reproduce it (as minimally and precisely as possible)**:

    ```
    hack/create-cluster.sh karmada-host ~/.kube/karmada.config
    ```

    ![image](https://example.com/screenshot.png)

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/629
  kind: question
  title: 资源在成员集群里，没法分发
  body: 成员集群上已经有一个资源，请问有没有办法把它分发到别的成员集群么
- source: https://github.com/karmada-io/karmada/issues/2440
  kind: question
  title: How to see on the Karmada API server how an application is spread over the clusters?
  body: For example, I submit a Deployment with 6 replicas and a policy that puts 3 in each cluster. Afterwards, without accessing the members, how can I view the distribution of the Pods?
- source: https://github.com/karmada-io/karmada/issues/4680
  kind: question
  title: Does karmada support cascading several karmadas?
  body: |-
    **Please provide an in-depth description of the question you have**:
    In our scenario we want one Karmada to manage two others, in order to get disaster recovery across them. Does karmada support this usage?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4077
  kind: question
  title: '[Question] Deploying resources that need to talk across clusters'
  body: |-
    **Please provide an in-depth description of the question you have**:
    Hi, I have a question. We run a key-value store with an operator and want to extend it to multiple clusters. The operator needs the cluster id and replicas of each member. However, I have been unable to find a suitable method to pass this.

    **What do you think about this question?**:
    I tried propagating the binding, but Karmada seems to forbid that. Does Karmada have standard support for this?
- source: https://github.com/karmada-io/karmada/issues/3331
  kind: task
  title: Add third-party resources to the Resource Interpreter framework
  body: |-
    **What would you like to be added**:
    Karmada could bundle some popular resources so users save the effort of customizing them.
    **Tasks**:
    - [x] Implement the customization for Workflow #3438
    - [x] implement it for GitRepository #3481
- source: https://github.com/karmada-io/karmada/issues/4249
  kind: feature
  title: 'Feature: support scaling the native HPA with cron.'
  body: |-
    **What would you like to be added**:
    I want Karmada to support changing the min/max of HPA in advance.

    **Why is this needed**:
    Users deploy native HPA to members. However it has a delay and cannot respond to sudden peaks, so it is necessary to adjust it regularly.
    Tasks:
    - [ ] Code
    - [ ] e2e
    - [ ] docs
- source: https://github.com/karmada-io/karmada/issues/3458
  kind: failure
  title: How to use HPA in a member cluster
  body: |-
    karmada version :1.5.0
    Hello, I want to use HPA in the member, so I set the controllers as below, and the propagation policy became invalid.
    ![image](https://example.com/screenshot.png)
    How can I use HPA without affecting the policy.
- source: https://github.com/karmada-io/karmada/issues/6195
  kind: task
  title: '[Umbrella] Update CI and documentation'
  body: |-
    **Task description**:
    With the new release, some ci and docs are now outdated and need to be updated.
    **Solution**:
    - [ ] update dependabot.yaml
    - [ ] update the image tags

    **Who can join or take the task**:

    **How to join or take the task**:
- source: https://github.com/karmada-io/karmada/issues/6724
  kind: task
  title: '[Umbrella] [release-1.15] Version update task'
  body: |-
    **Task description**:
    Karmada released 1.15, so we have to refresh the CI.
    **Solution**:
    - [x] Stop maintaining 1.12 (@someone https://github.com/karmada-io/karmada/pull/1)
    - [x] Add the helm index

    **Who can join or take the task**:

    **How to join or take the task**:
- source: https://github.com/karmada-io/karmada/issues/5060
  kind: task
  title: Update the CI on master for release-1.10
  body: |-
    **Task description**:
    1.10 is live, so we need to update the CI: you need to delete release-1.7 and add the latest. cc @someone

    **Who can join or take the task**:

    **How to join or take the task**:
- source: https://github.com/karmada-io/karmada/issues/6107
  kind: failure
  title: Estimators scale down my deployments
  body: |-
    I have 2 kind clusters and I am working on a score plugin. The distribution is 8 and 2 as expected:
    ![image](https://example.com/screenshot.png)
    However, after a while it changes by itself to 1 replica.
    ![image](https://example.com/screenshot.png)
    From the logs I suspected the estimators, so I disabled them, but it somehow still happens. Do you have any idea what could cause this?
- source: https://github.com/karmada-io/karmada/issues/5011
  kind: analysis
  title: An Unschedulable result is treated as failure in max replica estimation
  body: |-
    **What happened**:
    While testing the estimator I noticed that Karmada would still schedule to a namespace without enough resources.

    **What you expected to happen**:
    It should not.
    **Why does this happen**:
    1. The scheduler loops through all estimators in [calAvailableReplicas]( https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1 ).
    2. The plugin can return Unschedulable, which does not get treated as success, so the estimator keeps math.MaxInt32 as the score.
- source: https://github.com/karmada-io/karmada/issues/3333
  kind: feature
  title: Adjust the priority of the general and accurate estimators
  body: |-
    **What would you like to be added**:
    Currently there are three estimating methods, and the scheduler uses the minimum. https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1 However the accurate one is better, so it should take priority when enabled.

    **Why is this needed**:
    Its result is more accurate.
- source: https://github.com/karmada-io/karmada/issues/6815
  kind: analysis
  title: Handle partial cluster failures in the estimator gracefully
  body: |-
    ## Problem Description
    If the estimator fails for any single cluster, the entire result is discarded, causing all clusters to fall back.
    ### Root Cause
    The issue occurs in the `getClusterReplicasConcurrently` function in `pkg/estimator/client/accurate.go`. The current implementation returns an error for all.
    ```go
    if err := step(); err != nil {
        continue
    }
    ```
- source: https://github.com/karmada-io/karmada/issues/1385
  kind: failure
  title: The scheduler does not work properly under concurrency
  body: |-
    **What happened**:
    I have 2 clusters of 2C2G and i try to create 20 deployments at once.
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
    Each should run 2. But after testing, 4 were scheduled to member2:
    ```
    NAME                            READY   STATUS    RESTARTS   AGE
    nginx-10-6cd59b6d4f-75n9x   0/1     Pending   0          62m
    ```

    **What you expected to happen**:
    the rest should wait for resources.
- source: https://github.com/karmada-io/karmada/issues/4578
  kind: task
  title: '[umbrella] improve scheduler-estimator'
  body: |-
    **What would you like to be added**:
    - [ ] Add an e2e test for the accurate estimator.
    - [ ] Add a document for the quota plugin, let's add a chapter.
- source: https://github.com/karmada-io/karmada/issues/4197
  kind: analysis
  title: the command `karmadactl exec` does not work well
  body: |-
    **What happened**:
    In the testing environment `karmadactl exec` gives this error:
    ![image](https://example.com/screenshot.png)
    The problem came after this PR was merged: https://github.com/karmada-io/karmada/pull/1

    **What you expected to happen**:
    it works.

    **How to reproduce it (as minimally and precisely as possible)**:
    1. Launch with `hack/local-up-karmada.sh`
    2. Run `ls` in a pod.

    **Anything else we need to know?**:
    none

    **Environment**:
    - Karmada version: latest
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/7542
  kind: task
  title: The website's example for karmadactl create says kubectl instead of karmadactl
  body: |-
    **What happened**:
    https://example.com/docs/guide
    ```
    kubectl create clusterrole pod-reader --verb=get,list,watch --resource=pods
    ```

    **What you expected to happen**:
    it should be `karmadactl`

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4073
  kind: failure
  title: karmadactl cant init when following the user guide
  body: |-
    **What happened**:
    i cant init with the guide
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    init works

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
    maybe the docs need an update, i must give the crd files

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/3097
  kind: analysis
  title: karmada-controller-manager keeps printing the same log.
  body: |-
    **What happened**:

    ![image](https://example.com/screenshot.png)
    It has been printing the above all the time.

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:
    1. kubectl apply -f samples/nginx/deployment.yaml
    2. kubectl label deploy nginx a-

    **Anything else we need to know?**:
     https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1 When the label is deleted in Karmada, the member's is not, causing the `objectMetaObjEquivalent` function to always be false.

    **Environment**:
    - Karmada version: master
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/303
  kind: question
  title: install karmada without Kind
  body: |-
    **What would you like to be added**:
    Can I install karmada without Kind? I already have a running cluster, can I install straight into it？I found no docs about this.

    **Why is this needed**:
    With Kind I had many network problems.
- source: https://github.com/karmada-io/karmada/issues/1955
  kind: feature
  title: 'karmadactl init: support "--karmada-version"'
  body: |-
    **What would you like to be added**:

    **Why is this needed**:
- source: https://github.com/karmada-io/karmada/issues/1236
  kind: question
  title: Is there a docker image of karmada that i can start with docker run?
  body: |-
    **Does karmada have an image i can run in a container? If not，any advice on building it**:
    **Could I use dind as the base image and install karmada in it**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/3553
  kind: question
  title: Is CRD supported as a Resource Template ？
  body: Does the **Resource Template** support CRDs ？
- source: https://github.com/karmada-io/karmada/issues/2068
  kind: question
  title: Plans for GitOps
  body: The roadmap includes GitOps support. What exactly is planned? There are samples for Flux and ArgoCD, but is there anything more to be implemented in Karmada itself?
- source: https://github.com/karmada-io/karmada/issues/3787
  kind: task
  title: '[umbrella] Implement PropagationPolicy priority and preemption'
  body: |-
    **What would you like to be added**:
    In #3684 we propose a mechanism. The work items are:
    - [x] add the `preemption` field
    - [x] add a feature gate @someone
    - [ ] add E2E coverage

    **Why is this needed**:
    See the proposal
- source: https://github.com/karmada-io/karmada/issues/3783
  kind: failure
  title: Failed to create Karmada on a remote cluster with the operator
  body: |-
    **What happened**:
    Creating the instance on a remote cluster failed
    ![image](https://example.com/screenshot.png)
    **Configurations**:
    - Operator version: latest
    ```
    spec:
      components:
        etcd:
          local:
            replicas: 1
    ```
- source: https://github.com/karmada-io/karmada/issues/4548
  kind: failure
  title: karmada1.8 没有生成endpointslice
  body: |-
    kubectl apply -f cpp.yaml --kubeconfig ~/kube-karmada
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
- source: https://github.com/karmada-io/karmada/issues/6522
  kind: analysis
  title: MultiClusterService and MultiClusterIngress on one Service report EndpointSlices twice, leading to duplicate backend IPs
  body: |-
    **What happened**:
    When users use both for the same `Service`, the controller will report the `EndpointSlice` twice to the control-plane, which will lead to duplicate IPs.

    **What you expected to happen**:
    The controller will not report them redundantly.

    **How to reproduce it (as minimally and precisely as possible)**:
    0. Install the CRD on the members.
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
- source: https://github.com/karmada-io/karmada/issues/4281
  kind: failure
  title: mcs 连不上
  body: |-
    cpp.yaml
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
    nginx-deploy.yaml
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
- source: https://github.com/karmada-io/karmada/issues/2588
  kind: question
  title: endpoints on the karmada control plane
  body: |-
    **Please provide an in-depth description of the question you have**:

    **What do you think about this question?**:
    Whether karmada can obtain the endpoint sets of the services in all the clusters that it manages？

    **Environment**:
    - Karmada version: v1.0.2
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1193
  kind: failure
  title: statefulset not ready
  body: |-
    **Please provide an in-depth description of the question you have**:
    I tried to deploy a statefulset to one cluster. Afterwards I found that it is not ready, However, it was actually deployed fine in the member. Here's what I did:
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
- source: https://github.com/karmada-io/karmada/issues/1544
  kind: failure
  title: why are statefulset and daemonset not ready？
  body: |-
    ### **why is their status not ready？The deployment is all right.**
    ![image](https://example.com/screenshot.png)

    ![image](https://example.com/screenshot.png)

    **Environment**:
    - Karmada version: v1.1.1
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4608
  kind: failure
  title: sts does not create pods
  body: |-
    ```
    # kubectl get sts
    NAME   READY   AGE
    web    0/3     6m1s
    ```
    E0202 08:03:06.296036       1 objectwatcher.go:277] Failed to update resource(kind=StatefulSet, default/web) in cluster cluster1 for the version record does not exist
    **What happened**:

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/801
  kind: analysis
  title: karmadactl unjoin doesn't delete the agent of a pull mode cluster
  body: |-
    **What happened**:
    When unjoining a pull mode cluster, the agent's resources still remain in it.

    **What you expected to happen**:
    `karmadactl unjoin` should clean them up

    **How to reproduce it (as minimally and precisely as possible)**:
    1.Set up
    ```
    # hack/local-up-karmada.sh
    ```
    2.Join member1
    3.Unjoin it
    4.Check the resources
    ```
    NAME            READY   UP-TO-DATE   AVAILABLE   AGE
    karmada-agent   1/1     1            1           5m34s
    ```
- source: https://github.com/karmada-io/karmada/issues/1648
  kind: feature
  title: Support joining in pull mode with karmadactl join
  body: |-
    **What would you like to be added**:
    - [ ] Offer an option to choose pull or push

    **Why is this needed**:
    command line enhancements
- source: https://github.com/karmada-io/karmada/issues/4102
  kind: feature
  title: 'karmadactl: an unregister command to delete pull mode clusters'
  body: |-
    **What would you like to be added**:
    Can a command such as unregister be added? I think it needs to delete the cluster object and related resources.

    **Why is this needed**:
    There is no good way to unmanage such a cluster.
- source: https://github.com/karmada-io/karmada/issues/288
  kind: question
  title: Comparison with Rancher and Kubesphere
  body: Hi, I wonder how karmada differs from Rancher and Kubesphere ? Thanks.
- source: https://github.com/karmada-io/karmada/issues/688
  kind: question
  title: What is the main difference between this project and kubefed v2
  body: 请问karmada和kubefed v2 有什么不同？看了路线图，是调度上多了一些策略？
- source: https://github.com/karmada-io/karmada/issues/883
  kind: question
  title: Some questions
  body: |-
    **Please provide an in-depth description of the question you have**:
    After deploying Karmada offline yesterday I had a few questions: 1. Can Karmada share etcd with K8s, why deploy its own? 2. After joining the cluster itself, the policy cannot be deployed to it

    **Environment**:
    - Karmada version: 0.9.0
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/2689
  kind: question
  title: Deployment is deployed in every member
  body: |-
    **Please provide an in-depth description of the question you have**:
    I have 2 clusters. When I apply a deployment it goes to both. I want it in only one, chosen at random or by load. Is this possible? I guess I have to configure the policy, right? What options exist?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.3.0
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/344
  kind: feature
  title: Support scheduling by member cluster resources
  body: |-
    **What would you like to be added**:
    Scheduling by resources

    **Why is this needed**:
    ### Background
    A single cluster sometimes cannot fit a large task, so we need several. Karmada cannot split tasks by resources yet.
    ### Proposal
    Support richer strategies through plug-ins.
- source: https://github.com/karmada-io/karmada/issues/605
  kind: feature
  title: Avoid needless scheduling to the host cluster
  body: |-
    **What would you like to be added**:
    Do you plan to avoid scheduling to the host? I created a deployment on two clusters, but found an extra one on the host.

    **Why is this needed**:
    It is unnecessary.
- source: https://github.com/karmada-io/karmada/issues/1717
  kind: feature
  title: If a member is not ready the workload's topology may change, which is dangerous
  body: |-
    **What would you like to be added**:
    A scheduler flag to decide whether to tolerate members that are not ready

    **Why is this needed**:
    The workload may be removed from the cluster, which cannot be tolerated in some scenarios.
- source: https://github.com/karmada-io/karmada/issues/5410
  kind: feature
  title: support deploying to clusters in order
  body: |-
    An application may want to deploy to cluster 1 and then 2 instead of at the same time, for example when one is unhealthy. One proposal: we add a mask in an annotation.
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
- source: https://github.com/karmada-io/karmada/issues/5214
  kind: question
  title: Need for custom scheduling of clusters
  body: I heard a proposal at this week's meeting and I think I may have this demand. My members joined by pull. When a pod is pending, what I want is to take the task out and reschedule it, but not to the same cluster.
- source: https://github.com/karmada-io/karmada/issues/3334
  kind: failure
  title: informer cache sync is delayed through the karmada search proxy
  body: |-
    **What happened**:
    Found that the status from the informer was not up to date when using the search proxy. The logs show listAndWatch delay.
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    Sync is normal

    **How to reproduce it (as minimally and precisely as possible)**:
    It occurs when many resources change at once.

    **Anything else we need to know?**:
    We have 3 clusters and 22k pods.

    **Environment**:
    - Karmada version: v1.3.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4065
  kind: analysis
  title: need to wait for the member informer cache after the controller starts
  body: |-
    **What happened**:
    Many errors at start, but they do not affect the controller. I think it needs to be optimized.
    ```
    E0914 03:52:37.850177       1 execution_controller.go:202] Failed to create or update resource(/xxxx) in the given member cluster member1, err is the informer of cluster(xxxxx) has not been initialized
    ```

    **What you expected to happen**:
    No errors

    **How to reproduce it (as minimally and precisely as possible)**:
    Delete the pod and see the logs.

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: 1.7.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6083
  kind: question
  title: Using karmada-search to cache resources
  body: |-
    **Please provide an in-depth description of the question you have**:
    We want to cache resources with karmada-search to avoid the apiserver crashing from many list requests. So we ran a performance test.
    ## Test case
    Create 200 secrets and cache them.
    ![image](https://example.com/screenshot.png)
    Memory usage is around 600M.
- source: https://github.com/karmada-io/karmada/issues/7679
  kind: task
  title: Correct a typo in the FederatedResourceQuota webhook's log message
  body: |-
    ### What happened?
    The webhook logs `FederatedResourceQuote` instead of `FederatedResourceQuota`.
    ### What did you expect to happen?
    The message should use the correct name, for consistency.
    ### How to reproduce it
    Inspect `pkg/webhook/federatedresourcequota/validating.go`
- source: https://github.com/karmada-io/karmada/issues/6486
  kind: task
  title: '[Feature] FederatedResourceQuota enhancement, phase II'
  body: |-
    **Summary**
    This continues the umbrella ticket #6350
    **Iteration Tasks**
    - [ ] Add Scope to the spec
    - [x] Add quota events #6481 (@someone)
- source: https://github.com/karmada-io/karmada/issues/2378
  kind: task
  title: '[umbrella] Implement federated HPA'
  body: |-
    **What would you like to be added**:
    We are going to implement it according to the proposal. I'd like to list the tasks here, anyone who wants to help please comment.

    **Why is this needed**:
    - [ ] implement the controller
    - [ ] user guide
- source: https://github.com/karmada-io/karmada/issues/2405
  kind: failure
  title: Error when running hack/local-up-karmada.sh
  body: |-
    **What happened**:
    Error running the script

    **How to reproduce it (as minimally and precisely as possible)**:
    run hack/local-up-karmada.sh.

    **Environment**:
    - Karmada version: 1.2.1
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
    - kind: 0.14
- source: https://github.com/karmada-io/karmada/issues/5570
  kind: question
  title: Understanding if Karmada is the right tool to unify clusters
  body: |-
    **Please provide an in-depth description of the question you have**:
    Hello, I'm trying to understand if Karmada suits my situation. I have two clusters and an application that can only manage one. Would Karmada be able to unify them so that it can:
    * Schedule pods to a specific node
    * List and watch pods
- source: https://github.com/karmada-io/karmada/issues/5694
  kind: question
  title: Can Karmada be installed with the original API server?
  body: |-
    **Please provide an in-depth description of the question you have**:
    Installing needs a new api server. It's a great design but a little complicated, I want to know is it possible to use the original one?

    **What do you think about this question?**:
    I think an aggregated server might work. Are there any blogs on this?

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/2246
  kind: question
  title: How to set up karmada across cloud providers?
  body: |-
    **Please provide an in-depth description of the question you have**:
    Is there a guide on setting it up over multiple clouds? Like the apiserver in one and a worker cluster in another?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: latest
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/5912
  kind: feature
  title: '[Feature] Ability to see pod status, logs and exec'
  body: |-
    I'd like to request an enhancement of the ArgoCD integration.
    ![image](https://example.com/screenshot.png)

    **What would you like to be added**:
    Add functionality so that ArgoCD can show pod level information.

    **Why is this needed**:
    Today the developer experience is worse, as users have to connect to every cluster by hand.
- source: https://github.com/karmada-io/karmada/issues/7463
  kind: analysis
  title: a work that preserves resources can get stuck deleting if the member resource is gone
  body: |-
    **What happened**:
    deleting the Work can leave it stuck in Terminating. the controller tries to clean up labels, gets "not found" from the cache, treats it as a failure, and never removes the finalizer.

    **What you expected to happen**:
    the controller should treat that as nothing to clean up and continue.

    **How to reproduce it (as minimally and precisely as possible)**:
    1. create a resource
    2. delete it in the member
    3. delete the Work

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/3873
  kind: failure
  title: deleting PropagationPolicy and OverridePolicy together returns the workload to its origin state
  body: |-
    **What happened**:
    I want to clean the member resources, so I deleted both policies at once. Many pods were created on the member after that.
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
- source: https://github.com/karmada-io/karmada/issues/505
  kind: feature
  title: Do not delete the work when its PropagationPolicy is deleted
  body: |-
    **What would you like to be added**:
    Keep the work in members when the policy is deleted

    **Why is this needed**:
    Users may delete the policy and find all works gone, which may be unexpected. So I think it should only go with the workload.
- source: https://github.com/karmada-io/karmada/issues/2380
  kind: failure
  title: Propagated resources are not deleted with the propagation policy
  body: |-
    **What happened**:
    When I delete a policy, the resources are not deleted on the target clusters.

    **What you expected to happen**:
    They are deleted.

    **How to reproduce it (as minimally and precisely as possible)**:
    1. Create a deploy and a policy.
    2. Delete the policy.

    **Anything else we need to know?**:
    The binding is not deleted either. Maybe we should set ownerReferences?

    **Environment**:
    - Karmada version: v1.2.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1323
  kind: analysis
  title: spreadconstraints[i].MaxGroups has no effect when scaling up
  body: |-
    **What happened**:
    MaxGroups is invalid on scaleup, the target cluster number is 3 > MaxGroups(2)

    **What you expected to happen**:
    the number is in [minGroups, maxGroups]

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
    step1: apply
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
    step 2: apply and check the binding
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
- source: https://github.com/karmada-io/karmada/issues/6771
  kind: analysis
  title: MaxAvailableReplicas is inaccurate when constraints change, due to previously assigned replicas
  body: |-
    **What happened**:
    When a workload's constraints are modified, the scheduler may still prefer the old clusters. This occurs because the current logic includes assigned counts (rbSpec.AssignedReplicasForCluster). This can lead to suboptimal decisions.

    **What you expected to happen**:
    The scheduler should rely on the current estimate from calAvailableReplicasFunc.
- source: https://github.com/karmada-io/karmada/issues/4560
  kind: analysis
  title: Replicas can't be re-scheduled to new clusters by updating the PP
  body: |-
    **What happened**:
    1. Create the following PP and Deployment
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
    2. The replicas will launch in member1
    3. Update the PP to member2
    4. The replicas are not launched in member2
- source: https://github.com/karmada-io/karmada/issues/1685
  kind: question
  title: How does Karmada handle Work that cannot be scheduled
  body: Hi, I am trying to understand what happens if a cluster is not able to run its Work. For example, it gets 3 replicas but has only 2 matching nodes. As far as I understand it will stay at 2/3. What prevents this? I appreciate your explanation.
- source: https://github.com/karmada-io/karmada/issues/1411
  kind: analysis
  title: no reschedule when the propagationpolicy changes
  body: |-
    **What happened**:
    A deployment is on member1, then I update the policy to member2.
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
    i hoped it would move, but nothing happened. i think the problem may be here:  https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1  According to this logic, assignedReplicas == spec.Replicas, so no need to reschedule

    **Environment**:
    - Karmada version: v1.0.1
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6333
  kind: feature
  title: karmada-scheduler could support incremental scheduling for divided replicas
  body: |-
    **What would you like to be added**:
    Add a new scenario that delivers the available replicas first.

    **Why is this needed**:
    A user wants 100 pods but 95 fit, and the scheduler meets err `not enough to schedule`.
    ![image](https://example.com/screenshot.png)
    In emergencies users would accept a part.
- source: https://github.com/karmada-io/karmada/issues/7109
  kind: analysis
  title: dynamicScaleDown uses stale clusters
  body: |-
    **What happened**:
    The `dynamicScaleDown` function incorrectly uses clusters from the previous result without verifying that they are still candidates. This can lead to a wrong distribution. https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1

    **What you expected to happen**:
    It should use only available clusters

    **How to reproduce it (as minimally and precisely as possible)**:
    1. Deploy 6 replicas
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
- source: https://github.com/karmada-io/karmada/issues/1640
  kind: analysis
  title: Replicas may be rescheduled although `Failover` is disabled
  body: |-
    **What happened**:
    In some circumstances replicas can still be removed. E.g., we have a deployment in cluster A, the connection is lost for a minute, and it happens to be scaled. The scaling triggers scheduling, and the scheduler will remove the replicas, which may be dangerous.

    **What you expected to happen**:
    We should not delete them.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/3410
  kind: question
  title: A member's webhook modifies the workload and the work overwrites it
  body: |-
    **What happened**:
    The spec is modified by a webhook in the member, and the `work-status-controller` will overwrite it with the manifest. Is this expected? Ref:  https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4781
  kind: analysis
  title: Labels are not synced correctly
  body: |-
    **What happened**:
    I propagated a resource but cannot delete an existing label via Karmada.
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:
    1. Add any label.
    2. Delete it.

    **Anything else we need to know?**:
    I found the resource is missing the `managed-labels` annotation, which was mistakenly added to the work object.

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/2558
  kind: failure
  title: annotations deleted from a workload are not deleted in member clusters
  body: |-
    **What happened**:
    when deleting annotations, they are not deleted in the members, but the work has been updated. Adding and modifying are normal.

    **Environment**:
    - Karmada version: 1.3
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1991
  kind: failure
  title: Annotations of resources cannot be deleted
  body: |-
    **What happened**:
    Deploy a deployment with two annotations, then propagate it. In the host cluster:
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
    In the member:
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
- source: https://github.com/karmada-io/karmada/issues/3597
  kind: failure
  title: Resources created in the member first do not sync their status to Karmada
  body: |-
    **Environment**:
    - Karmada version: v1.5.0
    - Kubernetes version:
    - Others:
    First I create a Deployment in the member
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
    It succeeds
    ![image](https://example.com/screenshot.png)
    Second I create it in the control cluster
- source: https://github.com/karmada-io/karmada/issues/3248
  kind: question
  title: How does karmada resolve update conflicts with a controller in the member
  body: Resources get modified by controllers in the members, but karmada changes them back, so those controllers fail to work.
- source: https://github.com/karmada-io/karmada/issues/3954
  kind: question
  title: Failover support for the Karmada control plane
  body: |-
    **Please provide an in-depth description of the question you have**:
    Hi , I am new to karmada. I have two clusters in HA mode. As far as i know karmada is useful for workload failover. But how about the control plane itself?

    **What do you think about this question?**:
    Could you give me some advice?

    **Environment**:
    - Karmada version: v1.6.2
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4037
  kind: question
  title: 咨询karmada的特性
  body: 请问karmada是否支持把pv、pvc、storageclass分发到成员集群呢？
- source: https://github.com/karmada-io/karmada/issues/2142
  kind: question
  title: how to maintain karmada in production? backup, upgrade, HA
  body: |-
    I have 4 clusters in 4 datacenters and installed karmada in one. is the architecture right？

    **What do you think about this question?**:
    * data needs backup
    * if karmada is down or etcd data is lost，what to do？

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/5206
  kind: failure
  title: Propagation after a failover
  body: |-
    Hello there, I federate 2 clusters. I stopped one and the failover works fine, but when I start it again the replica doesn't propagate back, even though i waited a long time. This is the policy:
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
- source: https://github.com/karmada-io/karmada/issues/6706
  kind: question
  title: High availability of the Karmada control plane
  body: How does Karmada achieve it, so that when one data center becomes unavailable the backup can take over?
- source: https://github.com/karmada-io/karmada/issues/2512
  kind: feature
  title: Namespaces should not be synced to all clusters
  body: |-
    **What would you like to be added**:
    The controller should not automatically create a namespace everywhere.

    **Why is this needed**:
    Sometimes we want namespaces only in some clusters.
- source: https://github.com/karmada-io/karmada/issues/1889
  kind: task
  title: karmada installation survey 2022
  body: https://example.com/survey
- source: https://github.com/karmada-io/karmada/issues/4540
  kind: task
  title: Who uses Karmada?
  body: '[PlaceHolder]'
- source: https://github.com/karmada-io/karmada/issues/4481
  kind: question
  title: how to get control plane prometheus metrics with a servicemonitor
  body: |-
    **Please provide an in-depth description of the question you have**:

    **What do you think about this question?**:
    I did not find any port that provides metrics

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/361
  kind: question
  title: How does a member cluster access the karmada-apiserver
  body: |-
    **What would you like to be added**:
    If my member is in another cloud, how should it reach the apiserver?

    **Why is this needed**:
    Ingress? Loadbalancer or Nodeport?
- source: https://github.com/karmada-io/karmada/issues/4734
  kind: question
  title: Karmada API to list and create deployments
  body: I tried these APIs, but they return data from the hosting cluster. what API can i use to get the same from Karmada? I'm looking for a Rest API like `karmadactl get deploy`
- source: https://github.com/karmada-io/karmada/issues/4185
  kind: question
  title: loading certificates to talk to Karmada's API
  body: I am wondering whether karmada has a mechanism for in-cluster configuration, in other words, how does a pod access its API?
- source: https://github.com/karmada-io/karmada/issues/5353
  kind: question
  title: 用helm部署的apiserver如何通过nodeport暴露
  body: |-
    **What happened**:

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1710
  kind: question
  title: can `InterpretDependency` only propagate resources created in the host cluster?
  body: |-
    **Please provide an in-depth description of the question you have**:
    I might create a configmap in the member for a sidecar. It seems `InterpretDependency` does not meet this need

    **What do you think about this question?**:
    The reference should include the object too

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1887
  kind: feature
  title: 'Propagate dependencies: add support for pvc and service'
  body: |-
    **What would you like to be added**:
    Support `pvc` and `service`, and give users an option to choose

    **Why is this needed**:
    Only configmap and secret are supported #1684
- source: https://github.com/karmada-io/karmada/issues/1601
  kind: feature
  title: How to reschedule ConfigMaps when new clusters are added
  body: |-
    **What would you like to be added**:
    A new scheduling condition for when clusters are added

    **Why is this needed**:
    For example, deployments may be scheduled to a new cluster while their ConfigMap will not. In that case they can not work.
- source: https://github.com/karmada-io/karmada/issues/5286
  kind: feature
  title: Make a dependency's conflictResolution consistent with the deployment's
  body: |-
    **What would you like to be added**:
    My deployment uses a configmap, but because the default is Abort, its propagation fails.

    **Why is this needed**:
    They should be consistent, but there is currently no place to set it.
- source: https://github.com/karmada-io/karmada/issues/2499
  kind: task
  title: E2E failed on 1.24.2
  body: |-
    **What happened**:
    E2E failed for the last case.
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    It should pass.

    **How to reproduce it (as minimally and precisely as possible)**:
    Open a pull request

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/7008
  kind: task
  title: '[Flaky E2E] The dependency is not propagated'
  body: |-
    #### Which jobs are flaking:
    https://github.com/karmada-io/karmada/actions/runs/1
    #### Which test(s) are flaking:
    #### Reason for failure:
    the ConfigMap is not propagated.
- source: https://github.com/karmada-io/karmada/issues/2176
  kind: task
  title: '[E2E] Karmadactl unjoin test failed'
  body: |-
    #### Which jobs are flaking:
    https://github.com/karmada-io/karmada/actions/runs/1
    #### Which test(s) are flaking:
    #### Reason for failure:

    ```
    [It] Test unjoining not ready cluster
    /home/runner/work/karmada/karmada/test/e2e/karmadactl_test.go:369
    ```
- source: https://github.com/karmada-io/karmada/issues/6841
  kind: task
  title: 'Flaky E2E tests: tracking intermittent failures'
  body: |-
    Our E2E tests have been failing randomly. This issue collects them in one place. If you see one, please comment with a link to the CI run.
    - [ ] https://github.com/karmada-io/karmada/pull/1, @someone
- source: https://github.com/karmada-io/karmada/issues/4917
  kind: task
  title: '[Flaking Test] chart-lint-test is not stable lately'
  body: |-
    #### Which jobs are flaking:
    https://github.com/karmada-io/karmada/actions/runs/1
    #### Which test(s) are flaking:
    #### Reason for failure:
    TBD
- source: https://github.com/karmada-io/karmada/issues/3166
  kind: task
  title: '[flake] Aggregated API Endpoint test'
  body: |-
    #### Which jobs are flaking:
    https://github.com/karmada-io/karmada/actions/runs/1
    #### Which test(s) are flaking:
    #### Reason for failure:

    ```
    [FAILED] Expected
        <int>: 401
    to equal
        <int>: 403
    ```
- source: https://github.com/karmada-io/karmada/issues/7719
  kind: task
  title: FlinkDeployment e2e cleanup can leave stale APIEnablements
  body: |-
    #### Which jobs are flaking:
    https://github.com/karmada-io/karmada/actions/runs/1
    #### Which test(s) are flaking:
    #### Reason for failure:
    It passed after re-triggering CI, so this looks like a timing flake rather than a regression from #7697.
- source: https://github.com/karmada-io/karmada/issues/4817
  kind: task
  title: 'OSPP 2024: recruiting projects and mentors!'
  body: |-
    ### Activity Introduction
    The community takes part in the summer program again, so we're looking for projects and mentors. Would you like to be one? Please reply in the comments.
- source: https://github.com/karmada-io/dashboard/issues/182
  kind: task
  title: '[lfx-mentorship-2025] Implement multi-cluster management in the dashboard'
  body: |-
    CNCF LFX mentorship
    Mentor: @someone
    **What would you like to be added**:
    We hope to implement management of member resources by combining it with the Kubernetes dashboard.

    **Why is this needed**:
- source: https://github.com/karmada-io/community/issues/190
  kind: task
  title: 'CNCF lfx-mentorship term 2: call for project ideas'
  body: Dear adopters, the next term is coming soon. We invite you to submit ideas. Please mind the deadlines.
- source: https://github.com/karmada-io/karmada/issues/1353
  kind: feature
  title: A status change triggers reconcile, it would be better to trigger only on spec changes
  body: |-
    #### What happened:
    When a deployment's status is constantly updated, karmada's controller also constantly reconciles
    #### What you expected to happen:
    It should only be triggered by the spec
- source: https://github.com/karmada-io/karmada/issues/7776
  kind: task
  title: '[Flaky Test] Remedy cleanup may not converge after deletion'
  body: |-
    #### Which jobs are flaking:
    https://github.com/karmada-io/karmada/actions/runs/1
    #### Which test(s) are flaking:
    #### Reason for failure:
    The controller can lose its last recovery event.
- source: https://github.com/karmada-io/karmada/issues/6858
  kind: analysis
  title: AggregatedStatus in the rb may be deleted
  body: |-
    **What happened**:
    1、execution_controller fails on a conflict and retries.
    2、But in function updateAppliedCondition, if the informer cache is not updated, it will not set AppliedSuccessful.
    ![image](https://example.com/screenshot.png)
    3、Because of the event filter, no new event will come, and the status will be empty.

    **What you expected to happen**:
    The status is not affected.

    **How to reproduce it (as minimally and precisely as possible)**:
    Hard to reproduce

    **Anything else we need to know?**:
    I think maybe the predicate can be removed?

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6899
  kind: analysis
  title: A work's status condition does not match the actual state
  body: |-
    **What happened**:
    Recently an intermittent E2E failure occurred: https://github.com/karmada-io/karmada/actions/runs/1
    Based on the logs, the timeline is: the work synced, then failed with a conflict, then synced again, and `Applied` should have gone back to `True`. However it did not.
- source: https://github.com/karmada-io/karmada/issues/5031
  kind: failure
  title: The propagation policy has no effect
  body: |-
    **Please provide an in-depth description of the question you have**:
    I don't think it's a bug, I'm probably just missing something. I have this basic deployment:
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
    and this policy:
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
    So I expect 6 replicas. Here are my steps.
- source: https://github.com/karmada-io/karmada/issues/3569
  kind: failure
  title: nginx can't be propagated
  body: |-
    **What happened**:
    I used the demo and it was not able to propagate：
    ![image](https://example.com/screenshot.png)
    scheduler logs:
    ```
    E0523 02:51:32.569196       1 scheduler.go:306] failed to get placement from resourceBinding(default/nginx-deployment)
    ```
- source: https://github.com/karmada-io/karmada/issues/301
  kind: feature
  title: Failed pods can not be seen from the control plane
  body: |-
    **What would you like to be added**:
    I'm new and tried the quick start. The pod did not start, and I had no idea why until I asked `member1` directly and saw `ImagePullBackOff`.

    **Why is this needed**:
    Maybe it's by design, but it would be better if users could see this from the control plane
- source: https://github.com/karmada-io/karmada/issues/397
  kind: failure
  title: A deployment in karmada is always Not Ready.
  body: |-
    **What happened**:
    I created 2 clusters and they are normal.
    ```
    NAME   VERSION   MODE   READY   AGE
    boat   v1.21.1   Push   True    4h20m
    ```
    I deployed a demo, and it was scheduled normally.
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
    In the member the Pod is created.
- source: https://github.com/karmada-io/karmada/issues/6475
  kind: question
  title: Discussion on the descheduler and dynamic weight
  body: 'Hi team. I deploy big jobs across my clusters with static weights. First question : with dynamic weight, will my jobs be split equally ? Some jobs stay pending when the provider has no nodes, so the descheduler could help. Second question : I don''t understand its setup. Should i just install it on the host with helm ?'
- source: https://github.com/karmada-io/karmada/issues/5161
  kind: question
  title: How can I schedule jobs between clusters with the resource model?
  body: How can I use scheduling by resource model for jobs? How should this tool be used?
- source: https://github.com/karmada-io/karmada/issues/4700
  kind: failure
  title: policy for scheduling on customized resource models
  body: |-
    **Please provide an in-depth description of the question you have**:
    I have two clusters and prepared this policy:
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
    Now when I deployed some deployments they all landed in the same cluster.
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
- source: https://github.com/karmada-io/karmada/issues/4708
  kind: failure
  title: DynamicWeight puts pods on an overloaded cluster
  body: |-
    **What happened**:
    I've two clusters. Their resources before deploying:
    ```
    Allocated:
      Cpu:     1936m
      Memory:  6088Mi
    ```
    I have this placement:
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
- source: https://github.com/karmada-io/karmada/issues/3054
  kind: feature
  title: Can it support rollouts across clusters?
  body: |-
    What I want is that users do not notice the clusters during a canary release. For example, 5 replicas in 3 batches. I hope for canary support in the policy, like this:
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
    Is this reasonable?
- source: https://github.com/karmada-io/karmada/issues/7291
  kind: feature
  title: '[Feature] Coordinated blue-green migration of stateful workloads'
  body: |-
    **What would you like to be added**:
    I propose blue/green orchestration. It would extend the current interpreter to coordinate migrations.

    **Why is this needed**:
    The Flink operator provides this only within one cluster.
- source: https://github.com/karmada-io/karmada/issues/4421
  kind: feature
  title: support canary releases
  body: |-
    **What would you like to be added**:
    Allow pausing a work until the user wants it propagated

    **Why is this needed**:
    Our canary strategy is declared by annotation, which must be set before the sync
- source: https://github.com/karmada-io/karmada/issues/3272
  kind: question
  title: Can karmada keep replicas stable across members during updates?
  body: |-
    **Please provide an in-depth description of the question you have**:
    let's say cluster A has 10 replicas, then we update it to 5 and 5.

    **What do you think about this question?**:
    will Karmada ensure the total stays above 10? because fewer will cause a service downgrade

    **Environment**:
    - Karmada version: latest
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/7767
  kind: feature
  title: Sequential staged propagation for PropagationPolicy
  body: |-
    ## What would you like to be added
    We propose a `rolloutStrategy` field. Instead of all clusters at once, Karmada would wait for each to be healthy.
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    spec:
      placement: {}
    ```
- source: https://github.com/karmada-io/karmada/issues/6147
  kind: question
  title: How to change a member's kubeconfig
  body: |-
    **Please provide an in-depth description of the question you have**:
    I want to change the credential of a member, how to do it?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4802
  kind: failure
  title: Nothing can be deployed after renewing a member's certificates
  body: |-
    **Please provide an in-depth description of the question you have**:
    The certificates expired and I renewed them. The cluster is "Ready", but nothing can be deployed in it. How should I update the kubeconfig that I gave to join?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.5.0
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6325
  kind: failure
  title: How to regain control of a cluster after its kubeconfig is renewed
  body: |-
    **Please provide an in-depth description of the question you have**:
    Hi team, we renewed a certificate. However, Karmada still reports READY False and is unable to connect. We tried unjoin, but that also failed:
    ```
    E0426 10:27:52.125489  927310 unjoin.go:255] Failed to delete cluster object. cluster name: member1, error: context deadline exceeded
    ```
    Is there a recommended way to update it?
- source: https://github.com/karmada-io/karmada/issues/1363
  kind: feature
  title: Make `karmadactl join` more secure
  body: |-
    **What would you like to be added**:
    Enhance the command to register with `--token`, like kubeadm.

    **Why is this needed**:
    Now we need to copy the kubeconfig, which is risky.
- source: https://github.com/karmada-io/karmada/issues/2138
  kind: failure
  title: karmada-search cannot list "resourceregistries"
  body: |-
    **What happened**:
    logs:
    ```
    W0706 02:19:54.745435       1 reflector.go:324] failed to list *v1alpha1.ResourceRegistry: resourceregistries.search.karmada.io is forbidden: User "system:anonymous" cannot list resource "resourceregistries"
    ```
- source: https://github.com/karmada-io/karmada/issues/6909
  kind: failure
  title: karmada-search的一个异常情况
  body: 两个集群，开启了search。删除了ResourceRegistry之后，它还是在继续收集job，一直超时。重启之后日志才正常。问题：这种情况正常吗？什么时候需要重启呢？
- source: https://github.com/karmada-io/karmada/issues/5380
  kind: task
  title: '[Summer OSPP 2024] Smooth rollback of a single cluster'
  body: |-
    **What would you like to be added**:
    We plan to let users keep resources when a cluster is removed.
    **Desired outcomes**:
    - [ ] proposal
    - [ ] implementation
    - [ ] e2e
- source: https://github.com/karmada-io/karmada/issues/1350
  kind: analysis
  title: unjoining the host cluster destroys the control plane
  body: |-
    **What happened**:
    If the host is joined with the same namespace, the control plane will be destroyed because unjoin will delete the namespace.

    **What you expected to happen**:
    It is not destroyed.

    **How to reproduce it (as minimally and precisely as possible)**:
    step1: deploy
    step2: join the host
    step3: unjoin it
    ```
    karmada-webhook-85db7d4c94-mhvwb                0/1     Terminating   0          23h
    ```

    **Anything else we need to know?**:
    I have 2 ways to fix this problem.
- source: https://github.com/karmada-io/karmada/issues/3740
  kind: analysis
  title: unjoin never succeeds if the member is not ready
  body: |-
    **What happened**:
    If a member is not ready, unjoin will never succeed, due to `work` finalizers never being removed. My case is the same as #3678.

    **What you expected to happen**:
    Let unjoin finish.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1995
  kind: feature
  title: 'feature: graceful unjoin'
  body: |-
    **What would you like to be added**:
    Now we delete the cluster directly. I would like to make it more graceful, like `kubectl drain`.

    **Why is this needed**:
- source: https://github.com/karmada-io/karmada/issues/403
  kind: failure
  title: What is the right way to remove a deploy from karmada?
  body: When I delete a deploy in karmada, the Pod in the target cluster still exists. It only disappears when I also delete the binding and work. Is this the design? Do I have to delete all three?
- source: https://github.com/karmada-io/karmada/issues/4455
  kind: failure
  title: The deployment was not cleaned up after the cluster woke up
  body: |-
    **What happened**:
    Hi, I put cluster01 to sleep, waited for the deployments to move, and restored it. Its deployment has not been cleaned up, which is not what we expected.

    **What you expected to happen**:
    It is cleaned up.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/5582
  kind: failure
  title: after helm uninstall and install, the cluster object still exists!
  body: |-
    **Please provide an in-depth description of the question you have**:

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: 1.11.1
    - Kubernetes version:
    - Others:
    I uninstalled the chart, waited, installed again, and can still find the cluster !!! so i wonder if something went wrong? I thought it would be deleted.
- source: https://github.com/karmada-io/website/issues/715
  kind: task
  title: Fix a mistake on the ResourceModel page
  body: |-
    **What would you like to be added**:
    Fix it as discussed at https://github.com/karmada-io/website/pull/1
    - [ ] en doc
    - [ ] cn doc

    **Why is this needed**:
- source: https://github.com/karmada-io/karmada/issues/5115
  kind: feature
  title: '[Feature] Scheduling of multi-component workloads'
  body: |-
    **What would you like to be added**:
    Provide fine-grained support for workloads that consist of several components, like TFJob and PyTorchJob.
- source: https://github.com/karmada-io/karmada/issues/4672
  kind: failure
  title: karmada-search cannot be deleted after the karmada is deleted.
  body: |-
    **What happened**:
    the karmada-search can not be delete
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    its deployment and service are deleted with the CR

    **How to reproduce it (as minimally and precisely as possible)**:

    ```
    apiVersion: operator.karmada.io/v1alpha1
    kind: Karmada
    metadata:
      name: demo
    ```
- source: https://github.com/karmada-io/karmada/issues/6776
  kind: analysis
  title: Fix the failure to update CRDs on upgrades
  body: |-
    **What happened**:
    When I upgrade an instance, I expect a changed CRD to be updated. Currently the operator will try to create it, and if it already exists it will just skip it.

    **What you expected to happen**:
    The CRD is updated.
- source: https://github.com/karmada-io/karmada/issues/3799
  kind: question
  title: 下发的cr在成员集群里改了condition，karmada感知不到么？
  body: |-
    **Please provide an in-depth description of the question you have**:
    成员集群的operator修改了cr的condition，控制面感知不到，有什么办法可以让它感知么？是用法不对还是要自己开发呢？

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: 1.6.1
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/5404
  kind: question
  title: In which situations does karmada-agent delete resources
  body: |-
    **Please provide an in-depth description of the question you have**:

    **What do you think about this question?**:
    When will the agent delete resources? I met it once and they were recreated, but I can't reproduce it. We never want them deleted.

    **Environment**:
    - Karmada version: 1.9.1
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6392
  kind: question
  title: When I edit a deployment in the member, karmada syncs the old version back. How does it do that
  body: |-
    **Please provide an in-depth description of the question you have**:

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/847
  kind: failure
  title: Submariner does not work with the quick start document
  body: |-
    I followed https://example.com/docs/guide and found it does not work, the root cause is that no `Gateway Engine` is installed, as no node has the label. am I missing something?
    **What happened**:

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1643
  kind: question
  title: 请问两个集群的网络如何打通，用submariner？
  body: |-
    请问容器网络如何打通？

    **Environment**:
    - Karmada version: 0.9.0
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1868
  kind: feature
  title: Using Istio on Karmada
  body: |-
    **What would you like to be added**:
    Istio with clusters on different networks.

    **Why is this needed**:
    In most cases pods have no direct connectivity. I want to know your plan.
- source: https://github.com/karmada-io/karmada/issues/1079
  kind: question
  title: Support for multi-cluster Ingress
  body: |-
    **Please provide an in-depth description of the question you have**:
    K8s has an ingress controller for one cluster. Does Karmada have a counterpart?

    **What do you think about this question?**:
    If necessary, how to integrate it.

    **Environment**:
    - Karmada version: v0.10.1
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/2657
  kind: failure
  title: 用了submariner的globalnet，mcs不正常
  body: |-
    **What happened**:
    成员集群的cidr都一样，所以用了globalnet
    ```
    kubectl apply -f mcs.yaml --kubeconfig karmada-apiserver.config
    ```

    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    spec:
      replicas: 2
    ```
- source: https://github.com/karmada-io/karmada/issues/5877
  kind: failure
  title: Submariner on kind
  body: When I follow the docs I don't get the same result, the members can't communicate. I created the kind clusters myself. Do I have to disable the default CNI? Or is it not related to the CNI?
