import { tagHighlighter, tags } from '@lezer/highlight';

/** Gives code that is highlighted in the browser the colours that Shiki gives it in a chapter. */
export const tokenClasses = tagHighlighter([
  { tag: [tags.keyword, tags.operator, tags.function(tags.punctuation)], class: 'token-keyword' },
  { tag: [tags.string, tags.special(tags.string), tags.regexp], class: 'token-string' },
  { tag: [tags.number, tags.bool, tags.null], class: 'token-constant' },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
      tags.className,
    ],
    class: 'token-function',
  },
  { tag: tags.derefOperator, class: 'token-plain' },
  { tag: tags.comment, class: 'token-comment' },
]);
