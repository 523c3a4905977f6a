import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { FORMATS } from '../src/formats/index.ts';

const fileOf = (lines: string[]) =>
  fc
    .tuple(fc.shuffledSubarray(lines), fc.constantFrom('\n', '\r\n'), fc.nat(3))
    .map(([chosen, end, blanks]) => chosen.join('\n').concat('\n'.repeat(blanks)).replaceAll('\n', end));

const TOML_LINES = [
  '# [mcp_servers.ours]',
  '',
  'a = 1 # why',
  '[mcp_servers.other]',
  '[[list]]',
  '  [indented]  ',
  's = """\n[mcp_servers.ours]\n"""',
];
const anyText = fc.string({
  unit: fc.constantFrom('a', ' ', '"', "'", '\\', '\n', '\r', '#', ']', '好', '\x7f', '$&'),
});

it('puts any value into any TOML file, and takes it out to the byte', async () => {
  const key = ['mcp_servers', 'ours'];
  const { read, write } = FORMATS.toml;
  const property = fc.property(fileOf(TOML_LINES), anyText, anyText, (text, first, second) => {
    const value = { command: second, env: { A: first } };
    const written = write(write(text, key, { command: first }, 'f'), key, value, 'f');
    expect(read(written, key, 'f')).toEqual(value);
    expect(write(written, key, undefined, 'f')).toBe(text);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it('does the same with a value at its top level', async () => {
  const { read, write } = FORMATS.tomlKey;
  const property = fc.property(fc.constantFrom('', '#:schema x\n'), fileOf(TOML_LINES), (first, rest) => {
    const written = write(write(first + rest, ['k'], 1, 'f'), ['k'], 2, 'f');
    expect([read(written, ['k'], 'f'), written.startsWith(first.trim())]).toEqual([2, true]);
    expect(write(written, ['k'], undefined, 'f')).toBe(first + rest);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it('does the same with a block in Markdown', async () => {
  const { read, write } = FORMATS.markdownBlock;
  const property = fc.property(fileOf(['# Title', '', 'A line  ', '<!-- note -->']), (text) => {
    const written = write(write(text, ['k'], 'old', 'f'), ['k'], 'new\n$&', 'f');
    expect(read(written, ['k'], 'f')).toBe('new\n$&');
    expect(write(written, ['k'], undefined, 'f')).toBe(text);
  });
  await fc.assert(property, { seed: 1 });
});

it.each([
  '',
  '# Mine\n',
  '# Mine\nagent-presets:\n',
  '# Mine\r\nagent-presets:\r\n  default: minimal\r\n  other: 1\r\n',
])("sets DSH's default preset in %j", (text) => {
  const key = ['agent-presets', 'default'];
  const written = FORMATS.yaml.write(text, key, 'agy-first', 'f');
  expect(FORMATS.yaml.read(written, key, 'f')).toBe('agy-first');
  for (const line of text.split('\n').filter((each) => /Mine|other/.test(each))) expect(written).toContain(line);
});

it("keeps a patch row's other settings and its expressions", () => {
  const text = '- id: a\n  disabled: !!js process.env.A\n- id: row\n  config:\n    default: mine\n';
  expect(FORMATS.patchRows.write(text, ['row', 'chosen'], 'x', 'f')).toBe(`${text}    chosen: x\n`);
});

it('does not overwrite the values behind a YAML alias', () => {
  const text = 'base: &base { other: 1 }\npresets: *base\n';
  expect(() => FORMATS.yaml.write(text, ['presets', 'default'], 'x', 'f')).toThrow(/is an alias/);
});
