import { clockMinuteOf, type ClosureView } from '@contract/closures.ts';
import { timeLabel } from '@contract/week.ts';
import { Box, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { DateField } from '../lessons/DateField.tsx';
import { isDate } from '../lessons/dates.ts';
import { PreviewDialog } from '../lessons/PreviewDialog.tsx';
import { Item } from '../lessons/lists.tsx';
import { Tick } from '../ui/fields.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { previewClosure } from './ClosurePreview.tsx';
import { useClosureLabel } from './useClosureLabel.ts';

const PAIR = { display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 1.5 };

/** A time field holds `14:40` for 2:40 PM. */
function fieldTime(label: string | null | undefined): string {
  return label ? new Date(clockMinuteOf(label) * 60_000).toISOString().slice(11, 16) : '';
}

function labelTime(field: string): string | null {
  return field ? timeLabel(Number(field.slice(0, 2)) * 60 + Number(field.slice(3, 5))) : null;
}

interface ClosureDialogProps {
  /** The closure to edit. */
  closure?: ClosureView;
  /** Where a new one starts; today if left out. */
  date?: string;
  onClose: () => void;
}

export function ClosureDialog({ closure, date, onClose }: ClosureDialogProps): ReactElement {
  const time = useSchoolTime();
  const day = date ?? time.isoDate();
  const [form, setForm] = useState({
    name: closure?.name ?? '',
    firstDate: closure?.firstDate ?? day,
    lastDate: closure?.lastDate ?? day,
    isWholeDays: !closure?.startTime && !closure?.endTime,
    startTime: fieldTime(closure?.startTime),
    endTime: fieldTime(closure?.endTime),
  });
  const set = (changes: Partial<typeof form>): void => setForm({ ...form, ...changes });
  const { name, firstDate, lastDate, isWholeDays } = form;
  const [startTime, endTime] = isWholeDays ? [null, null] : [form.startTime, form.endTime].map(labelTime);
  const body = { name, firstDate, lastDate, startTime, endTime };

  return (
    <PreviewDialog
      title={closure ? 'Edit this closure' : 'Close the school'}
      confirmLabel={closure ? 'Save changes' : 'Add closure'}
      success={closure ? 'Closure changed' : 'Closure added'}
      choices={name.trim() && isDate(firstDate) && isDate(lastDate) ? [closure?.id, body] : null}
      send={(query) =>
        closure
          ? call(api.PATCH('/api/admin/closures/{id}', { params: { path: { id: closure.id }, query }, body }))
          : call(api.POST('/api/admin/closures', { params: { query }, body }))
      }
      preview={previewClosure}
      onClose={onClose}
    >
      <TextField
        required
        autoFocus
        label="Reason"
        placeholder="Typhoon signal No. 8"
        helperText="Families see this"
        value={name}
        onChange={(event) => set({ name: event.target.value })}
      />
      <Box sx={PAIR}>
        <DateField
          label="First day"
          value={firstDate}
          onChange={(first) => set({ firstDate: first, lastDate: lastDate === firstDate ? first : lastDate })}
        />
        <DateField label="Last day" min={firstDate} value={lastDate} onChange={(last) => set({ lastDate: last })} />
      </Box>
      <Tick label="All day" value={isWholeDays} onChange={(checked) => set({ isWholeDays: checked })} />
      {!isWholeDays && (
        <Box sx={PAIR}>
          <DateField
            type="time"
            label="From"
            helperText={time.zoneName}
            value={form.startTime}
            onChange={(chosen) => set({ startTime: chosen })}
          />
          <DateField
            type="time"
            label="Until"
            helperText="Empty for midnight"
            value={form.endTime}
            onChange={(chosen) => set({ endTime: chosen })}
          />
        </Box>
      )}
    </PreviewDialog>
  );
}

export function UndoClosure({ closure, onClose }: { closure: ClosureView; onClose: () => void }): ReactElement {
  const label = useClosureLabel();
  return (
    <PreviewDialog
      title="Undo this closure?"
      confirmLabel="Undo closure"
      success="Closure undone"
      choices={[closure.id]}
      send={(query) => call(api.DELETE('/api/admin/closures/{id}', { params: { path: { id: closure.id }, query } }))}
      preview={previewClosure}
      onClose={onClose}
    >
      <Item title={closure.name} parts={[label(closure)]} />
    </PreviewDialog>
  );
}
