/** Shortens distinct names to distinct labels of about `length` characters. */
export function shortNames(names: readonly string[], length: number): string[] {
  const split = names.map((name) => Array.from(name));
  const labels = split.map((name) => shorten(name, split, length));
  return new Set(labels).size < new Set(names).size ? shortNames(names, length + 4) : labels;
}

/** Keeps the start if that tells the name from all others, and else begins at the word in which they part. */
function shorten(name: string[], all: readonly string[][], length: number): string {
  if (name.length <= length) return name.join('');
  const shared = Math.max(0, ...all.map((other) => (other === name ? 0 : sharedStart(name, other))));
  if (shared < length - 3) return `${name.slice(0, length - 1).join('')}…`;
  const word = name.slice(0, shared).findLastIndex((character) => /[-_./\\ ]/.test(character)) + 1;
  const rest = name.slice(Math.max(word, shared - length + 4));
  return `…${rest.length < length ? rest.join('') : `${rest.slice(0, length - 2).join('')}…`}`;
}

function sharedStart(name: readonly string[], other: readonly string[]): number {
  const parting = name.findIndex((character, index) => character !== other[index]);
  return parting < 0 ? name.length - 1 : parting;
}
