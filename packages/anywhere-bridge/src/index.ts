/** The plugin's entry. DSH waits for this file when it boots, so the bridge itself is loaded afterwards. */
import { safeApply, withService } from '@dsh-gangway/dsh-compat';

export const name = 'gangway-anywhere-bridge';

// Only a profile with a page has workspaces. In any other, such as headless, nothing more is loaded.
export const apply = safeApply((dsh, config) => {
  withService(dsh, 'bridge', 'workspaceRegistry', async (_, scoped) => {
    const { startWithFacade } = await import('./start.ts');
    startWithFacade(scoped, config);
  });
});
