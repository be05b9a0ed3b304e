// `eval` and the function constructors, whose text is compiled like a file's.
import { refuse, running } from '../kernel/index.ts';
import {
  asyncFunctionPrototype,
  asyncGeneratorFunctionPrototype,
} from '../language/async-function.ts';
import { generatorFunctionPrototype } from '../language/coroutine.ts';
import {
  define,
  defineConstructor,
  isObject,
  setPrototypeOf,
  type AnyFunction,
} from '../language/primitives.ts';
import { parseAs } from './parse.ts';
import { compileEval, evaluateFactory, factoryText, type Factory } from './script.ts';

let evaluator: Factory | undefined;

function evaluate(code: unknown): unknown {
  const compiled = compileEval(code);
  evaluator ??= evaluateFactory(factoryText('').join('function($tw_c){return eval($tw_c)}'));
  const importModule = (): never => refuse('import() in evaluated text');
  return evaluator({ global: running.thread.global, importModule })(compiled);
}

export const indirectEval = (code: unknown): unknown => evaluate(code);
define(indirectEval, 'name', 'eval', false);

function constructorFor(name: string, keyword: string, prototype: object): AnyFunction {
  function Constructor(...parts: unknown[]): unknown {
    const texts = parts.map(String);
    const body = texts.pop() ?? '';
    const head = `${keyword} anonymous(${texts.join()}\n) {\n`;
    // Parsed apart first, so that the parameters cannot reach into the body.
    parseAs(`(${head}})`, 'script');
    const made = evaluate(`(${head}${body}\n})`) as object;
    const inherited: unknown = (new.target as AnyFunction | undefined)?.prototype;
    if (isObject(inherited)) setPrototypeOf(made, inherited);
    return made;
  }
  defineConstructor(Constructor, name, 1, prototype);
  return Constructor;
}

const ModelFunction = constructorFor('Function', 'function', Function.prototype);

export const functionConstructors = {
  Function: ModelFunction,
  GeneratorFunction: constructorFor('GeneratorFunction', 'function*', generatorFunctionPrototype),
  AsyncFunction: constructorFor('AsyncFunction', 'async function', asyncFunctionPrototype),
  AsyncGeneratorFunction: constructorFor(
    'AsyncGeneratorFunction',
    'async function*',
    asyncGeneratorFunctionPrototype,
  ),
};

const { GeneratorFunction, AsyncFunction, AsyncGeneratorFunction } = functionConstructors;
for (const constructor of [GeneratorFunction, AsyncFunction, AsyncGeneratorFunction])
  setPrototypeOf(constructor, ModelFunction);
define(asyncFunctionPrototype, 'constructor', AsyncFunction, false);
define(asyncGeneratorFunctionPrototype, 'constructor', AsyncGeneratorFunction, false);
