import { modelName } from '@dsh-gangway/dsh-host';
import { keyValueLine, oneLine } from '@dsh-gangway/text';
import type { Context } from '../context.ts';
import { asRefusal } from '../refusal.ts';
import { servedProfiles } from '../task/routing.ts';
import { rowsThatFit } from './rows.ts';

export async function hostStatus(context: Context): Promise<string> {
  const { address } = context.settings;
  try {
    const { host, origin } = await context.connect();
    const [catalog, presets] = await Promise.all([host.catalog(), host.presets()]);
    const head = keyValueLine({
      availability: 'connected',
      origin,
      source: address.source,
      protocol: host.dialect,
      defaultModel: catalog.default && modelName(catalog.default),
      profiles: servedProfiles(catalog).join(','),
    });
    const presetNames = presets.map(
      ({ id, isDefault, broken }) => id + (broken ? ' (broken)' : isDefault ? ' (default)' : ''),
    );
    const failures = catalog.failures.map(({ id, message }) => `provider ${id} failed: ${oneLine(message, 200)}`);
    const models = catalog.groups.flatMap((group) =>
      group.models.map(({ id, reasoning }) =>
        keyValueLine({ model: `${group.id}/${id}`, efforts: reasoning?.efforts.map((effort) => effort.id).join(',') }),
      ),
    );
    const rows = [`presets: ${presetNames.join(', ')}`, ...failures, ...models];
    const shown = rowsThatFit(rows);
    return [head, ...shown, ...(shown.length < rows.length ? [`and ${rows.length - shown.length} more`] : [])].join(
      '\n',
    );
  } catch (error) {
    const { code, message } = asRefusal(error);
    const cause = code === 'host_unreachable' ? undefined : code;
    return `${keyValueLine({ availability: 'host_unreachable', cause, ...address })}\n${message}`;
  }
}
