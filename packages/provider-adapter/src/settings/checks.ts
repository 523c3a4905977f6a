/** Tries what is on the page, saved or not. */
import { lastModels, listModels, type ReadyAgy, type Services } from '@dsh-gangway/agy-access';
import { decideSignIn } from '@dsh-gangway/agy-runner';
import { type Model, readModels } from '@dsh-gangway/quota-client';
import { ConfigError, checkConfig, expandHome } from '@dsh-gangway/store';
import { findModel } from '../catalog.ts';
import { addedItems, applyEdits } from './edits.ts';
import { findUsableAgy } from './overview.ts';
import type { Edits, FieldProblems, Verification } from './wire.ts';

/** Windows has names such as `ProgramFiles(x86)`, so this refuses only what cannot be meant as one name. */
const NOT_ONE_VARIABLE = /[\s,;=*$%"'，；]/;
const NOT_ONE_MODEL = /[\s,，]/;

/** By the store's rules, which config.yaml has to pass too. */
export function checkValues(edits: Edits): FieldProblems {
  const problems = Object.entries(applyEdits(edits, {})).flatMap(([key, value]) => {
    try {
      checkConfig({ [key]: value });
      return [];
    } catch (error) {
      if (error instanceof ConfigError) return [[key, error.problem]];
      throw error;
    }
  });
  return Object.fromEntries(problems);
}

/**
 * Checks only the names that the user has just added. config.yaml may hold any, since agy also takes the label of a
 * model, and models that it does not list.
 */
export async function checkNames(services: Services, edits: Edits): Promise<FieldProblems> {
  const known = lastModels(services)?.models ?? [];
  const isNew = [edits.model, edits.fallbackModels].flatMap(addedItems).some((name) => !findModel(known, name));
  const { models = known } = isNew ? await askForModels(services, edits) : {};
  const isUnknown = (name: string) => (models.length > 0 ? !findModel(models, name) : NOT_ONE_MODEL.test(name));
  const [model, fallback] = [edits.model, edits.fallbackModels].map((edit) => addedItems(edit).find(isUnknown));
  const variable = addedItems(edits.passEnv).find((name) => NOT_ONE_VARIABLE.test(name));
  return {
    ...(model && { model: { reason: 'unknown-model', value: model } }),
    ...(fallback && { fallbackModels: { reason: 'unknown-model', value: fallback } }),
    // What follows "=" may be a secret.
    ...(variable && { passEnv: { reason: 'bad-variable', value: variable.replace(/=.+/, '=…') } }),
  };
}

/** With the sign-in and the path that are on the page. `ready` is there if they work, and are the saved ones. */
export async function askForModels(
  services: Services,
  { signIn, agyPath }: Edits,
): Promise<{ verification: Verification; models?: readonly Model[]; ready?: ReadyAgy }> {
  const refused = (problems: FieldProblems) => ({ verification: { problems } });
  const problems = checkValues({ signIn, agyPath });
  if (Object.keys(problems).length > 0) return refused(problems);
  const typed = checkConfig(applyEdits({ signIn, agyPath }, {}));
  const config = {
    ...(await services.config()),
    ...(signIn && { signIn: typed.signIn }),
    ...(agyPath && { agyPath: typed.agyPath && expandHome(typed.agyPath, services.env) }),
  };
  const { installed, problem } = await findUsableAgy(services, config);
  if (problem || !installed) return refused({ agyPath: problem });
  const decision = decideSignIn(config.signIn, services.env);
  if (!decision.allowed) return refused({ signIn: { reason: config.signIn ? 'incomplete-sign-in' : 'no-sign-in' } });

  // The list on disk serves all of Gangway, so it is only ever that of the saved set-up.
  const isSaved = !signIn && !agyPath;
  const report = isSaved
    ? await listModels(services, installed, 0)
    : await readModels(installed.agy, { env: installed.env, signal: services.closing });
  if (!report.ok) return { verification: { failure: report.failure } };
  const listed = { count: report.value.length, provesSignIn: decision.hasPlanQuota, isSaved };
  return { verification: { listed }, models: report.value, ...(isSaved && { ready: { ...installed, ...decision } }) };
}
