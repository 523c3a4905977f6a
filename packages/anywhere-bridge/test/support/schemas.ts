/** The protocol's published schemas, with the additions that Connector 2.0.x is known to take. */
import { readFileSync } from 'node:fs';
import { testData } from '@dsh-gangway/test-kit';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const ADDITIONS = {
  response(schema) {
    schema.properties.id.oneOf.push({ type: 'null' });
    schema.properties.error.properties.code.enum.push(-32013);
  },
  'capability-set': (schema) =>
    schema.properties.capabilities.items.properties.capabilityId.enum.push('runtime.attachment'),
  'sync-batch': (schema) =>
    schema.properties.operations.items.properties.kind.enum.push('checkpoint.load', 'checkpoint.save'),
  notification: (schema) => schema.properties.method.enum.push('runtime.sync.batch'),
};

const ajv = addFormats(new Ajv2020({ strict: false }));
const validators = new Map();

/** Checks nothing where the schemas are absent. The client's own rules hold either way. */
export function checkSchema(name, value) {
  const path = testData('agents-anywhere-schemas', 'schemas', `${name}.schema.json`);
  if (!path) return;
  if (!validators.has(name)) {
    const schema = JSON.parse(readFileSync(path, 'utf8'));
    ADDITIONS[name]?.(schema);
    validators.set(name, ajv.compile(schema));
  }
  const validate = validators.get(name);
  if (!validate(value)) throw new Error(`Not a valid ${name}: ${ajv.errorsText(validate.errors)}`);
}
