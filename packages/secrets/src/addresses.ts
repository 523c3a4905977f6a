/** Passwords inside addresses and connection strings. */

// `scheme://user:password@host`, and the form of Go's MySQL driver, `user:password@tcp(host)`.
const IN_ADDRESS = /:\/\/[^\s:/]*:(?!\d+\/)([^\s,]+)@([^\s/?#;]*)|^[^\s:/@]+:(\S+)@(?:tcp|unix)\(([^)]*)\)/g;
// `?password=…`, `Password=…;` and `password=…`.
const AS_FIELD = /(?:^|[\s;?&])(?:password|passwd|pwd|accountkey|sharedaccesskey) ?= ?('[^']+'|"[^"]+"|[^\s;&]+)/gi;
const HOST_OF_FIELDS =
  /:\/\/(?:[^\s/@]*@)?([^\s/?#;]+)|(?:^|[\s;?&])(?:host|server|data source) ?= ?(?:tcp:)?([^\s;&,]+)/i;
const THIS_MACHINE = /^(([\w.-]+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1\]?|\(local\)|\.|(\/|%2F).*|)(:\d+)?$/i;

export interface Password {
  readonly text: string;
  /** It opens something on this machine, such as a database for tests. */
  readonly isLocal: boolean;
}

export function passwordsIn(value: string): Password[] {
  const isLocal = (hosts: string) => hosts.split(',').every((host) => THIS_MACHINE.test(host));
  const inAddresses = [...value.matchAll(IN_ADDRESS)].map((match) => ({
    text: match[1] ?? match[3] ?? '',
    isLocal: isLocal(match[2] ?? match[4] ?? ''),
  }));
  const inFields = [...value.matchAll(AS_FIELD)].map(([, text = '']) => {
    const [, inAddress, inField] = HOST_OF_FIELDS.exec(value) ?? [];
    const host = inAddress ?? inField;
    return { text: text.replace(/^(['"])(.*)\1$/, '$2'), isLocal: host !== undefined && isLocal(host) };
  });
  return [...inAddresses, ...inFields];
}
