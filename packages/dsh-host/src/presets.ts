import type { Preset } from './shapes.ts';

/** Later versions call the preset `code` by the name `ptc`. */
const OTHER_NAMES = new Map([
  ['code', 'ptc'],
  ['ptc', 'code'],
]);

/** The preset with this id, under whichever name this DSH has for it. */
export function findPreset(presets: readonly Preset[], id: string): Preset | undefined {
  return presets.find((it) => it.id === id) ?? presets.find((it) => it.id === OTHER_NAMES.get(id));
}
