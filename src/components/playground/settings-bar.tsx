import type { JSX } from 'preact';
import { pageRuntimes } from '../../runtimes/page.ts';
import { NODE_MAJORS } from '../../trace/index.ts';
import { useWebContainerStatus } from '../site/use-webcontainer.ts';
import { FORMATS, type Format, type Settings } from './share-link.ts';

const FORMAT_NAMES: Record<Format, string> = {
  js: 'Detect',
  cjs: 'CommonJS',
  mjs: 'ES module',
  ts: 'TypeScript',
};

interface SettingsBarProps {
  settings: Settings;
  onChange: (change: Partial<Settings>) => void;
}

export function SettingsBar({ settings, onChange }: SettingsBarProps): JSX.Element {
  const status = useWebContainerStatus();
  const offered = status !== undefined && status.state !== 'off';
  const hosted = offered && status.state !== 'declined' && !settings.builtinOnly;

  return (
    <div class="playground-settings">
      <label class="field">
        File type
        <select
          onChange={(event) => {
            onChange({ format: FORMATS[event.currentTarget.selectedIndex] ?? 'js' });
          }}
          value={settings.format}
        >
          {FORMATS.map((format) => (
            <option value={format}>{FORMAT_NAMES[format]}</option>
          ))}
        </select>
      </label>
      <label class="field">
        Version
        <select
          onChange={(event) => {
            onChange({ node: NODE_MAJORS[event.currentTarget.selectedIndex] ?? settings.node });
          }}
          value={settings.node}
        >
          {NODE_MAJORS.map((node) => (
            <option value={node}>Node {node}</option>
          ))}
        </select>
      </label>
      <label class="field">
        Runtime
        <select
          onChange={(event) => {
            const builtinOnly = event.currentTarget.value === 'builtin';
            if (!builtinOnly) pageRuntimes().webcontainer.setEnabled(true);
            onChange({ builtinOnly });
          }}
          value={hosted ? 'webcontainer' : 'builtin'}
        >
          <option value="builtin">Built-in</option>
          <option value="webcontainer" disabled={!offered}>
            WebContainer
          </option>
        </select>
      </label>
      <label class="choice">
        <input
          type="checkbox"
          checked={settings.predictFirst}
          onChange={(event) => {
            onChange({ predictFirst: event.currentTarget.checked });
          }}
        />
        Predict first
      </label>
      {hosted && status.state !== 'idle' && <p class="muted small">{status.message}</p>}
    </div>
  );
}
