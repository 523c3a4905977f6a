- insert:
    - id: gangway-anywhere
      name: "@dsh-gangway/anywhere-bridge"
