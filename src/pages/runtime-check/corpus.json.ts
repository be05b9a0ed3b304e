import type { APIRoute } from 'astro';
import recorded from '../../../tests/conformance/recorded.json';
import type { Case } from '../../components/runtime-check/compare.ts';

const sources = import.meta.glob<string>('./*', {
  base: '../../../tests/conformance/cases',
  query: '?raw',
  import: 'default',
  eager: true,
  exhaustive: true,
});

export const GET: APIRoute = () => {
  const corpus: Case[] = Object.entries(recorded).map(([name, outputs]) => {
    const source = sources[`./${name}`];
    if (source === undefined) throw new Error(`tests/conformance/cases/${name} is missing.`);
    return { name, source, outputs };
  });
  return Response.json(corpus);
};
