/** Reads the notices that the build writes beside each bundle. */

export interface Notice {
  readonly name: string;
  readonly version: string;
  readonly licence: string;
  readonly text: string;
}

export const NOTICE_FILES = 'dist/*.notices.txt';

function parseNotices(file: string): Notice[] {
  return file.split(/^=== (?=\S+@\S+ \(.*\)$)/m).flatMap((section) => {
    const [, name, version = '', licence = '', text = ''] = /^(\S+)@(\S+) \(([^\n]*)\)\n(.*)/s.exec(section) ?? [];
    return name ? [{ name, version, licence, text: text.trim() }] : [];
  });
}

/** Each package whose code the files hold, once. */
export function noticesIn(files: Iterable<readonly [path: string, text: string]>): Notice[] {
  const all = [...files].flatMap(([path, text]) => (path.endsWith('.notices.txt') ? parseNotices(text) : []));
  return [...new Map(all.map((notice) => [`${notice.name}@${notice.version}`, notice])).values()];
}
