import { type ReactNode, useId } from 'react';
import { FieldError } from './Field.tsx';

interface GroupProps<Value extends string> {
  legend: string;
  options: readonly Value[];
  labelOf?: (value: Value) => string;
  hintOf?: (value: Value) => string;
  /** Cards fill the width; chips are as wide as their text. */
  look?: 'cards' | 'chips';
  error?: string;
}

interface Behaviour<Value> {
  type: 'radio' | 'checkbox';
  isChosen: (value: Value) => boolean;
  onPick: (value: Value) => void;
}

function Group<Value extends string>(props: GroupProps<Value> & Behaviour<Value>): ReactNode {
  const { legend, options, labelOf = String, hintOf, look = 'chips', error, type, isChosen, onPick } = props;
  const name = useId();
  return (
    <fieldset className="field" aria-describedby={error && `${name}-error`}>
      <legend className="label">{legend}</legend>
      <div className={`choices choices-${look}`}>
        {options.map((value) => (
          <label key={value} className="choice">
            <input type={type} name={name} value={value} checked={isChosen(value)} onChange={() => onPick(value)} />
            <span>
              {labelOf(value)}
              {hintOf && <small>{hintOf(value)}</small>}
            </span>
          </label>
        ))}
      </div>
      <FieldError id={`${name}-error`}>{error}</FieldError>
    </fieldset>
  );
}

export function ChooseOne<Value extends string>({
  value,
  onChange,
  ...group
}: GroupProps<Value> & { value: NoInfer<Value> | null | undefined; onChange: (value: Value) => void }): ReactNode {
  return <Group {...group} type="radio" isChosen={(option) => option === value} onPick={onChange} />;
}

export function ChooseMany<Value extends string>({
  value,
  onChange,
  ...group
}: GroupProps<Value> & { value: readonly Value[]; onChange: (value: Value[]) => void }): ReactNode {
  const toggle = (picked: Value): void =>
    onChange(group.options.filter((option) => value.includes(option) !== (option === picked)));
  return <Group {...group} type="checkbox" isChosen={(option) => value.includes(option)} onPick={toggle} />;
}
