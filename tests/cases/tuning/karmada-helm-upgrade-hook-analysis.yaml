source: https://github.com/karmada-io/karmada/issues/3813
repo: karmada-io/karmada
kind: analysis
title: Helm upgrade leaves the controller manager deployment unchanged
messages:
- role: reporter
  body: |
    **What happened**:
    Overriding controllerManager.extraCommandArgs does nothing on a Helm upgrade

    **What you expected to happen**:
    controllerManager.extraCommandArgs can be overridden

    **How to reproduce it (as minimally and precisely as possible)**:
    1. helm install
    2. helm upgrade -n karmada-system karmada . -f value-override.yml
    ```
    controllerManager:
      image:
        tag: v1.6.1
      extraCommandArgs:
        skipped-propagating-namespaces: namespace1,namespace2
    ```

    **Anything else we need to know?**:
    Root cause: the deployment is a helm post-install hook, so it is only applied on install
    https://github.com/karmada-io/karmada/blob/d27faeac953043c2274bb8787bbbaaafa7d0dcd6/charts/karmada/templates/karmada-controller-manager.yaml#L12

    **Environment**:
    - Karmada version:
    - kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
    - Others:
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: The reporter's own root-cause analysis.
