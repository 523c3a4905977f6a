/** The part of a tree that a pass deals with: all of it, none of it, or a choice for each name. */
export type Scope = boolean | Choice;

interface Choice {
  readonly names: Map<string, Scope>;
  readonly otherwise: boolean;
}

export const only = (paths: Iterable<string>) => choose(paths, true);
export const allBut = (paths: Iterable<string>) => choose(paths, false);

export function within(scope: Scope, name: string): Scope {
  return typeof scope === 'boolean' ? scope : (scope.names.get(name) ?? scope.otherwise);
}

export function covers(scope: Scope, path: string): boolean {
  return path.split('/').reduce(within, scope) === true;
}

function choose(paths: Iterable<string>, chosen: boolean): Scope {
  const add = (scope: Scope, [name, ...rest]: string[]): Scope => {
    if (name === undefined || scope === chosen) return chosen;
    const choice = typeof scope === 'boolean' ? { names: new Map<string, Scope>(), otherwise: scope } : scope;
    choice.names.set(name, add(within(choice, name), rest));
    return choice;
  };
  return [...paths].reduce<Scope>((scope, path) => add(scope, path.split('/')), !chosen);
}
