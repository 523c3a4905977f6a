- insert:
    - id: gangway-indicator
      name: "@dsh-gangway/indicator"
