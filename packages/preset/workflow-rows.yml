# DSH renamed its workflow engine, and one row that cannot be imported fails a whole preset.
# A disabled row is never imported, so each of these is enabled only on a DSH that has its package.
- id: workflow-worker-thread
  name: "@deepseek-ai/dsh-workflow-worker-thread"
  disabled: !!js >-
    ((has) => !has('@deepseek-ai/dsh-workflow-worker-thread') || has('@deepseek-ai/dsh-workflow-ptc'))((name) => {
    try { return Boolean(process.getBuiltinModule('node:module').createRequire(ctx.root.baseUrl).resolve(name)) }
    catch { return false } })
  config:
    provider: spawn

- id: workflow-ptc
  name: "@deepseek-ai/dsh-workflow-ptc"
  disabled: !!js >-
    ((has) => !has('@deepseek-ai/dsh-workflow-ptc'))((name) => {
    try { return Boolean(process.getBuiltinModule('node:module').createRequire(ctx.root.baseUrl).resolve(name)) }
    catch { return false } })
  config:
    provider: spawn
