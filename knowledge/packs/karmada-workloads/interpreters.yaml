patterns:
  - id: karmada-lua-wrong-return
    title: A Lua interpreter script returns nil or the wrong type
    zh_title: Lua 解释器脚本返回了 nil 或错误的类型
    category: config
    match:
      - 'result type \S+ is not (?:number|bool)|expect the returned \w+ type is table but got|expected result type ''table'' or ''nil'' from GetComponents'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      A script of the ResourceInterpreterCustomization returned the wrong type. Usually `GetReplicas` returns nil because
      the object has no `spec.replicas`, as in a DaemonSet. `InterpretHealth` must return a boolean, and the other functions
      a table.
    zh: Lua 脚本的返回值类型不对，通常是对象没有 `spec.replicas`（如 DaemonSet），`GetReplicas` 返回了 nil。请去掉 `replicaResource` 或返回默认值。
    fix:
      - text: >-
          For a kind without replicas, remove `replicaResource` and `replicaRevision`. Otherwise return a default, as in
          `obj.spec.replicas or 1`, and end every path with `return`.
        zh: 没有副本数的类型请去掉 `replicaResource` 和 `replicaRevision`。其他情况请返回默认值，例如 `obj.spec.replicas or 1`，并确保每个分支都有 `return`。
        where: karmada
        risk: change
        confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` lists a binding for the resource.'
        zh_confirm: '`{{kubectl_karmada}} get resourcebindings -n {{namespace}}` 能列出该资源的 binding。'
      - text: Run the script against the real object.
        zh: 用真实的对象运行该脚本。
        command: '{{karmadactl}} interpret -f <customization> --operation interpretReplica --observed-file <resource>'
        where: workstation
        risk: none
        outcomes:
          - when: ['\[\d+/\d+\] replica:']
            means: The script returns a replica count for this object. Apply this version to karmada-apiserver.
            zh: 脚本能为该对象返回副本数。请把这个版本提交到 karmada-apiserver。
    verify:
      text: The binding should show SCHEDULED and FULLYAPPLIED as True.
      zh: binding 的 SCHEDULED 和 FULLYAPPLIED 应均为 True。
      command: '{{kubectl_karmada}} get resourcebindings -n {{namespace}}'
      risk: none
    ask:
      - karmada-interpreter-yaml
      - karmada-template-yaml
      - logs:karmada-controller-manager
    references:
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/customized/declarative/luavm/lua_convert.go
      - https://github.com/karmada-io/karmada/issues/3271
    examples:
      fires:
        - text: Failed to customize replicas for apps.kruise.io/v1alpha1, Kind=DaemonSet(nginx), result type 0 is not number
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/customized/declarative/luavm/lua_convert.go
      misses:
        - text: 'Begin to get replicas for request object: apps/v1, Kind=Deployment default/web.'
          repo: karmada-io/karmada

  - id: karmada-lua-nil-field
    title: A Lua interpreter script reads a field that is absent
    zh_title: Lua 解释器脚本读取了不存在的字段
    category: config
    match:
      - 'attempt to index a non-table object\(nil\)|cannot perform \w+ operation between (?:nil and \w+|\w+ and nil)|attempt to compare (?:nil with|\w+ with nil)'
    needs:
      - {fact: {product: karmada}}
    cause: >-
      The script uses a field that is nil in this object. `status`, annotations and counters that are zero are often absent,
      above all just after creation.
    zh: Lua 脚本访问了不存在（nil）的字段，请在使用前判空。
    fix:
      - text: >-
          At the line in the message, check each level for nil or give a default, as in `item.status.replicas or 0`.
        zh: 在报错所指的行逐级判空或给出默认值，例如 `item.status.replicas or 0`。
        where: karmada
        risk: change
      - text: >-
          Try it with `karmadactl interpret` on an object that has no status. If the script is one that Karmada bundles,
          upgrade, or replace it with your own ResourceInterpreterCustomization.
        zh: 用 `karmadactl interpret` 在没有 status 的对象上试运行。如果是 Karmada 内置的脚本，请升级，或用自己的 ResourceInterpreterCustomization 替换它。
        where: workstation
        risk: change
    ask:
      - karmada-interpreter-yaml
    references:
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
      - https://github.com/karmada-io/karmada/issues/3263
    examples:
      fires:
        - text: '<string>:4: attempt to index a non-table object(nil) with key ''replicas'''
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/vendor/github.com/yuin/gopher-lua/state.go
      misses:
        - text: 'luaScript: >'
          repo: karmada-io/karmada

  - id: karmada-lua-script-invalid
    title: A Lua interpreter script does not compile, or lacks its function
    zh_title: Lua 解释器脚本无法编译，或缺少对应的函数
    category: config
    match:
      - 'InterpreterOperation\(\w+\) Lua script error|(?:GetReplicas|ReviseReplica|Retain|AggregateStatus|ReflectStatus|InterpretHealth|GetDependencies|GetComponents) is not a function|not found function (?:GetReplicas|ReviseReplica|Retain|AggregateStatus|ReflectStatus|InterpretHealth|GetDependencies)'
      - all:
          - '<string>:\d+: attempt to call a non-function object'
          - {fact: {product: karmada}}
    cause: >-
      The script has a syntax error, does not define the function that its operation calls, or calls one that the sandbox
      lacks. In a folded YAML block (`>`) lines can be joined, so that a `--` comment swallows code.
    zh: Lua 脚本有语法错误、缺少对应的函数，或调用了沙箱中没有的函数。可用 `karmadactl interpret --check` 检查。
    fix:
      - text: 'Check the scripts, and write them as `luaScript: |`.'
        zh: '检查脚本，并使用 `luaScript: |` 的写法。'
        command: '{{karmadactl}} interpret -f <customization> --check'
        where: workstation
        risk: none
      - text: Use the documented function names. Lua's `string` functions need v1.4.3, v1.5.1 or later.
        zh: 使用文档规定的函数名。Lua 的 `string` 函数需要 v1.4.3、v1.5.1 或更高版本。
        where: karmada
        risk: change
    ask:
      - karmada-interpreter-yaml
    references:
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
      - https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG/CHANGELOG-1.5.md
    examples:
      fires:
        - text: 'GetReplicas is not a function: nil'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/customized/declarative/luavm/lua.go
      misses:
        - text: function GetReplicas(obj)
          repo: karmada-io/karmada

  - id: karmada-interpreter-conflict
    title: Two customizations define the same operation for one kind
    zh_title: 两个自定义解释器为同一类型定义了相同的操作
    category: config
    confidence: certain
    match:
      - 'conflicting with InterpreterOperation\((?P<operation>\w+)\) of existing ResourceInterpreterCustomization\((?P<other>[^)]+)\)'
    cause: '{{other}} already defines {{operation}} for this API version and kind, and only one customization may.'
    zh: '{{other}} 已为该类型定义了 {{operation}}，请把脚本合并到同一个 ResourceInterpreterCustomization 中。'
    fix:
      - text: Merge the script into the existing one.
        zh: 把脚本合并到已有的那个对象中。
        command: '{{kubectl_karmada}} edit resourceinterpretercustomization {{other}}'
        risk: change
    references:
      - https://github.com/karmada-io/karmada/blob/master/pkg/webhook/resourceinterpretercustomization/helper.go
    examples:
      fires:
        - text: conflicting with InterpreterOperation(Retain) of existing ResourceInterpreterCustomization(web)
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/webhook/resourceinterpretercustomization/helper.go
      misses:
        - text: resourceinterpretercustomization.config.karmada.io/web created
          repo: karmada-io/karmada

  - id: karmada-interpreter-webhook-unreachable
    title: The resource interpreter webhook cannot be reached
    zh_title: 无法访问资源解释器 webhook
    category: webhook
    match:
      - 'failed calling webhook "[\w.-]+/[\w.-]+".*(?:no such host|refused|x509|deadline exceeded|timeout\b[^=]|could not get REST client|not found)'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-foreign-webhook-on-control-plane
    cause: >-
      karmada-controller-manager, or karmada-agent in pull mode, calls the interpreter webhook itself, and cannot reach
      or trust the address in the ResourceInterpreterWebhookConfiguration. Resources of that kind are not propagated meanwhile.
    zh: karmada-controller-manager 或 karmada-agent 无法访问解释器 webhook。请检查 `clientConfig` 的地址和 `caBundle`。
    fix:
      - text: Check `clientConfig`, and that the webhook's server runs.
        zh: 检查 `clientConfig`，并确认 webhook 的服务端在运行。
        command: '{{kubectl_karmada}} get resourceinterpreterwebhookconfigurations -o yaml'
        risk: none
      - text: >-
          Use a `url` that the controller and every agent can reach, with the CA of its certificate in `caBundle`. A `service`
          reference is looked up on karmada-apiserver first, and in older releases only there.
        zh: 使用控制器和所有 agent 都能访问的 `url`，并把其证书的 CA 写入 `caBundle`。`service` 引用会先在 karmada-apiserver 上查找，旧版本只在那里查找。
        where: karmada
        risk: change
    ask:
      - karmada-interpreter-yaml
      - logs:karmada-controller-manager
    references:
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
      - https://github.com/karmada-io/karmada/issues/5958
      - https://github.com/karmada-io/karmada/pull/1001
    examples:
      fires:
        - text: 'Failed calling webhook examples/workloads.example.com: failed calling webhook "examples/workloads.example.com": failed to call webhook: Post "https://karmada-interpreter-webhook-example.karmada-system.svc:443/interpreter-workload?timeout=3s": dial tcp: lookup karmada-interpreter-webhook-example.karmada-system.svc on 10.96.0.10:53: no such host'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/pull/1001
      misses:
        - text: 'failed calling webhook "work.karmada.io": failed to call webhook: context deadline exceeded'
          repo: karmada-io/karmada

  - id: karmada-interpreter-webhook-bad-response
    title: The interpreter webhook's response is incomplete
    zh_title: 解释器 webhook 的响应不完整
    category: webhook
    match:
      - 'webhook returned (?:nill?|empty|invalid) response\.(?:replicas|rawStatus|healthy|patch)|get nil response from webhook call|webhook require response\.status|webhook call failed, get status code|webhook does not accept known ResourceInterpreterContext'
      - 'failed calling webhook "[\w.-]+/[\w.-]+": received invalid webhook response'
    needs:
      - {fact: {product: karmada}}
    explains:
      - webhook-unreachable
      - karmada-foreign-webhook-on-control-plane
    cause: >-
      The interpreter webhook is registered for an operation that it does not answer properly: it failed, or left out the
      field that the operation needs.
    zh: 解释器 webhook 没有正确响应所注册的操作，或缺少必需字段。
    fix:
      - text: >-
          List under `operations` only what the server implements, and `v1alpha1` under `interpreterContextVersions`.
        zh: '`operations` 中只列出服务端已实现的操作，`interpreterContextVersions` 中写 `v1alpha1`。'
        where: karmada
        risk: change
      - text: >-
          Have it return the request's `uid`, `successful: true` and the operation's field: `replicas`, `healthy`, `rawStatus`,
          or `patch` with `patchType: JSONPatch`.
        zh: '让它返回请求的 `uid`、`successful: true` 以及该操作所需的字段：`replicas`、`healthy`、`rawStatus`，或 `patch` 加 `patchType: JSONPatch`。'
        where: host
        risk: change
    ask:
      - karmada-interpreter-yaml
    references:
      - https://karmada.io/docs/userguide/globalview/customizing-resource-interpreter
      - https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/customized/webhook/request/resourceinterpretercontext.go
    examples:
      fires:
        - text: 'received invalid webhook response: webhook returned nil response.replicas'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/customized/webhook/request/resourceinterpretercontext.go
        - text: 'failed calling webhook "examples/workloads.example.com": received invalid webhook response: webhook response was absent'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/resourceinterpreter/customized/webhook/customized.go
      misses:
        - text: 'received invalid webhook response: expected response.uid="1", got ""'
          repo: karmada-io/karmada

  - id: karmada-interpreter-webhook-certificate-name
    title: The interpreter webhook's certificate does not cover its address
    zh_title: 解释器 webhook 的证书不包含其访问地址
    category: certificate
    match:
      - all:
          - 'tls: bad certificate'
          - says: 'interpreter'
      - 'failed calling webhook "[\w.-]+/[\w.-]+".*x509: (?:certificate is valid for|cannot validate certificate for)'
    needs:
      - {fact: {product: karmada}}
    explains:
      - karmada-interpreter-webhook-unreachable
      - tls-certificate-rejected-by-peer
    cause: >-
      karmada-controller-manager rejects the webhook's serving certificate. A copy of karmada-webhook's certificate is
      valid only for names in Karmada's own namespace, so it fails in another namespace or at an IP address. A wrong
      `caBundle` gives the same `bad certificate`.
    zh: '解释器 webhook 的证书不包含其访问地址（例如复制了 karmada-system 中的证书）。请按实际的 Service 名重新签发，并核对 `caBundle`。'
    fix:
      - text: >-
          Issue a certificate with the host of `clientConfig.url`, such as `<service>.<namespace>.svc`, in its SANs,
          and put its CA in `caBundle`.
        zh: 签发 SAN 中包含 `clientConfig.url` 主机名（例如 `<service>.<namespace>.svc`）的证书，并把它的 CA 写入 `caBundle`。
        where: host
        risk: change
    ask:
      - logs:karmada-controller-manager
      - karmada-interpreter-yaml
    references:
      - https://github.com/karmada-io/karmada/issues/4478
      - https://github.com/karmada-io/karmada/pull/4484
    examples:
      fires:
        - text: 'I deployed the customresourceinterpreter example in my own namespace, but it runs with: `remote error: tls: bad certificate`.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/issues/4478
      misses:
        - text: 'remote error: tls: bad certificate'
          repo: karmada-io/karmada

  - id: karmada-lua-function-withdrawn
    title: Karmada's Lua sandbox refuses the string function
    zh_title: Karmada 的 Lua 沙箱禁用了该字符串函数
    category: config
    match:
      - 'The Lua function string\.\w+ is not supported by Karmada|exceeds the maximum allowed input string length \d+ in Karmada'
    cause: >-
      From v1.13, interpreter scripts may not call `string.gsub`, `string.rep` or `string.dump`, or pass a string of
      over 1,000,000 characters. A script that worked before the upgrade now fails.
    zh: '从 v1.13 起，解释器脚本不能再使用 `string.gsub`、`string.rep`、`string.dump`，字符串长度也不能超过 100 万。请改用 `string.find`、`string.sub` 等。'
    fix:
      - text: >-
          Rewrite the script with `string.find`, `string.match` and `string.sub`, or move the logic to an interpreter
          webhook.
        zh: 改用 `string.find`、`string.match` 和 `string.sub` 重写脚本，或把逻辑移到解释器 webhook 中。
        where: karmada
        risk: change
    references:
      - https://github.com/karmada-io/karmada/pull/6087
      - https://github.com/karmada-io/karmada/blob/master/pkg/util/lifted/lua/string_safe.go
    examples:
      fires:
        - text: 'The Lua function string.gsub is not supported by Karmada. If you believe this function is essential for your use case, please submit an issue to let us know why you need it.'
          repo: karmada-io/karmada
          source: https://github.com/karmada-io/karmada/blob/master/pkg/util/lifted/lua/string_safe.go
      misses:
        - text: 'My script calls string.len.'
          repo: karmada-io/karmada
