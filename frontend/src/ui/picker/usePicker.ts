import { gridOf, sortMarks, type Mark } from '@contract/marks.ts';
import { type Dispatch, useMemo, useReducer } from 'react';
import { useSchool } from '../../api/session.ts';
import { initialPicker, type PickerAction, pickerReducer, type PickerState } from './reducer.ts';

export interface PickerControl {
  state: PickerState;
  dispatch: Dispatch<PickerAction>;
  /** In week order. */
  marks: Mark[];
  /** Those of the marks that are only for when nothing else works. */
  ifNeeded: Mark[];
}

export function usePicker(initial: Mark[], initialIfNeeded?: Mark[]): PickerControl {
  const school = useSchool();
  const [state, dispatch] = useReducer(pickerReducer, gridOf(school), (grid) =>
    initialPicker(grid, initial, initialIfNeeded),
  );
  const chosen = useMemo(() => {
    const marks = sortMarks(state.marks.keys());
    return { marks, ifNeeded: marks.filter((mark) => state.marks.get(mark) === 'ifNeeded') };
  }, [state.marks]);
  return { state, dispatch, ...chosen };
}
