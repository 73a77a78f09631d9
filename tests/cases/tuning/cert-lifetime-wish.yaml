source: https://github.com/karmada-io/karmada/issues/2985
repo: karmada-io/karmada
kind: feature
title: How long the certificates last
messages:
- role: reporter
  body: |
    Certificates made by kubectl-karmada expire after 1 year

    ``` golang
    func (i *CommandInitOption) genCerts() error {
        notAfter := time.Now().Add(cert.Duration365d).UTC()
            ......
    }
    ```

    while those from deploy-karmada.sh last 10 years

    ```  shell
    function util::create_signing_certkey {
        ......
        ${OPENSSL_BIN} req -x509 -sha256 -new -nodes -days 3650 -newkey rsa:2048 -keyout "${dest_dir}/${id}.key" -out "${dest_dir}/${id}.crt" -subj "/CN=${cn}/"
        ......
    }
    ```

    I would like 10 years for both
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A wish for a longer default; nothing has expired.
