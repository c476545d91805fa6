import { ATTENDANCE_STATUSES, type AttendanceStatus, type Attendee } from '@contract/lessons.ts';
import { capitalise } from '@contract/tracks.ts';
import { Box, Button, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { Loaded } from '../ui/states.tsx';
import { TONES, type Tone } from '../ui/tokens.ts';
import { LessonSummary, type LessonDialogProps } from './LessonDialogs.tsx';

const STATUS_TONES: Record<AttendanceStatus, Tone> = {
  present: 'good',
  late: 'warning',
  absent: 'bad',
  excused: 'info',
};

type Mark = AttendanceStatus | null;

function MarkButtons({ attendee, onChange }: { attendee: Attendee; onChange: (status: Mark) => void }): ReactElement {
  return (
    <div>
      <Box sx={{ mb: 0.5, fontWeight: 600 }}>{attendee.name}</Box>
      <ToggleButtonGroup
        exclusive
        fullWidth
        size="small"
        aria-label={attendee.name}
        value={attendee.status}
        onChange={(_, status: Mark) => onChange(status)}
      >
        {ATTENDANCE_STATUSES.map((status) => {
          const { color } = TONES[STATUS_TONES[status]];
          const chosen = { color: 'common.white', backgroundColor: color };
          return (
            <ToggleButton
              key={status}
              value={status}
              sx={{ minHeight: 44, color: 'text.secondary', '&.Mui-selected, &.Mui-selected:hover': chosen }}
            >
              {capitalise(status)}
            </ToggleButton>
          );
        })}
      </ToggleButtonGroup>
    </div>
  );
}

export function AttendanceDialog({ lesson, onClose }: LessonDialogProps): ReactElement {
  const params = { path: { id: lesson.id } };
  const stored = useQuery({
    queryKey: ['attendance', lesson.id],
    queryFn: async () => (await call(api.GET('/api/admin/lessons/{id}/attendance', { params }))).items,
    gcTime: 0,
  });
  // Only what was tapped is sent, so that two people can mark one lesson.
  const [tapped, setTapped] = useState<Record<string, Mark>>({});
  const marks = Object.entries(tapped).map(([learnerId, status]) => ({ learnerId, status }));
  const save = useAction(() => call(api.PATCH('/api/admin/lessons/{id}/attendance', { params, body: { marks } })), {
    inline: true,
    success: 'Attendance saved',
    onSuccess: onClose,
  });
  const attendees = (stored.data ?? []).map((one) => ({
    ...one,
    ...marks.find((mark) => mark.learnerId === one.learnerId),
  }));
  const unmarked = attendees.filter(({ status }) => !status);
  const mark = (chosen: Attendee[], status: Mark): void =>
    setTapped({ ...tapped, ...Object.fromEntries(chosen.map(({ learnerId }) => [learnerId, status])) });

  return (
    <ConfirmDialog
      title="Attendance"
      confirmLabel="Save"
      disabled={marks.length === 0}
      action={save}
      onConfirm={save.run}
      onClose={onClose}
    >
      <LessonSummary lesson={lesson} />
      <Loaded query={stored} failure="Failed to load the learners">
        {() => (
          <>
            <Button
              variant="outlined"
              startIcon={<CheckCheck size={18} />}
              disabled={unmarked.length === 0}
              onClick={() => mark(unmarked, 'present')}
            >
              {unmarked.length === attendees.length ? 'Everyone is present' : 'The rest are present'}
            </Button>
            {attendees.map((attendee) => (
              <MarkButtons
                key={attendee.learnerId}
                attendee={attendee}
                onChange={(status) => mark([attendee], status)}
              />
            ))}
          </>
        )}
      </Loaded>
    </ConfirmDialog>
  );
}
