import { LIMITS } from '@contract/limits.ts';
import type { DayAndTime } from '@contract/week.ts';
import { Box, Button, FormHelperText, IconButton } from '@mui/material';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { common } from '../../i18n/common.ts';
import { WIDE } from '../../ui/fields.tsx';
import { DayInput, TimeInput } from '../../ui/inputs.tsx';
import type { ClassValues } from './class-values.ts';
import { t } from './texts.ts';

/** A day and a time for each of a class's weekly meetings. */
export function MeetingInputs(): ReactElement {
  const { setValue } = useFormContext<ClassValues>();
  const meetings = useWatch<ClassValues, 'meetings'>({ name: 'meetings' }) ?? [];
  const error = useFormState<ClassValues>().errors.meetings?.message;
  const change = (changed: Partial<DayAndTime>[]): void => setValue('meetings', changed, { shouldDirty: true });
  const numbered = (label: string, index: number): string => (index === 0 ? label : `${label} ${index + 1}`);
  return (
    <Box sx={WIDE}>
      {meetings.map((_meeting, index) => (
        <Box key={index} sx={{ display: 'flex', alignItems: 'start', gap: { xs: 1.5, sm: 2.5 }, mb: index ? 2 : 1 }}>
          <DayInput source={`meetings.${index}.day`} label={numbered(common.day, index)} required />
          <TimeInput
            source={`meetings.${index}.time`}
            label={numbered(common.time, index)}
            required
            {...(index > 0 && { helperText: null })}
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
      {error && <FormHelperText error>{error}</FormHelperText>}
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
