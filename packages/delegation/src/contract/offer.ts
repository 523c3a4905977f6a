/** As much of the contract as a host needs before the first call. A bundle that imports only this loads none of the rest. */
export { policyText } from './policy.ts';
export { isRunTool, readArgument, type ToolName, toolDefinitions } from './tools.ts';
