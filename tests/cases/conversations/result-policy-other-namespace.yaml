repo: karmada-io/karmada
title: nginx not propagated although there is a policy
messages:
- role: reporter
  body: Karmada 1.13. I applied a policy and a deployment called nginx in team-a, and no ResourceBinding gets created.
- role: reporter
  body: |-
    ```
    $ kubectl get pp -A
    NAMESPACE   NAME                CONFLICT-RESOLUTION   PRIORITY   AGE
    default     nginx-propagation   Abort                 0          14m
    $ kubectl get deploy -A
    NAMESPACE   NAME    READY   UP-TO-DATE   AVAILABLE   AGE
    team-a      nginx   0/2     0            0           14m
    ```
expect:
  posted: true
  says:
  - same namespace|own namespace|its namespace|namespace[^\n]{0,60}team-a|ClusterPropagationPolicy
  state: diagnosed
note: The policy is in another namespace than the workload.
