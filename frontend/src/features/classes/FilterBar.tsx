import type { ClassView } from '@contract/classes.ts';
import type { ReactNode } from 'react';
import { levelLabel } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import styles from './Classes.module.css';
import { DAY_CHOICES, type Filters, levelOf, ONLINE, placeOf, trackAt } from './filters.ts';
import type { ClassesView } from './useClassesView.ts';

type Options = [value: string, label: string][];

/** Those that the classes have, and the chosen one in any case. */
function present(values: (string | null | undefined)[], labelOf: (value: string) => string): Options {
  return [...new Set(values.flatMap((value) => value || []))]
    .map((value): Options[number] => [value, labelOf(value)])
    .sort(([, one], [, other]) => one.localeCompare(other, undefined, { numeric: true }));
}

export function FilterBar({
  classes,
  control: { filters, filter },
}: {
  classes: ClassView[];
  control: ClassesView;
}): ReactNode {
  const t = useText();
  const words = t.classes.filters;
  const dayNames: Record<string, string> = { ...t.time.days, ...words.days };
  const selects: [name: Exclude<keyof Filters, 'free'>, options: Options][] = [
    ['day', [...DAY_CHOICES.keys()].map((day) => [day, dayNames[day] ?? day])],
    ['time', Object.entries(words.times)],
    ['age', Object.entries(t.learners.bands)],
    [
      'level',
      present([...classes.map(({ track }) => track && levelOf(track)), filters.level], (level) =>
        levelLabel(t, trackAt(level)),
      ),
    ],
    [
      'place',
      present([...classes.map(placeOf), filters.place], (place) => (place === ONLINE ? t.classes.online : place)),
    ],
  ];
  return (
    <div className={styles.wishes} role="search" aria-label={words.name}>
      {selects
        .filter(([name, options]) => options.length > 1 || filters[name])
        .map(([name, options]) => (
          <select
            key={name}
            className="input"
            disabled={import.meta.env.SSR}
            aria-label={words.labels[name]}
            data-chosen={name in filters}
            value={filters[name] ?? ''}
            onChange={({ target }) => filter({ ...filters, [name]: target.value })}
          >
            <option value="">{words.any[name]}</option>
            {options.map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        ))}
      <label className="choice">
        <input
          type="checkbox"
          checked={'free' in filters}
          onChange={({ target }) => filter({ ...filters, free: target.checked ? 'true' : '' })}
        />
        {words.free}
      </label>
    </div>
  );
}
