source: https://github.com/karmada-io/karmada/issues/6872
repo: karmada-io/karmada
kind: task
title: '[Flake] Migration test for a NodePort Service'
messages:
- role: reporter
  body: |
    #### Which jobs are flaking:

    The case (Test migrate namespaced resource: Service (NodePort)) fails now and then, e.g.:

    https://github.com/karmada-io/karmada/actions/runs/18768889601/job/53550048702?pr=6871

    #### Which test(s) are flaking:

    ```log
    • [FAILED] [300.156 seconds]
    Seamless migration and rollback testing Test migrate namespaced resource: Service (NodePort) [It] Verify migrate a Service from member cluster
    /home/runner/work/karmada/karmada/test/e2e/suites/base/migration_and_rollback_test.go:259

      Captured StdOut/StdErr Output >>
      I1024 04:21:58.297474   56478 migration_and_rollback_test.go:261] Waiting to verify ResourceBinding service-8h6jp-service got Applied by overwriting conflict resource
      I1024 04:21:58.297534   56478 service.go:55] Waiting for service(karmadatest-4xhjf/service-8h6jp) synced on cluster(member1)
    ...
      I1024 04:26:53.951525   56478 service.go:55] Waiting for service(karmadatest-4xhjf/service-8h6jp) synced on cluster(member1)
      << Captured StdOut/StdErr Output
    ```
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A CI flake report.
