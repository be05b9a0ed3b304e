import { Decoration, MatchDecorator, ViewPlugin } from '@codemirror/view';
import { indentOf } from './indent.ts';

const indented = new MatchDecorator({
  regexp: /^\s+/g,
  decorate(add, from, _to, [space]) {
    add(from, from, Decoration.line({ attributes: { style: `--indent:${indentOf(space)}` } }));
  },
});

/** Gives each line in view the `--indent` that a listing's lines have, so that both wrap alike. */
export const hangingIndent = ViewPlugin.define(
  (view) => ({
    lines: indented.createDeco(view),
    update() {
      this.lines = indented.createDeco(view);
    },
  }),
  { decorations: ({ lines }) => lines },
);
