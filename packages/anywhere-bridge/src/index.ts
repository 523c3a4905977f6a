/** The plugin's entry. DSH waits for this file when it boots, so all else is loaded afterwards. */
import { safeApply, withService } from '@dsh-gangway/dsh-compat';

export const name = 'gangway-anywhere-bridge';

// Only a profile with a page has workspaces. In any other, such as headless, nothing more is loaded.
export const apply = safeApply((dsh) => {
  withService(dsh, 'bridge', 'workspaceRegistry', async (_, scoped) => {
    const { start } = await import('./start.ts');
    await start(scoped);
  });
});
