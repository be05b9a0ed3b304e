// Only how built-in modules and the file's own name are reached is rewritten, each on its own line,
// so that the same code can be tried both ways and keep its line numbers.

const REQUIRE = /^(?:const|let|var) (\w+|\{[^}\n]*\}) = require\((['"][\w:/]+['"])\)(?=;?\s*$)/gm;
const IMPORT = /^import (?:\* as )?(\w+|\{[^}\n]*\}) from (['"][\w:/]+['"])/gm;

export function asEsModule(code: string): string {
  return code
    .replace(REQUIRE, (_, names: string, id: string) => {
      return `import ${names.replace(/\s*:\s*/g, ' as ')} from ${id}`;
    })
    .replace(/\b__(filename|dirname)\b(?!['"])/g, 'import.meta.$1');
}

export function asCommonJs(code: string): string {
  return code
    .replace(IMPORT, (_, names: string, id: string) => {
      return `const ${names.replaceAll(' as ', ': ')} = require(${id})`;
    })
    .replace(/\bimport\.meta\.(filename|dirname)\b/g, '__$1');
}
