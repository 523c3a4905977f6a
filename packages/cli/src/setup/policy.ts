/** The block on when to use agy, in a file that the caller reads and that hides none of the user's from it. */
import { policyText } from '@dsh-gangway/delegation/contract';
import { FORMATS } from '../formats/index.ts';
import type { Places } from './places.ts';
import { recordedSetting } from './receipt.ts';
import { readSetting, type Setting } from './setting.ts';
import { readUserFile } from './user-file.ts';

function blockIn(path: string): Setting {
  const value = `## Delegating to agy\n\n${policyText('mcp')}`;
  return { kind: 'policy', label: 'the agy policy block', path, format: 'markdownBlock', key: ['gangway'], value };
}

/** In each file where it can be. */
export const policyBlocks = ({ overridingInstructions, instructions }: Places): Setting[] =>
  [overridingInstructions ?? [], instructions].flat().map(blockIn);

/** Where it belongs now. */
export function policyBlock({ overridingInstructions: path, instructions }: Places): Setting {
  return blockIn(path && hasOtherText(blockIn(path)) ? path : instructions);
}

/** Those that are all there is in another file. Such a file is not read, repeats the block, or hides `AGENTS.md`. */
export function misplacedBlocks(places: Places): Setting[] {
  const { path } = policyBlock(places);
  return policyBlocks(places).filter((block) => block.path !== path && readSetting(block) && !hasOtherText(block));
}

/** Whether a block is there as an earlier setup wrote it. That one is kept up to date without being asked for. */
export function hasUneditedBlock(home: string, places: Places): boolean {
  return policyBlocks(places).some((block) => {
    const recorded = recordedSetting(home, block);
    return recorded && readSetting(block) === recorded.value;
  });
}

function hasOtherText({ path, format, key }: Setting): boolean {
  return FORMATS[format].write(readUserFile(path).text, key, undefined, path).trim() !== '';
}
