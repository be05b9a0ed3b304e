// `tickwise build` runs Astro with this file, and adds the folders and the course.
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import relativeLinks from 'astro-relative-links';
import { defineConfig, passthroughImageService } from 'astro/config';

/** Small modules that nearly every page loads. Left to itself, the bundler makes a file of each. */
const SHARED = [
  {
    name: 'site',
    test: /preload-helper|next-task|progress[\\/](id|merge|records|scores|store)\.ts|site[\\/](announce|load-failed|preferences|progress-store|site-url)\.ts/,
  },
  {
    name: 'preact',
    test: /node_modules[\\/]preact[\\/](dist|hooks|jsx-runtime)|site[\\/](icon|inline-code|use-async|use-module|use-progress)\.ts/,
  },
];

export default defineConfig({
  // By default Preact skips node_modules, which is where an installed copy's components are.
  integrations: [mdx(), preact({ include: /\.tsx$/, exclude: [] }), relativeLinks()],
  trailingSlash: 'always',
  image: { service: passthroughImageService() },
  devToolbar: { enabled: false },
  vite: {
    oxc: { jsx: { importSource: 'preact' } },
    build: { chunkSizeWarningLimit: 2_000, reportCompressedSize: false },
    environments: {
      client: { build: { rolldownOptions: { output: { codeSplitting: { groups: SHARED } } } } },
    },
    experimental: {
      // Chunks find each other by relative paths. Those in pages are rewritten by `relativeLinks`.
      renderBuiltUrl: (_file, { ssr, hostType }) =>
        ssr && hostType === 'js' ? undefined : { relative: true },
    },
  },
});
