- insert:
    - id: gangway-provider
      name: "@dsh-gangway/provider-adapter"
