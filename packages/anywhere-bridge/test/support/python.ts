import { spawnSync } from 'node:child_process';

const CANONICAL = `
import json, sys
for line in sys.stdin.buffer:
    text = json.dumps(json.loads(line), sort_keys=True, separators=(',', ':'), ensure_ascii=False)
    sys.stdout.buffer.write(text.encode() + b'\\n')
`;

export const hasPython = spawnSync('python3', ['--version']).status === 0;

/** What Python makes of each value after reading it off the wire. Like the Connector, it fails on a lone surrogate. */
export function pythonCanonical(values) {
  const input = values.map((value) => `${JSON.stringify(value)}\n`).join('');
  const { status, stdout, stderr } = spawnSync('python3', ['-c', CANONICAL], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(stderr);
  return stdout.split('\n').slice(0, -1);
}
