packages: [packages/*, tools/*]
# Otherwise `node` is a shell wrapper, and killing its pid leaves the real Node alive.
preferSymlinkedExecutables: true
updateNotifier: false
strictDepBuilds: true
allowBuilds:
  "@anthropic-ai/claude-code": false
  "@deepseek-ai/dsh-subprocess-local": true
  "@google/genai": false
  "@modelcontextprotocol/inspector": false
  esbuild: false
  koffi: false
  node-pty: false
  nx: false
  protobufjs: false
catalog:
  "@modelcontextprotocol/sdk": ^1.32.3
  "@types/react": ^18.3.0
  "@types/ws": ^8.18.0
  # 15 needs Node 22.
  commander: ^14.0.0
  ws: ^8.18.0
  yaml: ^2.9.1
  zod: ^4.6.7
# DSH 0.1.0-rc.8 dies at boot with the newer Cordis packages that its ranges admit.
overrides:
  "@deepseek-ai/cordis": 4.0.1
  "@deepseek-ai/cosmokit": 1.8.2
  "@deepseek-ai/schemastery": 3.18.1
  "@deepseek-ai/cordis-plugin-group": 1.0.1
  "@deepseek-ai/cordis-plugin-hmr": 1.0.16
  "@deepseek-ai/cordis-plugin-include": 1.0.6
  "@deepseek-ai/cordis-plugin-loader": 1.0.2
  "@deepseek-ai/cordis-plugin-timer": 1.1.3
