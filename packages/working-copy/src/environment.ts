import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Translate } from './translate.ts';

/** They name what belongs to the user and not to the project, even where it lies inside the project. */
const USERS_OWN = /^(HOME|USERPROFILE|(LOCAL)?APPDATA|TMPDIR|TE?MP|XDG_.*|GANGWAY_.*|.*(CREDENTIALS|_CERT|_CA_).*)$/i;
/** Git sets these for its hooks. They would lead to the user's repository from any directory. */
const GIT_LOCATION = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|(ALTERNATE_)?OBJECT_DIRECTOR(Y|IES))$/i;

/** By the lockfile that shows their use: installers that would hard-link files which the project also links to. */
const WITHOUT_HARD_LINKS = {
  'pnpm-lock.yaml': {
    npm_config_package_import_method: 'clone-or-copy',
    pnpm_config_package_import_method: 'clone-or-copy',
  },
  'uv.lock': { UV_LINK_MODE: 'copy' },
};

export function environmentForCopy(env: NodeJS.ProcessEnv, root: string, toCopy: Translate): NodeJS.ProcessEnv {
  const translated = Object.entries(env)
    .filter(([name]) => !GIT_LOCATION.test(name))
    .map(([name, value]) => [name, value === undefined || USERS_OWN.test(name) ? value : toCopy(value)]);
  const added = Object.entries(WITHOUT_HARD_LINKS)
    .filter(([lockfile]) => existsSync(join(root, lockfile)))
    .flatMap(([, variables]) => Object.entries(variables));
  return Object.fromEntries([...translated, ...added]);
}
