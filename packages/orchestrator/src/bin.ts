#!/usr/bin/env node
// Absent before Node 22. It must be switched on before the code that it is to cache is loaded.
process.getBuiltinModule('node:module').enableCompileCache?.();

const { serveOrchestrator } = await import('./index.ts');
await serveOrchestrator();
