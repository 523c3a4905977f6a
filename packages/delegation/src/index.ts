export { createDelegation, delegateWith } from './delegation.ts';
