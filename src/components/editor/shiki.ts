import type { ShikiTransformer } from 'shiki';

const patient: ShikiTransformer = {
  // By default Shiki leaves a line uncoloured after 500 ms, which a busy machine can take to start.
  preprocess(_code, options) {
    options.tokenizeTimeLimit = 0;
  },
};

/** The theme's colours are custom properties in src/styles/tokens.css, which follow light and dark. */
export const SHIKI = { theme: 'css-variables' as const, transformers: [patient] };
