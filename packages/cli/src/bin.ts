#!/usr/bin/env node
// The compile cache, which Node has from version 22, serves only the code that is loaded after this line.
process.getBuiltinModule('node:module').enableCompileCache?.();

const args = process.argv.slice(2);
try {
  // A host waits for its server at every start, and a shell prompt may call status: these skip the argument parser.
  switch (args.join(' ')) {
    case 'mcp agy':
      await (await import('@dsh-gangway/mcp-server')).serveAgy();
      break;
    case 'mcp dsh':
      await (await import('@dsh-gangway/orchestrator')).serveOrchestrator();
      break;
    case 'status': {
      const { beforeCommand, afterCommand } = await import('./upkeep.ts');
      await beforeCommand();
      (await import('./terminal/output.ts')).guardOutput();
      (await import('./commands/status.ts')).status({});
      await afterCommand();
      break;
    }
    default:
      await (await import('./main.ts')).main(args);
  }
} catch (error) {
  await (await import('./main.ts')).reportFailure(error, args);
}
