import { join } from 'node:path';
import type { Settings, SettingsFile } from '../schemas/index.ts';
import { settingsFileSchema } from '../schemas/settings.ts';
import { readOptionalYaml } from './files.ts';
import { OUR_FOLDER, SETTINGS_FILE } from './folders.ts';

const DEFAULT_TITLE = 'Tickwise';
const DEFAULT_PASS_MARK = 70;

export interface FolderSettings extends SettingsFile {
  folder: string;
  path: string;
}

export function readSettings(folder: string): FolderSettings {
  const path = join(folder, SETTINGS_FILE);
  return { ...readOptionalYaml(settingsFileSchema, path), folder, path };
}

export function hiddenError(name: string): Error {
  return new Error(`“${name}” is left out of this course, by \`hide\` in ${SETTINGS_FILE}.`);
}

export function noSettings(folder: string): FolderSettings {
  return { ...settingsFileSchema.parse({}), folder, path: join(folder, SETTINGS_FILE) };
}

function switchedByEnvironment(): boolean | undefined {
  const value = process.env.TICKWISE_WEBCONTAINER;
  if (!value) return undefined;
  if (value === 'on' || value === 'off') return value === 'on';
  throw new Error(`TICKWISE_WEBCONTAINER is “${value}”. Set it to on or off.`);
}

export function mergeSettings(files: FolderSettings[]): Settings {
  // WebContainer receives a team's files and needs its licence, so a team inherits no consent.
  const last = files.at(-1);
  const apiKey = process.env.TICKWISE_WEBCONTAINER_KEY ?? last?.webcontainer?.apiKey;
  const enabled =
    switchedByEnvironment() ?? last?.webcontainer?.enabled ?? last?.folder === OUR_FOLDER;
  return {
    title: files.findLast(({ title }) => title)?.title ?? DEFAULT_TITLE,
    exam: files.findLast(({ exam }) => exam)?.exam ?? { passMark: DEFAULT_PASS_MARK },
    webcontainer: enabled && apiKey ? { enabled, apiKey } : { enabled },
  };
}
