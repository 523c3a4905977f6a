import { existsSync } from 'node:fs';

/** Wine runs Windows's Node, but lacks a few things that tests of Windows rely on. */
export const isWine = process.platform === 'win32' && existsSync(`${process.env.SystemRoot}\\System32\\wineboot.exe`);
