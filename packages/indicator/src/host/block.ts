/** Loaded only for a light that would say "Ready", since the quota gate brings in the configuration. */
import { createServices, knownQuota, type ServiceOptions } from '@dsh-gangway/agy-access';
import type { View } from '../wire.ts';

/** Gives the block that would refuse a run now. A broken configuration is for a run or the panel to report. */
export function blockReader(options: ServiceOptions): () => Promise<View['block']> {
  const services = createServices(options);
  return () =>
    knownQuota(services).then(
      ({ blocks }) => blocks.find(({ stopsDefault }) => stopsDefault),
      () => undefined,
    );
}
