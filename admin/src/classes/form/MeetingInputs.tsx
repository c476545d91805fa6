import { LIMITS } from '@contract/limits.ts';
import type { DayAndTime } from '@contract/week.ts';
import { Box, Button, FormHelperText, IconButton } from '@mui/material';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { common } from '../../i18n/common.ts';
import { WIDE } from '../../ui/fields.tsx';
import { useBound } from '../../ui/inputs.tsx';
import { DayPicker, TimePicker } from '../../ui/pickers.tsx';
import { isChosen } from './class-values.ts';
import { t } from './texts.ts';

/** A day and a time for each of a class's weekly meetings. */
export function MeetingInputs(): ReactElement {
  const { value: meetings, onChange: change, error } = useBound<Partial<DayAndTime>[]>('meetings');
  const set = (index: number, part: Partial<DayAndTime>): void =>
    change(meetings.map((meeting, at) => (at === index ? { ...meeting, ...part } : meeting)));
  const numbered = (label: string, index: number): string => (index === 0 ? label : `${label} ${index + 1}`);
  return (
    <Box sx={WIDE}>
      {meetings.map(({ day, time }, index) => (
        <Box
          key={index}
          sx={{
            display: 'flex',
            alignItems: 'start',
            gap: { xs: 1.5, sm: 2.5 },
            mb: index < meetings.length - 1 ? 2 : 1,
          }}
        >
          <DayPicker
            value={day}
            onChange={(chosen) => set(index, { day: chosen })}
            error={day ? undefined : error}
            label={numbered(common.day, index)}
            required
          />
          <TimePicker
            value={time}
            onChange={(chosen) => set(index, { time: chosen })}
            error={time ? undefined : error}
            label={numbered(common.time, index)}
            required
            {...(index < meetings.length - 1 && { helperText: null })}
          />
          {meetings.length > 1 && (
            <IconButton
              aria-label={t.removeMeeting(index + 1)}
              onClick={() => change(meetings.filter((_other, at) => at !== index))}
              sx={{ mx: -1 }}
            >
              <X size={18} />
            </IconButton>
          )}
        </Box>
      ))}
      {error && meetings.every(isChosen) && <FormHelperText error>{error}</FormHelperText>}
      {meetings.length < LIMITS.meetings && (
        <Button
          size="small"
          startIcon={<Plus size={16} />}
          onClick={() => change([...meetings, { time: meetings.at(-1)?.time }])}
        >
          {t.addMeeting}
        </Button>
      )}
    </Box>
  );
}
