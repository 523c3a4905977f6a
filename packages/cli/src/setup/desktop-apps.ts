/** Three desktop apps are built on DSH, and they differ in whether a task can be handed to them. */
import { existsSync } from 'node:fs';
import { desktopHome, findProfiles } from './machine.ts';

const LOGIN = 'If it asks for a login, use "gangway login".';

export const DESKTOP_APPS = {
  "DeepSeek's Desktop":
    'cannot be delegated to, since it tells no other program its port or login. Run "dsh web" beside it.',
  "dataelement's DSH Desktop": `can be delegated to: give its address to "gangway setup --host", or on Windows use --desktop-auto. ${LOGIN}`,
  "anywhere-labs' DSH Desktop": `can be delegated to: set dsh-desktop.port in its settings, and give that address to "gangway setup --host". ${LOGIN}`,
};

/** Two of them use the same profile, so their files do not tell which one it is. */
export const hasDesktopApp = (env: NodeJS.ProcessEnv) =>
  existsSync(desktopHome(env)) || findProfiles(env).some(({ name }) => name === 'desktop');
