import { catchInterrupt } from './interrupt.ts';

/** No, unless the person says yes. Call it only where `isInteractive`. */
export async function confirm(message: string): Promise<boolean> {
  const prompts = await import('@clack/prompts');
  return (await prompts.confirm({ message, initialValue: false, signal: catchInterrupt() })) === true;
}
