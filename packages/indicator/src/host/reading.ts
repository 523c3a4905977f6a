/** The operations that change nothing. It is the person who looks, so every project's runs can be read. */
import { hash } from 'node:crypto';
import { answerOf, type Caller } from '@dsh-gangway/delegation/contract';
import { readablePatch } from '@dsh-gangway/dsh-binding/words';
import * as v from 'valibot';
import { asRefused, check, filesOf, type Handlers, type Host, runId } from './operation.ts';
import { projectOf } from './projects.ts';
import { readSession } from './session.ts';
import { unusedProject, viewFor } from './view.ts';

const LISTED_RUNS = 20;
const DIFF_BYTES = 1024 * 1024;
const CHECK_LENGTH = 4000;

export function readingOperations({
  dsh,
  backend,
  home,
}: Host): Handlers<'runs' | 'held' | 'run' | 'text' | 'changes' | 'diff' | 'quota'> {
  const person: Caller = { cwd: home };
  return {
    async runs(input) {
      const { sessionId, project } = check(input, { sessionId: v.string(), project: v.string() });
      const sessionDir = readSession(dsh, sessionId).cwd;
      const around = await backend.query('runs', { cwd: project, limit: Infinity }, person);
      const dirs = [...new Set(around.map(({ cwd }) => cwd))];
      const own = new Set(dirs.filter((dir) => projectOf(dir, sessionDir) === project));
      return around
        .filter(({ cwd }) => own.has(cwd))
        .filter(({ heldFiles }, index) => index < LISTED_RUNS || heldFiles > 0);
    },
    async held(input) {
      const session = readSession(dsh, check(input, { sessionId: v.string() }).sessionId);
      const held = await backend.query('runs', { limit: 0 }, person);
      const paths = [...new Set(held.map(({ cwd }) => projectOf(cwd, session.cwd)))];
      return viewFor(paths.map(unusedProject), session).projects.filter(({ path }) => paths.includes(path));
    },
    async run(input) {
      const run = await backend.query('show', check(input, { runId }), person);
      const { listed, count } = filesOf(run.changes);
      const states = new Map([
        ...run.undone.map((path) => [path, 'undone'] as const),
        ...Object.entries(run.unapplied),
      ]);
      return {
        failure: run.failure,
        warnings: run.warnings,
        check: run.check && { ...run.check, output: run.check.output.slice(-CHECK_LENGTH) },
        hasAnswer: answerOf(run).trim() !== '',
        files: { count, listed: listed.map((file) => ({ ...file, state: states.get(file.path) })) },
      };
    },
    async text(input) {
      const { which, ...meant } = check(input, { runId, which: v.picklist(['prompt', 'answer']) });
      const run = await backend.query('show', meant, person);
      return (which === 'prompt' ? run.prompt : answerOf(run)).trim();
    },
    async changes(input) {
      const { changes, patch } = await backend.query(
        'diff',
        { ...check(input, { runId }), maxBytes: DIFF_BYTES },
        person,
      );
      // Who wrote each file is settled only when the run ends.
      const files = filesOf(changes.map((change) => ({ ...change, by: '' })));
      return { files, version: hash('sha256', JSON.stringify(changes) + patch, 'base64url') };
    },
    async diff(input) {
      const request = { ...check(input, { runId, path: v.string() }), maxBytes: DIFF_BYTES };
      return readablePatch(await backend.query('diff', request, person));
    },
    async quota(input) {
      if (!check(input, { probe: v.boolean() }).probe) return backend.query('lastQuota', {}, person).catch(asRefused);
      return backend.query('quota', { withModels: false }, person).then(({ ok, quota, isBilled, blocks, notes }) => {
        if (!ok) throw new Error(notes.join(' '));
        return { quota, isBilled, blocks };
      }, asRefused);
    },
  };
}
