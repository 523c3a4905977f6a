/** Decides whether, and how, agy may run. It is asked again after every wait, since all of it can change. */
import { findRoot } from '@dsh-gangway/checkpoint';
import type { Launch } from '@dsh-gangway/agy-runner';
import { resolveModel } from '@dsh-gangway/quota-client';
import type { Config } from '@dsh-gangway/store';
import { lastModels } from '../agy/catalog.ts';
import { type ReadyAgy, readyAgy } from '../agy/ready.ts';
import type { Caller } from '../contract/backend.ts';
import type { Mode } from '../contract/results.ts';
import { dirsOf } from '../history/review.ts';
import { askToTrust, editRight, editsForbidden, isTrusted, permissionFor, untrustedMessage } from '../permission.ts';
import { Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { findProjectCode, readerAgent } from './read-only.ts';
import type { Settings } from './task.ts';

export interface Admission {
  readonly ready: ReadyAgy;
  readonly mode: Mode;
  readonly launch: Launch;
  /** A person agreed to the edits for this run. */
  readonly agreed: boolean;
  readonly warnings: readonly string[];
}

interface Request extends Settings {
  readonly check?: string;
  readonly earlierDirs?: readonly string[];
}

/** With `earlier`, the mode stays as it was settled and nobody is asked. Throws a refusal. */
export async function admit(
  services: Services,
  request: Request,
  caller: Caller,
  signal?: AbortSignal,
  earlier?: Admission,
): Promise<Admission> {
  const dirs = dirsOf(request);
  const permission = await permissionFor(caller, [...dirs, ...(request.earlierDirs ?? [])]);
  const workspace = permission.workspace ?? request.cwd;
  const config = await services.config();
  const right = earlier?.agreed && permission.edits === 'trusted' ? 'granted' : editRight(permission, config, dirs);
  const asker = earlier ? { cwd: caller.cwd } : caller;
  const asked = earlier?.mode ?? (request.check === undefined ? request.mode : 'accept-edits');
  const canEdit = right === 'granted' || (right === 'untrusted' && asker.ask !== undefined);
  const mode = asked === 'auto' ? (canEdit ? 'accept-edits' : 'plan') : asked;

  if (mode === 'plan') await refuseProjectCode(config, dirs);
  else if (right === 'forbidden')
    throw editsForbidden(request.check === undefined ? 'An editing run' : 'An editing run with a check');
  else if (request.strayCwd)
    throw new Refusal(
      'BAD_ARGS',
      `An editing run would default to ${request.cwd}; give the project's directory as cwd.`,
    );

  const ready = await readyAgy(services, asker, signal);
  const agreed = mode === 'accept-edits' && right === 'untrusted';
  if (agreed) await askToTrust(services, asker, workspace, signal);

  const reason = right === 'untrusted' ? untrustedMessage(workspace) : 'This session is read-only or planning.';
  const warnings = asked === 'auto' && mode === 'plan' ? [`agy ran read-only and could change nothing. ${reason}`] : [];
  const admission = {
    ready,
    mode,
    launch: launchFor(services, ready, request, mode),
    agreed: agreed || Boolean(earlier?.agreed),
    warnings,
  };
  // A person may have taken minutes to answer.
  const waited = !earlier && (agreed || config.signIn !== ready.config.signIn);
  return waited ? { ...(await admit(services, request, caller, signal, admission)), warnings } : admission;
}

async function refuseProjectCode(config: Config, dirs: readonly string[]): Promise<void> {
  for (const dir of dirs.filter((each) => !isTrusted(config, each))) {
    const file = findProjectCode(dir, await findRoot(dir));
    if (file) {
      throw new Refusal(
        'NOT_PERMITTED',
        `${file} could override the rules that keep a plan run read-only; read it, then add ${dir} to trustedWorkspaces.`,
      );
    }
  }
}

function launchFor(services: Services, { agy, env, config }: ReadyAgy, settings: Settings, mode: Mode): Launch {
  const { cwd, addDirs, schema } = settings;
  const known = (settings.effort ?? config.effort) === undefined ? [] : lastModels(services)?.models;
  return {
    agy,
    env,
    cwd,
    addDirs,
    schema,
    sandbox: config.sandbox,
    ...resolveModel(settings, config, known),
    access: mode === 'plan' ? 'read-only' : 'edit',
    agent: mode === 'plan' ? readerAgent(services.home, agy, dirsOf(settings), schema !== undefined) : undefined,
  };
}
