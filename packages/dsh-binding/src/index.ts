export { bindAgy } from './bind.ts';
export { type Binding, POLICY_SCOPES, type PolicyScope, PRESET_ID } from './binding.ts';
export { askerFor } from './caller.ts';
