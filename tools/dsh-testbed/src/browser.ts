/** Drives DSH's page in the Chromium on PATH. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratchEnv } from '@dsh-gangway/test-kit';
import type { Browser, Page } from 'playwright-core';
import { PATIENCE_MS } from './until.ts';

export interface PageOptions {
  readonly theme?: 'light' | 'dark';
  readonly language?: 'en' | 'zh';
  /** The session to open. DSH draws its header only once it has had a prompt. */
  readonly sessionId?: string;
  readonly viewport?: { readonly width: number; readonly height: number };
}

export interface DshPage {
  readonly page: Page;
  /** Uncaught errors and `console.error` lines so far. */
  readonly errors: readonly string[];
  /** Opens the settings, on the page with this label if one is given. */
  readonly openSettings: (label?: string) => Promise<void>;
  /** Types a prompt into the composer and sends it. */
  readonly send: (text: string) => Promise<void>;
  readonly setTheme: (theme: 'light' | 'dark') => Promise<void>;
  readonly close: () => Promise<void>;
}

export interface DshBrowser {
  open(url: string, options?: PageOptions): Promise<DshPage>;
  close(): Promise<void>;
}

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome', 'chrome.exe'];
const CURRENT_SESSION_KEY = 'dsh.sessions.current';

export async function launchBrowser(): Promise<DshBrowser> {
  const { chromium } = await import('playwright-core');
  const executablePath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((dir) => CHROMIUM_NAMES.map((name) => join(dir, name)))
    .find(existsSync);
  const browser = await chromium.launch({
    // Off Linux the browser is seldom on PATH, and Playwright knows where Chrome is installed.
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
    env: scratchEnv(),
    args: [
      '--disable-background-networking',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  });
  return { open: (url, options = {}) => openPage(browser, url, options), close: () => browser.close() };
}

async function openPage(browser: Browser, url: string, options: PageOptions): Promise<DshPage> {
  const { theme = 'light', language = 'en', sessionId, viewport = { width: 1280, height: 800 } } = options;
  const selection = { name: CURRENT_SESSION_KEY, value: JSON.stringify({ sessionId }) };
  const page = await browser.newPage({
    colorScheme: theme,
    locale: language === 'zh' ? 'zh-CN' : 'en-US',
    viewport,
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage: [selection] }] },
  });
  page.setDefaultTimeout(PATIENCE_MS);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const settingsButton = page.getByText(/^(Settings|设置)$/).first();

  const failure = page.getByText('Failed to load plugins');
  await page.goto(url);
  await settingsButton.or(failure).waitFor();
  if (await failure.isVisible()) throw new Error(await page.innerText('body'));
  return {
    page,
    errors,
    async openSettings(label) {
      await settingsButton.click();
      if (label) await page.getByRole('dialog').getByRole('button', { name: label, exact: true }).first().click();
    },
    async send(text) {
      const composer = page.locator('textarea').first();
      await composer.fill(text);
      await composer.press('Enter');
    },
    setTheme: (colorScheme) => page.emulateMedia({ colorScheme }),
    close: () => page.close(),
  };
}
