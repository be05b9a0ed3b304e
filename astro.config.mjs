// `tickwise build` runs Astro with this file, and adds the folders and the course.
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import relativeLinks from 'astro-relative-links';
import { defineConfig, passthroughImageService } from 'astro/config';

export default defineConfig({
  // By default Preact skips node_modules, which is where an installed copy's components are.
  integrations: [mdx(), preact({ include: /\.tsx$/, exclude: [] }), relativeLinks()],
  trailingSlash: 'always',
  image: { service: passthroughImageService() },
  devToolbar: { enabled: false },
  vite: {
    oxc: { jsx: { importSource: 'preact' } },
    build: { chunkSizeWarningLimit: 2_000, reportCompressedSize: false },
    experimental: {
      // Chunks find each other by relative paths. Those in pages are rewritten by `relativeLinks`.
      renderBuiltUrl: (_file, { ssr, hostType }) =>
        ssr && hostType === 'js' ? undefined : { relative: true },
    },
  },
});
