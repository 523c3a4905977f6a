/** The names under which plugins enter DSH. */
import { startHostHalf } from '../probes/host.ts';
import { evaluatePage } from '../probes/page.ts';
import { fileOf, type Packed } from '../release.ts';
import { flatten, parseRows, type Row } from '../rows.ts';
import { eachPackage, type Rule } from '../rule.ts';

function insertedRows(patch: string): Row[] {
  return flatten(parseRows(patch).flatMap(({ insert }) => insert ?? []));
}

export const bundlePatch = eachPackage(function* (packed) {
  const { bundle } = packed.manifest.dsh ?? {};
  if (!bundle) return;
  const patch = fileOf(packed, bundle.patch);
  if (patch === undefined) {
    yield [`Its bundle patch, ${bundle.patch}, is not in the tarball.`, 'Name one file, and list it under "files".'];
    return;
  }
  const rows = insertedRows(patch);
  if (!rows.some(({ name }) => name === packed.name))
    yield ['No row of its bundle patch names the package itself.', `Insert a row with the name "${packed.name}".`];
  for (const { id, name } of rows) {
    if (!id) yield [`Its row for ${name} has no id, so users cannot configure it.`, 'Give the row an id.'];
    if (name !== packed.name && !name?.startsWith(`${packed.name}/`))
      yield [`Its bundle patch names ${name}, and a row that cannot load stops DSH.`, 'Name only the package itself.'];
  }
});

async function idsOf(packed: Packed): Promise<string[]> {
  const { dsh, exports } = packed.manifest;
  const patch = fileOf(packed, dsh?.bundle?.patch);
  if (patch === undefined) return [];
  const { slots, namespaces } = evaluatePage(fileOf(packed, exports?.['./client']) ?? '');
  const { routes } = await startHostHalf(packed);
  return [
    ...insertedRows(patch).map(({ id }) => `row id ${id}`),
    ...slots.map((slot) => `slot id ${slot}`),
    ...namespaces.map((namespace) => `translation namespace ${namespace}`),
    ...new Set(routes.map((path) => `route ${path.split('/', 3).join('/')}`)),
  ];
}

export const uniqueIds: Rule = (release) => {
  const owners = new Map<string, string>();
  return eachPackage(async function* (packed) {
    for (const id of await idsOf(packed)) {
      const owner = owners.get(id);
      owners.set(id, packed.name);
      if (owner) yield [`The ${id} is also used by ${owner}.`, 'Rename one: users install these plugins together.'];
    }
  })(release);
};
