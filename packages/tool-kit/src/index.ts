export { ArgumentError, readArguments } from './arguments.ts';
export {
  choice,
  described,
  flag,
  listOf,
  number,
  objectOf,
  type Parameter,
  type Parameters,
  required,
  schemaOf,
  seconds,
  text,
  type ToolSchema,
  type ValuesOf,
  wholeNumber,
} from './parameters.ts';
export {
  endingOf,
  type Facts,
  type Failure,
  Refusal,
  type RefusalStatus,
  type RefusalTable,
  refusalsOf,
} from './refusal.ts';
