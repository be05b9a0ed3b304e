import { expect, test } from 'vitest';
import { testEngine } from '../../../../tests/support/engine.ts';
import { script } from '../../../../tests/support/runtime-contract.ts';
import { stdoutOf } from '../../../trace/index.ts';

test.each(['bytes.toString()', 'new TextDecoder().decode(bytes)'])(
  '%s takes over twice as long once a character is not ASCII',
  (decoding) => {
    const [ascii, accented] = ['u', 'ü'].map((letter) => {
      const trace = testEngine().run(
        script(`
          const bytes = Buffer.from('${letter}' + 'x'.repeat(4e6));
          const start = performance.now();
          ${decoding};
          console.log(performance.now() - start);`),
      );
      return Number(stdoutOf(trace)[0]);
    });
    expect(accented / ascii).toBeGreaterThan(2);
  },
);
