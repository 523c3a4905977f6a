/** The published schemas of protocol 1.0, whose payloads 2.0 keeps, with what Connectors are known to take besides. */
import { readFileSync } from 'node:fs';
import { testData } from '@dsh-gangway/test-kit';
import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const ajv = addFormats.default(new Ajv2020({ strict: false }));
const validators = new Map<string, ValidateFunction>();

function compile(name: string, path: string): ValidateFunction {
  const schema = JSON.parse(readFileSync(path, 'utf8'));
  const { capabilities, identity } = schema.properties;
  if (name === 'capability-set') capabilities.items.properties.capabilityId.enum.push('runtime.attachment');
  if (name === 'initialize-result') identity.properties.protocolVersion = { type: 'string', pattern: '^2\\.' };
  return ajv.compile(schema);
}

/** Checks nothing where the schemas are absent. The simulator's own rules hold either way. */
export function checkSchema(name: string, value: unknown): void {
  const path = testData('agents-anywhere-schemas', 'schemas', `${name}.schema.json`);
  if (!path) return;
  const validate = validators.get(name) ?? compile(name, path);
  validators.set(name, validate);
  if (!validate(value)) throw new Error(`Not a valid ${name}: ${ajv.errorsText(validate.errors)}`);
}
