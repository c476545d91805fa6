import { WIDEST_GRID, type Grid } from '@contract/marks.ts';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import { useText } from '../../locales/LocaleProvider.tsx';
import type { Heatmap } from './heat.ts';
import styles from './Picker.module.css';
import { markAt, sizeOf, slotAt, type Cell } from './reducer.ts';
import type { PickerControl } from './usePicker.ts';
import { useSlotLabels } from './useSlotLabels.ts';

const { rows: ROWS, columns: COLUMNS } = sizeOf(WIDEST_GRID);
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -COLUMNS],
  End: [0, COLUMNS],
  PageUp: [-ROWS, 0],
  PageDown: [ROWS, 0],
};

function cellsOf(grid: Grid): Cell[][] {
  const { rows, columns } = sizeOf(grid);
  return Array.from({ length: rows }, (_row, row) =>
    Array.from({ length: columns }, (_column, column) => ({ row, column })),
  );
}

export function WeekGrid({ picker, heatmap }: { picker: PickerControl; heatmap: Heatmap }): ReactNode {
  const { state, dispatch } = picker;
  const t = useText();
  const labelsOf = useSlotLabels(heatmap, state);
  const { grid } = state;
  const helpId = useId();
  const table = useRef<HTMLTableElement>(null);
  // A mouse paints as it presses, so the click that follows is spent. Fingers and screen readers act on the click
  // alone, which a swipe never sends.
  const clickIsSpent = useRef(false);

  useEffect(() => {
    const release = (): void => {
      dispatch({ type: 'release' });
      setTimeout(() => (clickIsSpent.current = false));
    };
    const events = ['pointerup', 'pointercancel'];
    for (const name of events) window.addEventListener(name, release);
    return () => events.forEach((name) => window.removeEventListener(name, release));
  }, [dispatch]);

  useEffect(() => {
    if (!table.current?.contains(document.activeElement)) return;
    const { row, column } = state.cursor;
    table.current.tBodies[0]?.rows[row]?.cells[column + 1]?.focus({ preventScroll: clickIsSpent.current });
  }, [state.cursor]);

  function onKeyDown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    const mark = markAt(grid, state.cursor);
    if (move) dispatch({ type: 'move', rows: move[0], columns: move[1], painting: event.shiftKey });
    else if (event.key !== ' ' && event.key !== 'Enter') return;
    else if (mark) dispatch({ type: 'toggle', mark });
    event.preventDefault();
  }

  function onPointerDown(event: PointerEvent, cell: Cell): void {
    clickIsSpent.current = event.pointerType === 'mouse';
    if (clickIsSpent.current && event.button === 0) dispatch({ type: 'press', cell });
  }

  function renderCell(cell: Cell): ReactNode {
    const mark = markAt(grid, cell);
    const shared = {
      role: 'gridcell',
      tabIndex: cell.row === state.cursor.row && cell.column === state.cursor.column ? 0 : -1,
      onFocus: () => dispatch({ type: 'focus', cell }),
      onPointerEnter: () => clickIsSpent.current && dispatch({ type: 'drag', cell }),
    };
    if (!mark) {
      const label =
        cell.row === 0 && cell.column % 2 === 0
          ? t.picker.noneBefore(t.time.clock(grid.firstMinute))
          : t.picker.noneAfter(t.time.clock(grid.lastMinute));
      return <td key={cell.column} {...shared} aria-disabled aria-label={label} />;
    }
    const { count, Icon, attributes } = labelsOf(slotAt(grid, cell));

    return (
      <td
        key={cell.column}
        {...shared}
        {...attributes}
        className={styles.slot}
        aria-selected={Icon !== null}
        onPointerDown={(event) => onPointerDown(event, cell)}
        onClick={() => clickIsSpent.current || dispatch({ type: 'toggle', mark })}
      >
        {Icon && <Icon />}
        {count > 0 && <span className={styles.count} data-count={count} />}
      </td>
    );
  }

  return (
    <div className="stack-tight">
      <table
        ref={table}
        className={styles.grid}
        role="grid"
        aria-label={t.picker.name}
        aria-describedby={helpId}
        aria-multiselectable
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr>
            <th rowSpan={2} scope="col">
              <span className="visually-hidden">{t.common.time}</span>
            </th>
            {grid.days.map((day) => (
              <th key={day} colSpan={2} scope="colgroup">
                {t.time.days[day]}
              </th>
            ))}
          </tr>
          <tr className={styles.minutes}>
            {Array.from({ length: sizeOf(grid).columns }, (_, column) => (
              <th key={column} scope="col">
                {column % 2 ? ':30' : ':00'}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cellsOf(grid).map((cells, row) => (
            <tr key={row}>
              <th scope="row">{t.time.clock(slotAt(grid, { row, column: 0 }).startMinute)}</th>
              {cells.map(renderCell)}
            </tr>
          ))}
        </tbody>
      </table>
      <p id={helpId} className="small muted">
        {t.picker.gridHelp}
      </p>
    </div>
  );
}
