/** A wrong id, an unknown module or a throw in a browser half replaces DSH's whole page with an error. */
import { evaluatePage } from '../probes/page.ts';
import { fileOf } from '../release.ts';
import { eachPackage } from '../rule.ts';

/** What the page of every DSH version offers. */
const PROVIDED = ['react', 'react/jsx-runtime'];

export const browserHalf = eachPackage(function* (packed) {
  const { exports, dsh } = packed.manifest;
  const script = fileOf(packed, exports?.['./client']);
  if (Boolean(dsh?.client) !== (script !== undefined))
    yield [
      'It has only one of "dsh.client" and a "./client" export, so DSH loads no browser half.',
      'Give its package.json both, or neither.',
    ];
  if (script === undefined) return;

  const { ids, required, errors } = evaluatePage(script);
  if (ids.length !== 1 || ids[0] !== packed.name)
    yield [
      `Its browser half registers as ${JSON.stringify(ids)}, not under exactly the package's name.`,
      `Pass "${packed.name}" to browserHalf() in tsup.config.ts.`,
    ];
  // A module that only a component asks for is not seen while the script loads.
  const named = [...script.matchAll(/\brequire\(["']([^"']+)["']\)/g)].map(([, name = '']) => name);
  for (const name of new Set([...required, ...named]).difference(new Set(PROVIDED)))
    yield [
      `Its browser half requires ${name}, which not every DSH provides.`,
      `Bundle it or do without: only ${PROVIDED.join(' and ')} may stay outside.`,
    ];
  for (const error of errors) yield [`Its browser half failed to start: ${error}`, 'Mend its apply().'];
});
