/** Prints the value of each `!!js` guard in the arguments, for a DSH profile in the current directory. */
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';

const ctx = { root: { baseUrl: `${pathToFileURL(process.cwd()).href}/` } };
const guards: string[] = JSON.parse(process.argv[2] ?? '[]');

console.log(JSON.stringify(guards.map((guard) => Boolean(compileFunction(`return (${guard})`, ['ctx'])(ctx)))));
