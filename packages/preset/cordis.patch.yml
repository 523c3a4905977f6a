- insert:
    - id: gangway-preset
      name: "@dsh-gangway/preset"
