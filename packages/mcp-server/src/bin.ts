#!/usr/bin/env node
// The compile cache, which Node has from version 22, serves only the code that is loaded after this line.
process.getBuiltinModule('node:module').enableCompileCache?.();
const { serveAgy } = await import('./index.ts');
await serveAgy();
