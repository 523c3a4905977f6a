/** What a host must survive. Sizes are in MB. */
import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import type { Misbehaviour } from '../actions.ts';
import { appendLog } from '../state.ts';
import { home } from './context.ts';
import { exit, send, warn } from './output.ts';
import { stepLine, type Turn } from './steps.ts';

const MB = 1024 * 1024;
const BLOCK = 64 * 1024;

export async function misbehave(turn: Turn, action: Misbehaviour): Promise<void> {
  if ('crash' in action) await exit(action.crash);
  else if ('leaveChild' in action) await leaveChild(action);
  else if ('stdout' in action) process.stdout.write(action.stdout);
  else if ('stderr' in action) warn(action.stderr);
  else if ('longLine' in action) await longLine(turn, action.longLine);
  else if ('floodEvents' in action) {
    await pour(turn, process.stdout, action.floodEvents, (action.of === 'text' ? textBlocks : toolBlocks)(turn));
  } else if ('floodStderr' in action) {
    const block = `${'debug: waiting for a background task'.padEnd(127, '.')}\n`.repeat(BLOCK / 128);
    await pour(turn, process.stderr, action.floodStderr, () => block);
  } else throw new Error(`The simulator knows no such action: ${JSON.stringify(action)}`);
}

async function pour(turn: Turn, stream: NodeJS.WriteStream, megabytes: number, next: () => string): Promise<void> {
  for (let sent = 0; sent < megabytes * MB && !turn.signal.aborted; ) {
    const block = next();
    sent += Buffer.byteLength(block);
    await send(stream, block);
  }
}

function readStep(state: string, output?: string): object {
  const tool_info = { name: 'read_file', parameters: { Path: '/simulated/notes.txt' }, output };
  return { state, step_type: 'tool', tool_name: 'read_file', tool_info };
}

function toolBlocks(turn: Turn): () => string {
  const { session } = turn;
  const pair =
    stepLine(session, -1, readStep('ACTIVE')) + stepLine(session, -1, readStep('DONE', '配额 ok '.repeat(40)));
  const parts = pair.split('"step_index":-1');
  turn.answered = false;
  return () => {
    let block = '';
    while (block.length < BLOCK) block += parts.join(`"step_index":${session.conversation.nextStep++}`);
    return block;
  };
}

/** The text is part of the answer, so this flood cannot be bounded. */
function textBlocks(turn: Turn): () => string {
  const text_delta = 'All work and no play. ';
  const index = turn.session.conversation.nextStep++;
  const line = stepLine(turn.session, index, { state: 'ACTIVE', step_type: 'agent_response', text_delta });
  const count = Math.ceil(BLOCK / line.length);
  const [block, words] = [line.repeat(count), text_delta.repeat(count)];
  turn.answered = false;
  return () => {
    turn.response += words;
    return block;
  };
}

/** Queued at once, so that no result can land inside it. Every piece is the same buffer. */
async function longLine(turn: Turn, megabytes: number): Promise<void> {
  const line = stepLine(turn.session, turn.session.conversation.nextStep++, readStep('DONE', '@@'));
  const [before = '', after = ''] = line.split('@@');
  const block = Buffer.alloc(BLOCK, 'x');
  turn.answered = false;
  process.stdout.write(before);
  for (let sent = 0; sent < megabytes * MB; sent += BLOCK) process.stdout.write(block);
  await send(process.stdout, after);
}

/** The child ends by itself after two minutes. It prints its pid once its signals are set up. */
async function leaveChild(action: Extract<Misbehaviour, { leaveChild: string }>): Promise<void> {
  const { leaveChild: kind, ignoreSigterm, clearEnv } = action;
  const stay = kind === 'daemon' ? 'sleep 120 3>&- & echo $! >&3' : 'echo $$ >&3; exec sleep 120 3>&-';
  const pipes = kind === 'stdout' ? 'inherit' : 'ignore';
  const child = spawn('/bin/sh', ['-c', `${ignoreSigterm ? "trap '' TERM INT; " : ''}${stay}`], {
    detached: kind === 'session' || kind === 'daemon',
    stdio: ['ignore', pipes, pipes, 'pipe'],
    env: clearEnv ? { PATH: process.env.PATH } : process.env,
  });
  const pid = Number(await text(child.stdio[3] as NodeJS.ReadableStream));
  appendLog(home, 'children', { pid, parentPid: process.pid, kind });
}
