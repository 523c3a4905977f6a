import { json } from './json.ts';
import { markdownBlock, wholeFile } from './text.ts';
import { toml, tomlKey } from './toml.ts';
import { patchRows, yaml } from './yaml.ts';

export const FORMATS = { json, toml, tomlKey, yaml, patchRows, markdownBlock, wholeFile };

export type FormatName = keyof typeof FORMATS;
