import { Transform } from 'node:stream';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

/** The SDK copies its whole buffer for each chunk, which is quadratic in a long message, so it gets whole lines. */
export function stdioTransport(): StdioServerTransport {
  let held: Buffer[] = [];
  let heldBytes = 0;
  const wholeLines = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      held.push(chunk);
      heldBytes += chunk.length;
      if (chunk.includes('\n') || heldBytes > MAX_MESSAGE_BYTES) {
        this.push(Buffer.concat(held));
        held = [];
        heldBytes = 0;
      }
      done();
    },
  });
  return new StdioServerTransport(process.stdin.pipe(wholeLines), process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES });
}
