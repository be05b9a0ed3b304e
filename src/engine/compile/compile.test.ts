import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { runBare } from '../../../tests/support/language.ts';
import { stripTypes } from '../modules/typescript/strip-types.ts';
import { compile, type CompiledModule, type CompileOptions } from './index.ts';
import { compileLibrary } from './library.ts';

const compiled = (code: string, options?: Partial<CompileOptions>) =>
  compile(code, { file: 'main.js', format: 'detect', mode: 'count', stripTypes, ...options });

const failure = (code: string, options?: Partial<CompileOptions>): unknown => {
  try {
    return compiled(code, options);
  } catch (error) {
    return error;
  }
};

describe.each(['count', 'trace'] as const)(
  'awkward syntax means what it does on the host (%s)',
  (mode) => {
    test.each([
      'let a = 1\nlog(a)\nMath.max\n[1]\nlog(a)\n;`x`\nlog(2) // end',
      '#!/usr/bin/env node\r\n"use strict"\r\nlog((function(){return this})())',
      'const f = async/* => */x/* ( */=>({x}); f(1).then(({x})=>log(x))',
      '(async(a=(1),...b)=>\nawait\na)().then(log)',
      'function f(){return{async m(){return[...arguments]}}}f().m(1,2).then(log)',
      'switch(1){default:f().then(log);async function f(){return 1}}',
      'class A{x\nstatic async*#g(){yield 1}static{A.#g().next().then(r=>log(r.value))}y=async()=>this.x}new A().y().then(log)',
      '(async()=>{a:b:for await(x of[1,2])for await(const y of[3]){log(x,y);continue a}})()',
      'try{throw{a:1}}catch({a,b=a}){log(a,b)}finally{log(3)}',
      'let n=0;for(;;)if(++n>600)break;while((n--,n>300))continue;for(var i=0,j=9;i<j,i<700;i++);log(n,i)',
      'let n=0;if(n)while(n);else do n++;while(n<3)\nlog(n)',
      'function f(a){var a;function a(){}return typeof a}log(f(1))',
      'const o={a:[1]};log(o.b?.slice(1).length,o?.a.includes(1),o.a.indexOf?.(1),o.b?.test(1))',
      'const o={replace:(p)=>p instanceof RegExp,sort:(f)=>f.name};log(o.replace(/a/),o.sort(()=>1))',
      'log("aXb".replaceAll(/x/gi,"-"),[..."a1b2".matchAll(/\\d/g)].length,"a b".split(/ /,1))',
      'const g=(function*(){log(yield,yield*[2])})();g.next();g.next(1);g.next()',
      'function f(){return async()=>()=>async()=>({arguments}).arguments[0]+this.v}f.call({v:1},2)().then(g=>g()()).then(log)',
    ])('%s', (code) => {
      const lines: string[] = [];
      const report = (...values: unknown[]) => void lines.push(values.map(String).join(' '));
      const context = { report };
      runInNewContext(
        code.replace(/("use strict")?(?=\r\nlog)|^(?!#)/, '$1;var log=(...v)=>report(...v);'),
        context,
        { microtaskMode: 'afterEvaluate' },
      );
      const run = runBare(code, { mode });
      expect(run.thrown).toBeUndefined();
      expect(lines).not.toEqual([]);
      expect(run.lines).toEqual(lines);
    });
  },
);

test.each([
  ['require("fs")', 'commonjs'],
  ['import("fs"); var await = 1', 'commonjs'],
  ['import "fs"', 'module'],
  ['import.meta.url', 'module'],
  ['await 1', 'module'],
  ['const require = 1', 'module'],
])('%s is detected as %s', (code, format) => expect(compiled(code).format).toBe(format));

test('a syntax error gives its line, in the format that the author meant', () => {
  expect(failure('import "fs";\n\nlet = = 1')).toMatchObject({
    site: { file: 'main.js', line: 3 },
  });
  expect(failure('\nfunction f() { await g(); }')).toMatchObject({
    message: expect.stringContaining('await is only valid'),
    site: { line: 2 },
  });
});

test("a module's shape lists what it takes and gives", () => {
  const module = compiled(`import a, * as all from 'a';
    export { a as b }; export * from 'c'; export { d as "e f" } from 'd' with { type: 'json' };
    export const [g] = [1]; export default async function () { await 1; }`) as CompiledModule;
  expect(module).toMatchObject({
    requests: [{ specifier: 'a' }, { specifier: 'c' }, { attributes: { type: 'json' }, line: 2 }],
    imports: [{ imported: 'default' }, { imported: null, local: 'all' }],
    indirectExports: [
      { exported: 'e f', request: 2 },
      { exported: 'b', request: 0 },
    ],
    starExports: [1],
    localExports: ['g', 'default'],
    hasTopLevelAwait: false,
  });
  const { getters } = module.instantiate({ global: {}, imports: {}, meta: {}, importModule() {} });
  expect(getters.default!()).toHaveProperty('name', 'default');
  expect(getters.g).toThrow(ReferenceError);
});

test("no way of evaluating text reaches the host's global", () => {
  const { lines } = runBare(`log(
    typeof process, eval('typeof process'), (0, eval)('typeof process'),
    log.constructor('return typeof process')(), (function* () {}).constructor('yield typeof process')().next().value,
    typeof (function () { return this; })().process);`);
  expect(lines).toEqual([Array(6).fill('undefined').join(' ')]);
});

test.each(['await using a = null;', 'for (await using a of [null]);'])(
  '%s is refused by name',
  (code) => {
    expect(runBare(`(async () => { ${code} })()`).stop?.message).toContain('await using');
  },
);

test('a library keeps its lines and its free names, and gets no counters', () => {
  const code = 'export async function f() {\n  for (;;) await wait();\n}';
  expect(compileLibrary(code)).toMatch(/^.*\n.*\(yield\( wait\(\)\)\).*\n.*$/);
  expect(compileLibrary(code)).not.toContain('fuel');
});

test.each([
  ['enum A { a }', 'enum'],
  ['namespace N { export const a = 1 }', 'namespace'],
  ['class A { constructor(a, private b: number) {} }', 'parameter property'],
  ['import a = require("a")', 'import equals'],
  ['export = 1', 'export assignment'],
  ['let a = <any>1', 'angle-bracket'],
  ['let a: = 1', 'Unexpected token'],
])('TypeScript that Node rejects is rejected: %s', (code, cause) => {
  expect(failure(`\n${code}`, { file: 'main.ts' })).toMatchObject({
    message: expect.stringContaining(cause),
    site: { line: 2 },
  });
});
