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
- source: https://github.com/karmada-io/karmada/issues/4963
  kind: failure
  title: Trouble registering a member cluster
  body: |-
    I made some AWS EKS clusters (K8s v1.29)
    ```
    helm install karmada -n karmada-system --create-namespace --dependency-update ./charts/karmada
    NAME: karmada
    NAMESPACE: karmada-system
    STATUS: deployed
    ```
    **Cluster 1: karmada-main**
    ```
    kubectl -n karmada-system get pods
    NAME                                               READY   STATUS    RESTARTS      AGE
    etcd-0                                             1/1     Running   0             20m
    karmada-aggregated-apiserver-79f6bdb5b9-qhbwd      1/1     Running   2 (20m ago)   20m
    ```
- source: https://github.com/karmada-io/karmada/issues/2863
  kind: failure
  title: Workload does not go back to the control plane's version
  body: |-
    **What happened**:
    I send a deployment to several clusters and all is fine. One cluster fails and comes back, then I edit the deployment in that cluster, and it is not synced back to what the karmada control plane has.

    **What you expected to happen**:
    When I edit the distributed deployment in the cluster, it is automatically put back to the control plane's version

    **How to reproduce it (as minimally and precisely as possible)**:
    Send a deployment to several clusters, let one fail and recover, edit the deployment there.

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: v1.3.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4569
  kind: failure
  title: 1.8配了多个clusterAffinities，前一组集群资源不够时不会调度到后一组
  body: |-
    kubectl apply -f nginx-deploy.yaml -n karmada --kubeconfig ~/kube-karmada
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    ```
    kubectl apply -f pp-nginx.yaml -n karmada --kubeconfig ~/kube-karmada
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    ```
    集群的节点都cordon了
    ```
    root@node-a:~# kubectl get node
    NAME                 STATUS                        ROLES        AGE   VERSION
    master-01            Ready,SchedulingDisabled      master       43d   v1.28.1
    worker-01            Ready,SchedulingDisabled      node         43d   v1.28.1
    ```
- source: https://github.com/karmada-io/karmada/issues/373
  kind: analysis
  title: Scheduler is not ready to handle a resourcebinding that comes from a clusterpropagationpolicy
  body: |-
    **What happened**:
    `Scheduler` does not schedule a `resourcebinding` made by a `clusterpropagationpolicy`, since it expects `PropagationPolicyNameLabel` and `PropagationPolicyNamespaceLabel`, which are not there (it is not from a `propagationpolicy`)

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/843
  kind: question
  title: why are `cluster controller` and `cluster_status_controller` separate
  body: |-
    **Please provide an in-depth description of the question you have**:
    I would think the `cluster controller` reads `cluster.spec` and then updates `cluster.status`, why is it split in two?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1249
  kind: task
  title: '[docs] Configuring controllers'
  body: |-
    **What would you like to be added**:
    A page on Karmada's controllers at `pkg/docs/userguide/configure-controllers.md`.

    **Why is this needed**:
    /assign
- source: https://github.com/karmada-io/karmada/issues/358
  kind: analysis
  title: 'work: names collide when different workloads share a name'
  body: |-
    **What happened**:
    If two workloads have the same name, the *works* that *ResourceBindingController* makes get the same name inside one *ExecutionSpaceName*, and execution gets mixed up.

    Reason: a work is named after the binding, while its namespace comes from the cluster. I suggest putting the namespace into the name of the work.
    https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1

    **What you expected to happen**:
    The name of a work could contain the namespace to tell them apart.

    **How to reproduce it (as minimally and precisely as possible)**:
    I create 2 deployments of the same name in 2 namespaces and only one work is made. After deleting them the member still runs one, which may leak resources.
    ```bash
    # kubectl get deployments.apps -A
    NAMESPACE   NAME    READY   UP-TO-DATE   AVAILABLE   AGE
    test-a      nginx   2/2     2            2           23s
    test-b      nginx   10/10   10           10          84s
    ```
- source: https://github.com/karmada-io/karmada/issues/3820
  kind: question
  title: When would one Work declare more than one object
  body: |-
    **Please provide an in-depth description of the question you have**:
    `.spec.workload.manifests` of a `work` is a list, so it allows several objects. But normally a `work` follows one `binding`, which has one object, so there is no chance of having more.

    The only case I can think of is a user writing a work by hand. That seems to have some potential problems:
    1. If only some objects are applied, the single `Applied` condition is `False` and we can't tell which succeeded. How should the status be treated then?
    2. What would happen if another work declares the same object?

    Does this match the design? Or is it needed in some other case?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4730
  kind: question
  title: Does a work always have exactly one manifest?
  body: "**Please provide an in-depth description of the question you have**:\n```\nwork := &workv1alpha1.Work{\n\t\tObjectMeta: workMeta,\n\t\tSpec: workv1alpha1.WorkSpec{\n```\nA resourcebinding has just one resourceTemplate, so from resourcebinding to work the manifests have length one too?\n\nI'd like to know if the length is always 1, and in which situation it is more?"
- source: https://github.com/karmada-io/karmada/issues/447
  kind: analysis
  title: a work that was deleted should be created again
  body: |-
    **What happened**:
    Once a work is deleted, the binding controller does not create it again.
    ```bash
    kubectl create -f propagationpolicy.yaml
    kubectl delete work -n karmada-es-member1 default-nginx-deployment
    ```
    Now the work is gone, yet the workload still looks normal.

    **What you expected to happen**:
    The `work` should be created again.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4633
  kind: feature
  title: Taking resources out of a propagation policy leaves their work objects
  body: |-
    **What would you like to be added**:
    We mark resources for propagation with labels, but they don't stop propagating when the label is removed, because the work already exists and is not removed
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    ```

    **Why is this needed**:
    the cluster ends up in an unexpected state and rollbacks break
- source: https://github.com/karmada-io/karmada/issues/6510
  kind: analysis
  title: With propagation suspended, a resource deleted in the member cluster is propagated anyway
  body: |-
    **What happened**:
    First I propagated the deployment `nginx` to `m1`. Second, I set suspension dispatching to true in the policy. Third, I changed the replicas, and that was not synced. Fourth, I deleted `nginx` in `m1`, and the latest version from the control plane was propagated there.

    **What you expected to happen**:
    With dispatching suspended, propagation should be suspended in every case.

    **How to reproduce it (as minimally and precisely as possible)**:
    As above.

    **Anything else we need to know?**:
    How did I come across it? I have been working on #6437, and noticed that after we replaced the `propagation.karmada.io/instruction` label by the Suspension field, the `service-export-controller` collects `EndpointSlices` from the source cluster and stores them
- source: https://github.com/karmada-io/karmada/issues/3886
  kind: analysis
  title: ResourceBinding keeps information about a PropagationPolicy that was deleted.
  body: |-
    **What happened**:
    After the PropagationPolicy is deleted, the ResourceBinding still has information about it.
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    The information about the PropagationPolicy should be cleared.

    **How to reproduce it (as minimally and precisely as possible)**:
    ``` shell
    k apply -f samples/nginx/deployment.yaml
    k apply -f samples/nginx/propagationpolicy.yaml
    k delete -f samples/nginx/propagationpolicy.yaml
    ```

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4925
  kind: question
  title: Cascading for propagated resources
  body: |-
    I wonder if a Karmada propagation policy can cascade by default, so the main resource is not finalized before its propagated descendants are. I see that cascading is supported through [DeleteOptions](https://karmada.io/docs/reference/), but that isn't robust enough when you want to enforce it.
    Thanks

    - Karmada version: v1.9.1
    - Kubernetes version: v.1.27
- source: https://github.com/karmada-io/karmada/issues/744
  kind: failure
  title: Karmada scheduler does no failover
  body: |-
    **What happened**:
    I'm trying out karmada's functions with three clusters, one has karmada and two are members. Distribution and differentiated configuration all work, but in my failover test it does not seem to migrate automatically.

    The test: nginx, a PropagationPolicy for both members, 15 replicas with weight 4:1. That gives 12 Pods on one and 3 on the other.

    **What you expected to happen**:
    I delete the karmada-cluster namespace in the second member, or restart it, to simulate a fault. The failover flag is true, so the scheduler should notice and move the pods, but that did not happen
- source: https://github.com/karmada-io/karmada/issues/5406
  kind: failure
  title: 'Pull mode: resources get deleted after the karmada-agent of a member goes down and comes up.'
  body: |-
    **What happened**:
    In pull mode the karmada-agent of one member went down, and the cluster's ready status is unknown.
    The works of this member can't be deleted because of the execution finalizer. When the agent is up again it deletes every resource in the member cluster.

    **What you expected to happen**:
    The resources are not deleted when the agent comes back.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: 1.9.1
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6963
  kind: analysis
  title: '[Search] Existing watches don''t show the resources of a recovered cluster right away'
  body: |-
    ## Background

    We hit this in chaos tests of our deployment platform, which aggregates Pods from several clusters through Karmada's search component.

    ## Environment

    - Karmada version: v1.14.5, K8s version: v1.19.3

    ## Steps to Reproduce

    1. **Initial State**: both clusters are healthy and the platform has a watch open.
    2. **Fault Injection**: drop all packets of K8s2, which becomes `NotReady`.
    3. **Search Component Behavior**: search stops the informer of K8s2 (by design, in `controller.go:262-286`):

    ```go
    func (c *Controller) clusterAbleToCache(cluster string) (cls *clusterv1alpha1.Cluster, able bool, err error) {
        if !util.IsClusterReady(&cls.Status) {
            c.InformerManager.Stop(cluster)
    ```
- source: https://github.com/karmada-io/karmada/issues/2518
  kind: task
  title: '[umbrella] Improve the performance of Karmada proxy'
  body: |-
    We benchmarked the proxy feature of karmada-search. This issue holds the results and tracks the improvements.

    #### Test Enviroment
    - 1000 clusters
    - 2 millions pods

    #### Test Records
    - Cache building duration: 1m18s
    - Mem cost:  140G
    ![image](https://example.com/screenshot.png)
- source: https://github.com/karmada-io/karmada/issues/4808
  kind: question
  title: Can I watch a member cluster's resources (eg. Pods) through the karmada control plane with the client api
  body: |-
    **Please provide an in-depth description of the question you have**:

    **What do you think about this question?**:
    I need to watch the pods of a member through karmada.
    I know karmadactl get has --watch, but how do I get the same from the client api?

    **Environment**:
    - Karmada version: v1.8.1
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/7524
  kind: task
  title: Look further into the Kubernetes WatchListClient feature
  body: |-
    This issue tracks the research on the WatchListClient FeatureGate in `karmada-search`, ref: https://github.com/karmada-io/karmada/issues/7140

    The search component builds its cache with client-go. For performance Kubernetes offers `WatchListClient`, and we plan to bring it to Karmada search too.

    So its impact has to be analyzed, and it has to be enabled to make sure the component builds and runs properly.
- source: https://github.com/karmada-io/karmada/issues/6146
  kind: failure
  title: Cannot reach the service with MultiClusterService
  body: |-
    **Please provide an in-depth description of the question you have**:
    I went through these [docs](https://karmada.io/docs/next/tutorials/access-service-across-clusters) to try MultiClusterService, but the last step, calling nginx from the curl pod, fails.
    `~ $ curl http://nginx.default
    curl: (7) Failed to connect to nginx.default port 80 after 1007 ms: Could not connect to server`

    resource binding:
    ```
    NAMESPACE   NAME               SCHEDULED   FULLYAPPLIED   AGE
    default     curl-deployment    True        True           2m59s
    default     nginx-service      True        True           2m59s
    ```
- source: https://github.com/karmada-io/karmada/issues/5237
  kind: question
  title: Exposing a service on the karmada control plane
  body: |-
    **Please provide an in-depth description of the question you have**:
    i wonder how to expose a deployment from the control plane, as it is propagated to 2 members, so that a user has no problem if one cluster goes down..
    with one cluster i simply make a loadbalancer service and use its ip. I want almost the same but multi-cluster, i don't know exactly, maybe a service on the control plane that points at the services of the members.

    **What do you think about this question?**:
    Well, I'm not sure if this exists already. I found https://karmada.io/docs/userguide/service/multi-cluster-service/ in the docs but am not sure it's what i'm looking for
- source: https://github.com/karmada-io/karmada/issues/4592
  kind: failure
  title: Pod status in the Karmada host is out of sync when the member cluster modifies the Pod
  body: |-
    **Please provide an in-depth description of the question you have**:
    A Pod is dispatched to a member, where a controller mutates it, for instance adding sidecars or volumes. Once the Pod is Running in the member, its status in the Karmada host cluster is not synced correctly. How can I get the status in the host to sync properly?
- source: https://github.com/karmada-io/karmada/issues/2239
  kind: analysis
  title: Deployment status stays the same when the member cluster is removed
  body: |-
    **What happened**:
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    No member has the nginx deployment now. So I think karmada should show `0/2` for it

    **How to reproduce it (as minimally and precisely as possible)**:
    1. create a nginx deployment
    2. create a pp
    3. remove the member cluster
    4. look at the deployment's status
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    ```
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    ```

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: master
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/705
  kind: task
  title: TODO list for propagating relevant resources automatically
  body: |-
    PR #703 proposes propagating relevant resources automatically. This is its TODO list.

    - [x] API update (#704)
    - [x] add dependenciesInterpreter
    - [ ] add UT test
- source: https://github.com/karmada-io/karmada/issues/4692
  kind: failure
  title: custom metrics of FederatedHPA not ok
  body: |-
    ```
    root@node-b:~# kubectl logs -n karmada-system karmada-metrics-adapter-bc765dcf9-mfvqd -f
    I0309 08:45:33.085948       1 handler.go:275] Adding GroupVersion metrics.k8s.io v1beta1 to ResourceManager
    I0309 08:45:33.126446       1 secure_serving.go:213] Serving securely on [::]:443
    I0309 08:45:33.127183       1 requestheader_controller.go:169] Starting RequestHeaderAuthRequestController
    ```
- source: https://github.com/karmada-io/karmada/issues/4220
  kind: feature
  title: divide replicas evenly under static weight
  body: |-
    **What would you like to be added**:
    Improve how static weight scheduling assigns replicas.

    **Why is this needed**:
    If the total replicas can't be divided by the sum of weights there is a remainder. With equal weights it goes to clusters by the order of their names, which makes the distribution uneven.

    So Karmada needs to give the remainder to equal clusters with equal probability.

    - [x] Proposal #4218
    - [ ] UT test
- source: https://github.com/karmada-io/karmada/issues/6735
  kind: analysis
  title: StaticWeightList/TakeByWeight can lower the replicas of some clusters when the total goes up
  body: |-
    ### Description

    In [TakeByWeight](https://github.com/karmada-io/karmada/blob/b0b0bb4/pkg/util/helper/binding.go#L112), the logic for rounding and remainders can make the number of active replicas inconsistent for a while.

    After the fractions are rounded down (`int32` cast), what remains is handed out one cluster after another. That can leave a cluster with fewer replicas than in the previous round, so the system runs below the intended count until the others catch up.

    It hurts us in particular because we run LLM servers in several regions, and a new one takes up to 10 minutes to be ready.

    ### Example

    * `westus` = 5 × 110/340 = **1.6176…** → 1
- source: https://github.com/karmada-io/karmada/issues/6424
  kind: question
  title: 'Design question: how weights are calculated'
  body: |-
    **Please provide an in-depth description of the question you have**:

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.13.0
    - Kubernetes version:
    - Others:
    I schedule a replicaset with 2 replicas to two K8s, with this PropagationPolicy:
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    ```
    Both replicas go to the first cluster and none to the second, is that the design?

    I guess the logic is a = 2/(2+1) * 2 = 1.333 -> 2, b = 0.

    What i expect is 1 for a and 1 for b, so each gets at least 1. Is that reasonable?
- source: https://github.com/karmada-io/karmada/issues/6511
  kind: feature
  title: MinReplicas support
  body: |-
    **Please provide an in-depth description of the question you have**:
    We'd like a minimum of replicas in each cluster when scheduling. With the `divide` strategy today a cluster can end up with none, under dynamic preference because resources are uneven, and under static because its weight is small.

    **What do you think about this question?**:
    There was some discussion in https://github.com/karmada-io/karmada/issues/4805 without a conclusion. I think a MinReplicas field is necessary.

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1045
  kind: question
  title: 请问Propagation Policy里spreadConstraints的maxGroups、minGroups该怎么用？
  body: |-
    你好，我看到一篇文章说spreadConstraints可以定义应用分发的HA策略，还能按Region、AZ给集群分组。
    请问其中的maxGroups和minGroups要怎么用？

    example里只定义了2个集群，为啥group是3？
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    ```
- source: https://github.com/karmada-io/karmada/issues/3231
  kind: analysis
  title: spreadconstraints of pp/cpp aren't validated properly
  body: |-
    **What happened**:
    A pp/cpp with wrong spreadconstraints can be created, and affects scheduling.
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    `minGroups` and `maxGroup` should not be below zero, and `maxGroup` should get a default too (I think `minGroups`)

    **How to reproduce it (as minimally and precisely as possible)**:
    Create a pp or cpp with wrong `minGroups` and `maxGroup`.

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/3304
  kind: feature
  title: collect the full status when a pod is propagated to just one cluster
  body: |-
    **What would you like to be added**:
    Following #1913, we can collect all status information if the pod goes to a single cluster

    **Why is this needed**:
    With a pod's full status we can run the StatefulSet controller on the control plane, and spread the pods of stateful services transparently

    /assign
- source: https://github.com/karmada-io/karmada/issues/3263
  kind: failure
  title: ResourceInterpreterCustomization has no effect
  body: |-
    **What happened**:
    kubectl apply -f cloneset.yaml -n karmada --kubeconfig ~/kube-karmada
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    ```
    kubectl apply -f pp.yaml -n karmada --kubeconfig ~/kube-karmada
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    ```
    cluster1:
    ```
    status:
      availableReplicas: 3
      collisionCount: 0
      expectedUpdatedReplicas: 5
    ```
- source: https://github.com/karmada-io/karmada/issues/1988
  kind: question
  title: Why is Pod not in the AggregateStatus of the Built-in Interpreter
  body: |-
    **Please provide an in-depth description of the question you have**:
    Why doesn't the Built-in Interpreter's [AggregateStatus](https://github.com/karmada-io/karmada/blob/master/docs/userguide/customizing-resource-interpreter.md) include Pod(v1)

    **What do you think about this question?**:

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/3525
  kind: analysis
  title: '[Bug] Error on updating pod fields that can''t be updated'
  body: |-
    **What happened**:
    After a pod is propagated to members, updating some of its unsupported fields gives an error.
    ```
    error: Pod "demo" is invalid: spec: Forbidden: pod updates may not change fields other than `containers[*].image` or `spec.activeDeadlineSeconds`
    ```

    **What you expected to happen**:
    Such fields of a pod should be retained.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
    Naturally only a few fields can be updated in place.

    **Environment**:
    - Karmada version: all version
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6098
  kind: failure
  title: Custom Resources were deleted while upgrading the Karmada control plane
  body: |-
    **What happened**:
    We upgraded our QA control plane, with new images and some new member kubeconfigs, and two things happened:

    1. The controller-manager crashlooped from a bug, which we reverted.
    2. Two estimators could not dial their members as the certs were out of date.

    When the controller-manager was back, we noticed that all custom resources scheduled on those two members had been deleted from the control plane. Here are the logs for one of them.
    ```
    E0205 01:35:28.635126       1 detector.go:677] Failed to get object(identity.com/v1, kind=GenericIdentity, test-namespace/test-dev-identity), error: genericidentities.identity.example.com "test-dev-identity" not found
    ```
- source: https://github.com/karmada-io/karmada/issues/6811
  kind: failure
  title: Many restarts
  body: I run the latest karmada on several of my clusters. The pods restart a lot, it doesnt look like a resource problem, more a software one. They always recover but i dont like to see my prod pods restarting.
- source: https://github.com/karmada-io/karmada/issues/5120
  kind: failure
  title: '''kubectl rollout restart'' does not restart the deploy'
  body: |-
    **What happened**:
    `kubectl rollout restart  deploy xxxx` doesn't work as expected.
    The new pod is terminated shortly after.
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    The deploy restarts

    **How to reproduce it (as minimally and precisely as possible)**:
    `kubectl rollout restart  deploy xxxx`

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: 1.9.1
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4738
  kind: task
  title: Memory experts wanted to help optimize the memory use of karmada-controller-manager
  body: |-
    **What happened**:
    karmada-controller-manager uses a lot of memory with many resources. With 400 deployments and their secrets, configmaps and services RSS reaches **360MB**, and **520MB** after a restart.

    **What problem do you want for hlep**:

    1. above all, is such usage reasonable? Is there room to optimize, and how do we find it?
    2. why is it higher after a restart?
    3. `pprof` shows only 180M inuse_space, where is the rest?

    **How to reproduce it (as minimally and precisely as possible)**:
    1. install karmada by `hack/local-up-karmada.sh`
- source: https://github.com/karmada-io/karmada/issues/7813
  kind: failure
  title: kube-controller-manager fails to renew its Lease under resource contention
  body: |-
    **What happened**:
    We research how Kubernetes applications behave under CPU and memory contention. While testing Karmada we saw a possibly unexpected failure in karmada-demo-kube-controller-manager.

    **What you expected to happen**:
    We know heavy contention can hurt applications, so we are not sure this is expected. Still we would expect the components to slow down or retry rather than stay in CrashLoopBackOff. We'd like to understand whether losing the Lease and restarting repeatedly is expected here.

    **How to reproduce it (as minimally and precisely as possible)**:
    Kubernetes: kind cluster
    The stress Pod ran on the same node.
- source: https://github.com/karmada-io/karmada/issues/521
  kind: feature
  title: 'Scheduler: an accurate replica estimator for clusters'
  body: |-
    # Backgroud
    karmada-scheduler now does not know if a member has enough resources for a workload. `ResourceSummary` only gives the total of a cluster, which is no precise basis. Therefore the scheduler can't schedule by free resources.

    # User Story
    - Case 1: Imagine 1 workload and 2 members. Cluster A has 10 nodes with 8 cpu left each, and the workload asks for 12 cpu. It will go to A, but won't work because no node fits.
- source: https://github.com/karmada-io/karmada/issues/559
  kind: question
  title: Running `karmada-agent` in `karmada-host`
  body: |-
    How about deploying `karmada-agent` in `karmada-host`? Today it is in the member cluster, which has two problems:

    1. No one cluster manages the agents, so upgrading and monitoring centrally is hard.
    2. Agents may be evicted when the member is busy.

    So what about putting it in `karmada-host`, which is dedicated to karmada.
- source: https://github.com/karmada-io/karmada/issues/5564
  kind: failure
  title: 删了impersonator之后集群删不掉也恢复不了
  body: |-
    **Task description**: 我不小心删掉了一个集群的karmada-impersonator secrets，之后这个集群就没法从karmada下线了，试了三种办法都删不掉（再次加入后再删会hang住）
    ![image](https://example.com/screenshot.png)
    集群信息：karmada-1.7
    安装方式helm
    说明:删之前是正常的
    ```
    # karmadactl-get
    NAME                             VERSION          MODE   READY   AGE
    prod-default           v1.16.6          Push   True    77d
    ```
- source: https://github.com/karmada-io/karmada/issues/1773
  kind: failure
  title: kubectl karmada unjoin CLUSTER_NAME does not remove the cluster
  body: |-
    **What happened**:
    kubectl karmada unjoin CLUSTER_NAME can not remove clusters

    **What you expected to happen**:
    it removes the cluster

    **How to reproduce it (as minimally and precisely as possible)**:
    1、
    ![image](https://example.com/screenshot.png)
    2、
    ![image](https://example.com/screenshot.png)

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/5256
  kind: task
  title: 'flake test: some Policies in the E2E cases select too much and affect other cases.'
  body: |-
    **What happened**:
    The resource selector of some Policies in E2E is too wide. For example:
    https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1
    this one matches every deployment, but e2e cases run in parallel, so it may make another case fail.

    **What you expected to happen**:
    e2e cases don't affect each other

    **How to reproduce it (as minimally and precisely as possible)**:
    I will list the failures in the comments

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6937
  kind: analysis
  title: Federated Resource Quota lets through Flink updates that exceed the quota
  body: |-
    **What happened**:
    If a flink deployment is updated to a parallelism that needs more than the federated quota, a “quota exceeded” condition is added to the binding, but the request itself goes through and uses more than allocated.

    **What you expected to happen**:
    The validation webhook should deny the request and update the resourcebinding

    **How to reproduce it (as minimally and precisely as possible)**:
    Setup: a quota with overall 30 cpus, of which 25.5 are used
    ```
    k get federatedresourcequota -n test
    NAME              OVERALL                         OVERALL_USED
    federated-quota   {"cpu":"30","memory":"180Gi"}   {"cpu":"25500m","memory":"12288m"}
    ```
- source: https://github.com/karmada-io/karmada/issues/7864
  kind: analysis
  title: FederatedResourceQuota enforcement silently skips limits.*/requests.* keys
  body: |-
    ## What happened

    With `FederatedQuotaEnforcement=true`, a workload that asks for more than `FederatedResourceQuota.spec.overall` is **not rejected** when the overall uses `limits.*`/`requests.*` names. The ResourceBinding is admitted and the workload propagates, so the quota is silently exceeded.

    With plain names (`cpu`, `memory`) enforcement works correctly and the same workload is denied.

    ## What you expected to happen

    The webhook should compute `delta = new_usage - old_usage`, filter it by the keys of the overall and deny the binding when exceeded, for **any** valid key.

    ## How to reproduce it

    ### Scenario A (broken): overall with limits.* keys
    ```bash
    kubectl create ns repro-overquota
    ```
- source: https://github.com/karmada-io/karmada/issues/1420
  kind: question
  title: How is the overall property of FederatedResourceQuota used
  body: |-
    **Please provide an in-depth description of the question you have**:
    The v1.1.0 release note says Federated ResourceQuota limits total consumption per namespace `across all clusters`.

    But from the behavior I observed and from the code, overall doesn't limit the total, it is only copied into the status.

    Does it only limit each cluster separately by staticAssignments, and not the overall amount?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.1.0
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6467
  kind: analysis
  title: Scaling a workload up succeeds even when the federated resource quota is too small
  body: |-
    **What happened**:
    We added federatedresourcequota enforcement in v1.14, by intercepting changes to the `spec.clusters` of bindings. But the mechanism fails when workloads scale up.

    The root cause is that with the "duplicated" policy the binding controller does not revise the replicas by the scheduling result. As a result a scale-up is synced straight to the members and the quota has no effect.

    In detail:
    1. Edit the replicas of a workload.
    2. The binding controller syncs them to the members.
    3. The scheduler's update is intercepted for lack of quota.
- source: https://github.com/karmada-io/karmada/issues/7321
  kind: analysis
  title: 'Helm chart: raw {{ ca_crt }} placeholder left in the v1beta2.custom.metrics.k8s.io APIService'
  body: |-
    ## What happened

    Installing v1.17.0 by Helm with `metricsAdapter`, the `karmada-static-resource` Job fails because one APIService in the `karmada-static-resources` ConfigMap contains a raw `{{ ca_crt }}` template variable instead of the CA certificate.

    The other APIServices in that ConfigMap are rendered correctly. The Job's `kubectl apply` hits the invalid YAML:
    ```
    error parsing /static-resources/karmada-aggregated-apiserver-apiservice.yaml: error converting YAML to JSON: yaml: invalid map key: map[interface {}]interface {}{"ca_crt":interface {}(nil)}
    ```
    ## What you expected to happen

    The init container of the pre-install Job should replace the placeholder in every APIService
- source: https://github.com/karmada-io/karmada/issues/3782
  kind: failure
  title: Operation cannot be fulfilled on karmadas.operator.karmada.io
  body: |-
    i create karmada with karmada-operator, and the operator logs this
    I0711 06:12:29.511755       1 shared_informer.go:303] caches populated
    I0711 06:14:14.647717       1 controller.go:80] "Reconciling karmada" name="karmada-demo"
    I0711 06:14:14.647806       1 planner.go:85] "Start execute the workflow" workflow=init karmada="test/karmada-demo"
- source: https://github.com/karmada-io/karmada/issues/4951
  kind: analysis
  title: A ClusterRole's GracefulEvictionTasks are never executed
  body: |-
    **What happened**:
    I propagated a `ClusterRole` to member1 and member2, then added a taint to member1. Its binding got a `gracefulEvictionTasks`.
    ```yaml
    spec:
      gracefulEvictionTasks:
      - fromCluster: member1
        producer: TaintManager
        reason: TaintUntolerated
    ```
    But the `gracefulEvictionTasks` will never be cleared.

    **What you expected to happen**:
    They should be cleared when `failover-eviction-timeout` is up.

    Notes: the binding of a `Deployment` works normally, that of a `ClusterRole`/`ConfigMap` does not.

    **How to reproduce it (as minimally and precisely as possible)**:
    1）change the launch parameter `failover-eviction-timeout` of controller-manager.
- source: https://github.com/karmada-io/karmada/issues/2281
  kind: task
  title: Umbrella issue for graceful eviction
  body: |-
    **What would you like to be added**:
    We want a `graceful` way to put off the removal until the resource is available in the substitute cluster.

    Iterated task:
    - [x] API change #2273
    - [x] Add the `GracefulEviction` feature gate. #2340
    - [ ] Write documentation

    **Why is this needed**:
    #1762 brought eviction by taints and a `taint manager`.
- source: https://github.com/karmada-io/karmada/issues/3194
  kind: failure
  title: failover之后 rb 里没生成gracefulEvictionTasks
  body: |-
    **Please provide an in-depth description of the question you have**:

    **What do you think about this question?**:
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    ```
    资源调度到了cluster1
    ```
    # kubectl get pod -n karmada
    NAME                                         READY   STATUS    RESTARTS   AGE
    nginx-failover-duplicated-85b98978db-f79bn   1/1     Running   0          15s
    ```
    然后把cluster1停掉
- source: https://github.com/karmada-io/karmada/issues/6074
  kind: question
  title: Observability
  body: About the guides on monitoring the [control plane](https://karmada.io/docs/administrator/monitoring/) and the members with Prometheus, is it better to follow them or would installing kube-prometheus-stack on host and members be ok (I don't know if I can put it on the apiserver too, as that is another context)?
- source: https://github.com/karmada-io/karmada/issues/7339
  kind: task
  title: A console with a Karmada Ops dashboard, and a proposal to collaborate on docs
  body: |-
    Following up on #7297. Since then we have shipped a **Karmada Ops dashboard** and a status card.

    This issue proposes two things:

    1. **A PR to `karmada-io/website`** that lists the console as an ecosystem tool
    2. **Adding Karmada to our adopters file**

    ## What's available for Karmada users today

    A dashboard that connects to your control plane and shows six live monitoring cards.
- source: https://github.com/karmada-io/karmada/issues/7693
  kind: feature
  title: Certificate rotation in Karmada's installation tools
  body: |-
    **What would you like to be added**:
    While writing the guide on rotating certificates by hand I found it too complicated to do reliably. The installers can already generate certificates, so can we package that as a rotation feature?

    For `karmadactl init` we can add a flag such as `--cert-mode`. Users then only need to restart the components.

    **Why is this needed**:
    Manual rotation is complex.
- source: https://github.com/karmada-io/karmada/issues/4546
  kind: failure
  title: statefulset的副本调度不好使
  body: |-
    **What would you like to be added**:

    **Why is this needed**:
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    ```
    ```yaml
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: nginx
    ```
- source: https://github.com/karmada-io/karmada/issues/2587
  kind: failure
  title: PVC status is not in sync
  body: |-
    **What happened**:
    I made a multi cluster helm application，but the status of the pvc is out of sync
    1. create the application on the control plane with argocd
    2. sync the resources
    3. apply the propagation
    ```
    # kubectl get pvc --kubeconfig /etc/karmada/karmada-apiserver.config
    NAME      STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
    grafana   Pending                                                     106s
    ```
- source: https://github.com/karmada-io/karmada/issues/2642
  kind: feature
  title: Karmada can not get a pvc's status and spec
  body: |-
    **What would you like to be added**:
    Karmada can get the status and spec of a pvc

    **Why is this needed**:
    `1` the control plane dispatches the pvc
    `2` in the member cluster:
    ![image](https://example.com/screenshot.png)
    `3` in the host cluster:
    ![image](https://example.com/screenshot.png)
- source: https://github.com/karmada-io/karmada/issues/1844
  kind: analysis
  title: uncordoning a cluster doesn't reschedule resources
  body: |-
    **What happened**:
    resources are not rescheduled when a cluster is uncordoned

    **What you expected to happen**:
    a reschedule is triggered

    **How to reproduce it (as minimally and precisely as possible)**:
    1. cordon member A.
    2. create a deploy and a `Duplicated` pp for A and B.
    3. the deploy will go to B because A has a taint that it doesn't tolerate.
    4. uncordon A
    5. the deploy will not go to A. rb.spec.cluster has only B.

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: master
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4028
  kind: analysis
  title: resourcebinding is not rescheduled after a cluster is unlabelled
  body: |-
    **What happened**:
    The scheduler will not reconcile a resourcebinding when a cluster's label changes.

    **What you expected to happen**:
    The scheduler reconciles it when the label changes.

    **How to reproduce it (as minimally and precisely as possible)**:
    ```yaml
    apiVersion: policy.karmada.io/v1alpha1
    kind: PropagationPolicy
    metadata:
      name: nginx
    ```

    **Anything else we need to know?**:
    In the latest karmada it makes sense that it doesn't reconcile. I wonder if that is a feature
- source: https://github.com/karmada-io/karmada/issues/5172
  kind: feature
  title: '[Umbrella] Let WorkloadRebalancer reschedule afresh across cluster affinities'
  body: |-
    **What would you like to be added**:
    Fresh rescheduling across several cluster affinities in WorkloadRebalancer.

    **Why is this needed**:
    There is no way to move workloads back to their original clusters once these are available again after a failover. I see WorkloadRebalancer as a natural fit, giving the user a control to signal a fresh reschedule.
- source: https://github.com/karmada-io/karmada/issues/3540
  kind: feature
  title: 'placement feature request: fallback clusters'
  body: |-
    **What would you like to be added**:
    Some workloads, like training jobs, would rather go to less important members, and only then to production. The strategies of karmada seem unable to do it, because replicas are calculated by weight with `floor`, so every cluster gets some.
    https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1

    **Why is this needed**:
    It's a common case, we have several clusters with idle resources.
- source: https://github.com/karmada-io/karmada/issues/1673
  kind: analysis
  title: Joining a cluster fails（the logic for cluster health may be not quite right）
  body: |-
    **What happened**:
    The cluster's ready status is false，and `describe` shows this
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:

    **How to reproduce it (as minimally and precisely as possible)**:
    1. apply an apiservice in the member
    2. join the member cluster

    **Anything else we need to know?**:
    `kubectl api-resources` gives this
    ![image](https://example.com/screenshot.png)
    But I don't think that should make the cluster unhealthy. Everything else works.

    Code location:
    https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1
- source: https://github.com/karmada-io/karmada/issues/2989
  kind: failure
  title: Karmada doesn't update a resource's status while the cluster is false
  body: |-
    **What happened**:
    I did an experiment to see if Karmada monitors what it deployed. I deployed a Deployment, and all replicas went to cluster3. Then I killed cluster3. But I got this:
    ```
    NAME         VERSION        MODE        READY        AGE
    cluster1     v1.25.0        Push        True         11d
    cluster3     v1.25.0        Push        False        14h

    NAMESPACE      NAME       READY       UP-TO-DATE      AVAILABLE      AGE
    default        nginx      2/2         2               2              23m
    ```
    It is still Ready. And the Deployment is not rescheduled to cluster1.

    **What you expected to happen**:
    The status should change to notReady.
- source: https://github.com/karmada-io/karmada/issues/922
  kind: feature
  title: Events or conditions for the cluster object
  body: |-
    **What would you like to be added**:
    Add events or conditions to the cluster object

    **Why is this needed**:
    I met a case where the status controller could not list the member's APIs, which left the status empty.
    ```
    E1104 09:33:49.516781      13 cluster_status_controller.go:160] Failed to get APIs installed in the member cluster: test, err is : unable to retrieve the complete list of server APIs: custom.metrics.k8s.io/v1beta1: the server is currently unable to handle the request
    ```
    I suggest adding events or conditions when collecting status fails.
- source: https://github.com/karmada-io/karmada/issues/4683
  kind: failure
  title: Resource with a name over 63 chars fails to be created or updated
  body: |-
    **What happened**:
    we have a role with a long name, and as karmada puts it in a label it can't be over 63 characters
    ```
    4m55s       Warning   SyncFailed               rolebinding/compute-controller-manager-leader-election-rolebinding   Failed to create or update resource(kube-system/compute-controller-manager-leader-election-rolebinding) in member cluster(eks-sandbox): RoleBinding.rbac.authorization.k8s.io "compute-controller-manager-leader-election-rolebinding" is invalid: metadata.labels: Invalid value: "compute-controller-manager-leader-election-rolebinding-9d54c6969": must be no more than 63 characters
    ```

    **What you expected to happen**:
    I'd have expected only annotations to be used

    **Environment**:
    - Karmada version: v1.9.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/463
  kind: analysis
  title: A workload with a long name can't be created
  body: |-
    **What happened**:
    A workload with a long name cannot be created in the member, because it has a label for its `work` that is over 63 characters. The name of a `work` contains the name, namespace and kind of the workload, so it must be longer than the workload's own.

    **What you expected to happen**:
    The workload is created. I think we could move all label keys in `constants.go` to annotations, which have no length limit.

    **How to reproduce it (as minimally and precisely as possible)**:
    Create a configmap with a long name. The agent will log some errors.

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/6118
  kind: analysis
  title: Label work.karmada.io/name limits resource names to 53 characters, unlike K8s
  body: |-
    **Please provide an in-depth description of the question you have**:
    Consider this: I submit `test-resource-1`. Karmada adds a label with the name and 10 more characters. That is fine. But with a name over 53 characters the label would exceed 63, and Karmada will fail to apply the resource due to this.

    This looks like a caveat. Names in k8s can have 253 characters, but due to the work label the effective limit is 53.

    Has this been considered an issue?

    **What do you think about this question?**:
    It gives users an inconsistent experience, and can block adoption.

    **Environment**:
    - Karmada version:
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/3809
  kind: analysis
  title: work may fail to create a k8s resource as a label value is over the length limit
  body: |-
    **What happened**:
    A resource that a `work` creates gets a `work.karmada.io/name` label, whose value this method generates during `mergeLabel`.

    A name may have `253` characters but a label value only `63`, and generated labels easily reach that. And it happens in karmada.
    https://github.com/karmada-io/karmada/blob/master/pkg/file.go#L1
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    As the name is within the limit, karmada should propagate it.

    **How to reproduce it (as minimally and precisely as possible)**:
    Propagate a resource whose name is longer than 52

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4826
  kind: task
  title: Drop the unused labels and annotations from Work manifests.
  body: |-
    **What would you like to be added**:
    Remove the labels and annotations in Work manifests that nothing uses.

    **Why is this needed**:
    The resource template in a work carries labels about the PropagationPolicy and ResourceBinding. They are not used in the members. Do we need to keep them?
- source: https://github.com/karmada-io/karmada/issues/540
  kind: feature
  title: 'Proposal: a CommandOverrider for OverridePolicy'
  body: |-
    **What would you like to be added**:
    - a `CommandOverrider` for differing commands and args of containers, like `ImageOverrider`

    **Why is this needed**:
    - a simpler, clearer way to declare different commands
- source: https://github.com/karmada-io/karmada/issues/1347
  kind: analysis
  title: ReviseReplica interpreterhook resets the replica that an overridepolicy set
  body: |-
    **What happened**:
    A replica set in the `Plaintext` of an overridepolicy will be reset by the ReviseReplica hook

    **What you expected to happen**:
    Pass the replica from after the override to the hook, not the original value from targetclusters.

    **How to reproduce it (as minimally and precisely as possible)**:
    Give a deploy an overridepolicy with replicas, it will not take effect.

    **Anything else we need to know?**:
    If this is a bug, I can work on it.

    **Environment**:
    - Karmada version: 1.0.1
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/2069
  kind: question
  title: how do i override a custom env ? with PlaintextOverrider?
  body: |-
    for example:
    i want to propagate a deployment to cluster A and cluster B.
    in A it needs env idc: xxxA, and in B idc: xxxB

    is there an easier way to do it?
- source: https://github.com/karmada-io/karmada/issues/4125
  kind: failure
  title: error creating karmada 1.7.0 offline with the operator
  body: |-
    creating karmada 1.7.0 with the operator in an offline env fails, the operator logs
    ```bash
    E1012 07:47:21.428138       1 planner.go:93] "failed to executed the workflow" err="failed to install etcd component, err: error when creating etcd client service, err: Service \"karmada-etcd\" is invalid: metadata.resourceVersion: Invalid value: \"\": must be specified for an update" workflow=init karmada="karmada-system/karmada"
    ```
- source: https://github.com/karmada-io/karmada/issues/2278
  kind: failure
  title: Karmada installation exits unexpectedly
  body: |-
    **What happened**:
    ``` bash
    # kubectl karmada init --crds /root/karmada/crds.tar.gz --kube-image-mirror-country=cn
    I0728 23:43:35.273549 1636176 cert.go:230] Generate ca certificate success.
    I0728 23:43:35.957894 1636176 deploy.go:421] Create karmada kubeconfig success.
    I0728 23:43:36.021437 1636176 rbac.go:65] CreateClusterRole karmada-controller-manager already exists.
    ```
- source: https://github.com/karmada-io/karmada/issues/378
  kind: failure
  title: 'error: timed out waiting for the condition on pods/etcd-0'
  body: |-
    error: timed out waiting for the condition on pods/etcd-0
    kubectl wait --for=condition=Ready --timeout=200s pods -l app=etcd -n karmada-system failed, retrying
- source: https://github.com/karmada-io/karmada/issues/2900
  kind: question
  title: Python client library for karmada
  body: |-
    Hi. Two questions.
    1) Does karmada have a python client, like the one for kubernetes?
    2) I want to write my own application on karmada, preferably in python. Does karmada support any other choice?
- source: https://github.com/karmada-io/karmada/issues/4159
  kind: question
  title: Need a client-go example for Karmada
  body: |-
    **Please provide an in-depth description of the question you have**:
    Hi guys ! I control my clusters with karmada. I want to call its api from golang, just like the kubernetes API. Could you give some example code or a document ?

    **What do you think about this question?**:

    **Environment**:
    - Karmada version: v1.7.0
    - Kubernetes version:
    - Others:
- source: https://github.com/karmada-io/karmada/issues/3032
  kind: feature
  title: Extending the scheduling framework
  body: Can Karmada's scheduling plugins be extended today, say by webhooks? If not, I'd like to contribute webhook support, which we have tested stably for over a month.
- source: https://github.com/karmada-io/karmada/issues/2320
  kind: feature
  title: Samples of using karmada with `client-go`
  body: |-
    **What would you like to be added**:
    A few `client-go` samples.

    **Why is this needed**:
    To make building apps on karmada easier.
- source: https://github.com/karmada-io/karmada/issues/3884
  kind: task
  title: e2e case for policy cleanup
  body: |-
    Issue #3878 showed that the `detector` modifies cached resources directly, we need E2E that covers these scenarios.

    related pr: [#3879](https://github.com/karmada-io/karmada/pull/3879)
- source: https://github.com/karmada-io/karmada/issues/7120
  kind: analysis
  title: '[Observability] Concurrent reconciliations in the detector cause SLO violations'
  body: |-
    ## Summary

    The detector often fails to create ResourceBindings with "already exists", which indicates a race in which several reconciliations create the same binding.

    ## Problem Description

    The detector creates bindings with `controllerutil.CreateOrUpdate()`. But we often see:
    ```
    E0118 02:08:38.005102 detector.go:496] Failed to apply policy(deployment-policy) for object: apps/v1, kind=Deployment, default/nginx-deployment-1. error: resourcebindings.work.karmada.io "nginx-deployment-1-deployment" already exists
    ```
    **Frequency**: 218 errors in 5 minutes

    ## Sample Logs

    Two reconciliations start within microseconds, one succeeds and the other fails.
- source: https://github.com/karmada-io/karmada/issues/7320
  kind: analysis
  title: binding-status-controller persists a stale AggregatedStatus when retrying on conflict
  body: |-
    ## **What happened**:

    I found a race in `pkg/util/helper/workstatus.go`: `aggregatedStatuses` is computed outside the `RetryOnConflict` loop. On a retry the update writes stale health data over fresher status.

    That makes the graceful eviction controller read the wrong health, and it may delete workloads before the replacement is healthy.

    ## **What you expected to happen**:

    `aggregatedStatuses` should be computed again on each retry.

    ## **How to reproduce it**:

    1. Deploy a workload with failover on 3 clusters
    2. Taint one
    3. On retry `UpdateStatus()` fetches the binding again but writes the stale statuses
- source: https://github.com/karmada-io/website/issues/425
  kind: task
  title: Improve the docs on Karmada's metrics.
  body: |-
    **What documentation would you like to be added**:
    Better documentation of the metrics.

    **Why do you think this document is needed**:
    The page is too simple now, users don't know:
    * Are the metrics stable, will they be deprecated?
    * How are they queried? Give some demos.
- source: https://github.com/karmada-io/website/issues/906
  kind: task
  title: Problems in the installation document
  body: |-
    Hi, I got interested in karmada lately.

    Today I installed it with `karmadactl`, successfully. But [installation.md](https://karmada.io/docs/installation/) says to use `kubectl karmada init`, which I found does not function, so I used 'karmadactl init'.

    Please confirm. If needed I can change the description in a pr. Thanks a lot.
- source: https://github.com/karmada-io/website/issues/970
  kind: task
  title: 'Docs: missing apostrophe on the Components page'
  body: |-
    ### Location
    Components, the etcd section
    ![image](https://example.com/screenshot.png)
    ### Problem
    The etcd description has a small typo.

    ### Expected
    It should use the possessive form.
- source: https://github.com/karmada-io/website/issues/1012
  kind: task
  title: 'docs: fix grammar and plurals in the FAQ'
  body: |-
    ### Description

    Reading the FAQ I noticed some small grammar issues and awkward sentences. I would like to update it without changing the meaning.

    ### Proposed Improvements

    * Fix how the questions are phrased
    * Correct singular and plural
- source: https://github.com/karmada-io/karmada/issues/6827
  kind: feature
  title: An option for conflict resolution in automatic namespace management
  body: |-
    **What would you like to be added**:
    The `namespace` controller syncs namespaces to members. That can fail if the namespace already exists there. Today the only way to adopt it is to turn the controller off and write a `ClusterPropagationPolicy` with `Overwrite`, which is overkill.

    Instead I propose an approach like the one we use for skipping.
- source: https://github.com/karmada-io/karmada/issues/3929
  kind: analysis
  title: skipped-propagating-namespaces of karmada controller manager behaves differently from the doc
  body: |-
    **What happened**:
    If `--skipped-propagating-namespaces=xxx` is set and xxx is not `kube-*`, then kube-system will be synced to the members. That is inconsistent with the [doc](https://karmada.io/docs/reference/reserved-namespaces/).
    ```
    E0808 07:11:30.045105       1 controller.go:329] "Reconciler error" err="resource(kind=Namespace, /kube-system) already exist in cluster test-cluster and the work.karmada.io/conflict-resolution strategy value is empty, karmada will not manage this resource" controller="work"
    ```

    **What you expected to happen**:
    `kube-*` namespaces are not propagated
- source: https://github.com/karmada-io/karmada/issues/1981
  kind: failure
  title: Namespace is still propagated to members with the namespace controller off
  body: |-
    **What happened**:
    I turned the namespace controller off, but the namespace still goes to the member cluster.

    **What you expected to happen**:
    It is not propagated

    **How to reproduce it (as minimally and precisely as possible)**:
    ![image](https://example.com/screenshot.png)

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: v1.2.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/dashboard/issues/120
  kind: failure
  title: 'Overview page crashes: `TypeError: i is not iterable`'
  body: |-
    **What happened**:
    ![image](https://example.com/screenshot.png)
    Karmada and the dashboard deployed fine and I could log in, but the page crashes as soon as it goes to the overview. All components are running and the API responds as expected.

    **How to reproduce it (as minimally and precisely as possible)**:
    It should reproduce in a fresh environment.

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version: 1.11
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/dashboard/issues/292
  kind: failure
  title: propogationpolicy page keeps loading
  body: |-
    **What happened**:
    The propogationpolicy page stays in loading state for a long time, and I found that the list api returns 500:
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    The page lists the policies.

    **How to reproduce it (as minimally and precisely as possible)**:
    Open the page, then the Network tab of the devtools.

    **Environment**:
    - Karmada version: v0.2.0
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/720
  kind: feature
  title: Improve the Quickstart
  body: |-
    **What would you like to be added**:
    A NEW script that starts a Quickstart environment with infrastructure, control plane and samples.

    **Why is this needed**:
    To make the quickstart easier
- source: https://github.com/karmada-io/karmada/issues/401
  kind: task
  title: suggestions for the documentation
  body: |-
    **What would you like to be added**:
    * A note that the README's process creates kind clusters
    * An understandable example with two existing clusters

    **Why is this needed**:
    Having tried karmada, it feels like something's missing :)
- source: https://github.com/karmada-io/karmada/issues/4369
  kind: feature
  title: Could scheduling take ResourceQuota into account ?
  body: |-
    **What would you like to be added**:
    Could we evaluate ResourceQuota while scheduling ? As a filter behind a feature gate, or in the estimator ?

    **Why is this needed**:
    Each tenant of our clusters has a quota on all of them. When a client has used up the quota in cluster 1, karmada should filter it out and pick cluster 2
- source: https://github.com/karmada-io/karmada/issues/3257
  kind: feature
  title: Improve how the scheduler retries after a failed scheduling
  body: |-
    **What would you like to be added**:
    A better retry mechanism for when scheduling fails.

    **Why is this needed**:
    Today a workload that fails to schedule gets a `ClusterNotFit` error and is requeued after a while.
    ```
    func (s *Scheduler) handleErr(err error, key interface{}) {
    ```
    As a result a divided binding will never be rescheduled once it has failed. Kubernetes uses a priority queue, which retries more efficiently.
- source: https://github.com/karmada-io/karmada/issues/3586
  kind: analysis
  title: Schedule result condition is confusing
  body: |-
    **Please provide an in-depth description of the question you have**:
    I don't see why the _ResourceBinding_'s condition is `BindingScheduled` when the filter plugins filtered out every cluster.
    ```
        message: Binding has been scheduled
        reason: BindingScheduled
        status: "True"
    ```
    karmada-scheduler log:
    ```
    I0525 09:50:37.081572       1 generic_scheduler.go:150] Cluster "member5715" is not fit, reason: cluster(s) didn't match the placement cluster affinity constraint
    I0525 09:50:37.081582       1 scheduler.go:444] ResourceBinding(default/test-pod) scheduled to clusters []
    ```
- source: https://github.com/karmada-io/karmada/issues/1758
  kind: analysis
  title: Kubectl Karmada Promote can't take over some GVRs
  body: |-
    **What happened**:
    Promoting arbitrary GVRs will give panics or other problems. For example promoting a service will panic, and a ns will give an error.
    ![image](https://example.com/screenshot.png)

    **What you expected to happen**:
    limit the GVRs that promote accepts (deployments, job, crd...). Offer a flag to propagate dependencies. Or fix the problems one by one to support everything?

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/602
  kind: feature
  title: Adapt Karmada to `ServiceAccount`
  body: |-
    **What would you like to be added**:
    Karmada works well with a `ServiceAccount` that sets no `secrets`

    **Why is this needed**:
    At present it keeps creating `secret` in the member clusters.
- source: https://github.com/karmada-io/karmada/issues/4752
  kind: analysis
  title: Propagating a Service Account Token Secret
  body: |-
    **What happened**:
    I wrote a PropagationPolicy for a `kubernetes.io/service-account-token` secret and its ServiceAccount. It appears [PR 1525](https://github.com/karmada-io/karmada/pull/1525) made karmada ignore such secrets. But since 1.24 they are no longer created automatically.

    **What you expected to happen**:
    I'd expect karmada to copy my secret. I'd also like it to handle this case and always strip the cluster specific data.

    **How to reproduce it (as minimally and precisely as possible)**:
    ```
    kubectl create sa -n test sa-test
    ```
- source: https://github.com/karmada-io/karmada/issues/3370
  kind: analysis
  title: Karmada doesn't retain a ServiceAccount's credentials for the OpenShift registry
  body: |-
    **What happened**:
    _OpenShift_ injects registry credentials into a _ServiceAccount_:
    ```
    $ oc --context admin get sa default -oyaml
    imagePullSecrets:
    - name: default-dockercfg-mc4cg
    ```
    _Karmada_ will reconcile it endlessly due to ignoring the `imagePullSecrets` field, and erases that field in the member. That's a disaster for members.

    **What you expected to happen**:
    Karmada retains `imagePullSecrets` and ignores `dockercfg` when applying.

    **How to reproduce it (as minimally and precisely as possible)**:

    **Anything else we need to know?**:
- source: https://github.com/karmada-io/karmada/issues/7698
  kind: analysis
  title: removeServiceAccountIrrelevantField skips consecutive generated token secrets
  body: |-
    ## What happened

    `removeServiceAccountIrrelevantField` (in `pkg/resourceinterpreter/default/native/prune/prune.go`) is meant to strip all generated token secrets. It fails when two are next to each other: only the first is removed.

    The loop removes an element and advances the index in one step, so the next element shifts into the slot and is skipped.

    ## What you expected to happen

    All such secrets are removed wherever they stand.

    ## How to reproduce it

    Propagate a ServiceAccount with adjacent token secrets.
- source: https://github.com/karmada-io/karmada/issues/583
  kind: task
  title: Compatibility matrix for member clusters
  body: |-
    **What would you like to be added**:
    I'd like to see a compatibility matrix for members in the docs.

    **Why is this needed**:
    I have two v1.18.5 clusters, can they join karmada? The docs should have an exact matrix.
- source: https://github.com/karmada-io/karmada/issues/2757
  kind: question
  title: How do the kubernetes versions of the control plane and the members relate?
  body: |-
    **Please provide an in-depth description of the question you have**:
    My two members run v1.25 and v1.18, and I want to propagate an ingress to both. They have no ingress version in common, and I don't know which version to choose for the control plane.
    ```sh
    ~ kubectl api-resources | grep ingress
    ingresses                         ing                  networking.k8s.io/v1               true         Ingress
    ```
    How does the control plane deal with different versions? I cannot find the answer in the docs. With v1beta1 the scheduler won't pick the v1.25 cluster.
- source: https://github.com/karmada-io/karmada/issues/466
  kind: task
  title: Move to kubernetes 1.21
  body: |-
    **What would you like to be added**:
    Upgrade kubernetes to 1.21

    **Why is this needed**:
    karmada uses kube-apiserver v1.19.1. I suggest upgrading.
- source: https://github.com/karmada-io/karmada/issues/4741
  kind: task
  title: Kubernetes versions that Karmada supports
  body: |-
    The README says 1.26 is the latest supported Kubernetes, and its maintenance ended in February 2024.

    Could we please get an updated support matrix?
- source: https://github.com/karmada-io/karmada/issues/3824
  kind: feature
  title: Seamless migration of resources from existing clusters to Karmada
  body: |-
    **What would you like to be added**:
    Improve seamless migration further by extending the API.

    **Why is this needed**:
    To cover more scenarios, with users not noticing the migration.

    ### This issue tracks the related activities：

    **Proposal：#3780**
- source: https://github.com/karmada-io/karmada/issues/6023
  kind: analysis
  title: Health interpreter of FlinkDeployment doesn't account for ImagePullBackOff
  body: |-
    **What happened**:
    Tests show that the current health interpreter takes a FlinkDeployment with an ImagePullBackOff Error for unhealthy. I have confirmed it and found the root cause is that the interpreter does not account for this error.

    **What you expected to happen**:
    It should only mark FlinkDeployments unhealthy if they can't be scheduled.

    Karmada Version: v1.12.2
- source: https://github.com/karmada-io/karmada/issues/772
  kind: task
  title: '[lfx-mentorship-2022-summer]Modeling cluster resources'
  body: |-
    **What would you like to be added**:
    We don't want to store every node's resources in detail, but to build a `resource model` for each cluster.

    **Why is this needed**:
    The scheduler decides by many factors, among them the cluster's resources, and `ResourceSummary` is not precise enough.
- source: https://github.com/karmada-io/karmada/issues/4690
  kind: failure
  title: in 1.8 "Allocated" resources don't change after pods are deployed on the member
  body: |-
    **What happened**:
    Trying the [customized-cluster-modeling](https://karmada.io/docs/v1.8/userguide/scheduling/cluster-resources) feature I realised that Allocated CPU and Memory of the member do not change.

    This is what 'kubectl describe' shows for the node on the member
    ```
      kube-system                 nginx-748c667d99-6zztj                       0 (0%)        0 (0%)      0 (0%)           0 (0%)         24m
    ```
- source: https://github.com/karmada-io/karmada/issues/7757
  kind: analysis
  title: Cluster resource modeling underestimates a cluster's capacity
  body: |-
    **What happened**:
    With `CustomizedClusterResourceModeling` on, the status controller goes over all nodes to build an `AllocatableModeling`.

    The problem: on meeting a saturated node it stops the whole calculation instead of skipping that node. Every later node is silently dropped. The scheduler then reads an incomplete model and assigns fewer replicas than would fit.

    For example, with three nodes, if the full one is evaluated first the other two are never counted.
- source: https://github.com/karmada-io/karmada/issues/4527
  kind: analysis
  title: Registering in pull mode doesn't update ImpersonatorSecret and clusterSecret
  body: |-
    **What happened**:
    step1 register member1 in pull mode
    step2 reinstall member1 without unregistering
    step3 register it again

    result, in karmada search:
    W0110 06:23:36.239697       1 reflector.go:424] storage/cacher.go:/xxx/v1alpha1 : failed to list xxx/v1alpha1, Kind=AppHelmRelease: Unauthorized

    **What you expected to happen**:
    Pull mode registration supports updating the two secrets

    **How to reproduce it (as minimally and precisely as possible)**:
    One can unregister before reinstalling. But what if the cluster has failed and can't be unregistered?

    **Environment**:
    - Karmada version: 1.5
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/1059
  kind: failure
  title: Joining a cluster again fails
  body: |-
    **What happened**:
    Member bj-47 joined fine. Then I unjoined it, and joining again failed, its status is `False`. If I only change the name to 'bj-48' it works again. The kubeconfigs are unchanged. The log:
    ```
    I1202 02:24:46.846388       1 cluster_status_controller.go:101] waiting finalizer present for member cluster: bj-47
    ```
- source: https://github.com/karmada-io/karmada/issues/5179
  kind: feature
  title: FederatedResourceQuota should suit failover
  body: |-
    **What would you like to be added**:
    A way for it to watch existing ResourceQuotas without managing them, and to limit the sum of what is used.

    **Why is this needed**:
    Today it splits the total statically among the members. We use Karmada for failover, so we would like each cluster to have spare quota for when the applications must be rescheduled.
    ![image](https://example.com/screenshot.png)
- source: https://github.com/karmada-io/karmada/issues/5182
  kind: task
  title: '[Summer OSPP 2024] Minimise the RBAC privileges of Karmada''s components'
  body: |-
    **What would you like to be added**:
    Karmada uses RBAC to regulate access. Granting too much invites abuse, and too little makes components misbehave. So we plan to work out the minimum that each component needs and amend the recommended configuration.

    **Parts of**
    https://github.com/karmada-io/karmada/issues/4879
- source: https://github.com/karmada-io/karmada/issues/4866
  kind: analysis
  title: '[BUG] A CloneSet''s `generation` and `observedGeneration` are not aligned'
  body: |-
    **What happened**:
    The federated resource's `status.observedGeneration` does not match its `metadata.generation`.
    ![image](https://example.com/screenshot.png)
    Karmada takes the member resource's value as that of the federated one, which is incorrect.

    **What you expected to happen**:
    They align once all members have observed their own generation.

    **How to reproduce it (as minimally and precisely as possible)**:
    Update any federated workload and watch the two fields.

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
- source: https://github.com/karmada-io/karmada/issues/4870
  kind: task
  title: '[Umbrella] Align generation and observedGeneration'
  body: |-
    **What would you like to be added**:
    Some native and third-party resources need the two fields aligned. See #4866.

    **Why is this needed**:
    It continues #4867.
    - [x] Deployment #4867
    - [x] DaemonSet #5165
- source: https://github.com/karmada-io/karmada/issues/3243
  kind: feature
  title: Enhancements to SpreadConstraints
  body: |-
    **What would you like to be added**:
    A field `whenUnsatisfiable`, with `DoNotSchedule` as the default, and `ScheduleAnyway`.

    **Why is this needed**:
    The constraint is an ideal that the environment may not meet, and users don't want scheduling to stop for it. Even if it is met at first, it may not be during failover.
