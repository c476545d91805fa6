import { type Mark, sortMarks } from '@contract/week.ts';
import { type Dispatch, useMemo, useReducer } from 'react';
import { initialPicker, type PickerAction, pickerReducer, type PickerState } from './reducer.ts';

export interface PickerControl {
  state: PickerState;
  dispatch: Dispatch<PickerAction>;
  /** In week order. */
  marks: Mark[];
}

export function usePicker(initial: Iterable<Mark>): PickerControl {
  const [state, dispatch] = useReducer(pickerReducer, initial, initialPicker);
  const marks = useMemo(() => sortMarks(state.marks), [state.marks]);
  return { state, dispatch, marks };
}
