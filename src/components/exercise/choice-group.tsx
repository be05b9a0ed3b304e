import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { InlineCode } from '../site/inline-code.tsx';

interface Props<Value> {
  legend: string;
  options: { value: Value; text: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

export function ChoiceGroup<Value>(props: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice-group">
      <legend>{props.legend}</legend>
      {props.options.map(({ value, text }) => (
        <label class="choice">
          <input
            type="radio"
            name={name}
            checked={props.value === value}
            // A click comes before `change`, and any render that it causes would undo the tick.
            // Arrow keys click too.
            onClick={() => props.onChange(value)}
          />
          <span>
            <InlineCode text={text} />
          </span>
        </label>
      ))}
    </fieldset>
  );
}
