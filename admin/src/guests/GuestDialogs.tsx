import type { GuestOutcome, LeaveView } from '@contract/guests.ts';
import { Alert, FormControlLabel, Radio, RadioGroup } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { api, byId, call } from '../api/client.ts';
import { useSchool } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { DialogForm } from '../ui/DialogForm.tsx';
import { showEffects } from '../ui/Effects.tsx';
import { courseLabel, useSchoolTime } from '../ui/format.ts';
import { CheckboxInput, ClassTypeInput, useBound } from '../ui/inputs.tsx';
import { Item, ScrollBox } from '../ui/page.tsx';
import { PreviewDialog } from '../ui/Preview.tsx';
import { Loaded } from '../ui/states.tsx';
import { NO_CREDIT, t } from './texts.ts';

interface LeaveProps {
  learnerId: string;
  lessonId: string;
  /** Names the lesson. */
  about: string;
  onClose: () => void;
}

export function LeaveDialog({ learnerId, lessonId, about, onClose }: LeaveProps): ReactElement {
  const { date } = useSchoolTime();
  return (
    <PreviewDialog<object, LeaveView>
      title={t.leave}
      confirmLabel={t.leave}
      success={t.leaveReported}
      send={(_values, query) =>
        call(api.POST('/api/admin/lessons/{id}/leave', { ...byId(lessonId, query), body: { learnerId } }))
      }
      preview={({ credit, whyNoCredit }) => (
        <Alert role="note" severity={credit ? 'success' : 'info'}>
          {credit ? t.earns(date(credit.expiresOn)) : NO_CREDIT[whyNoCredit ?? 'not_offered']}
        </Alert>
      )}
      onClose={onClose}
    >
      {about}
    </PreviewDialog>
  );
}

export function TakeBackDialog({ learnerId, lessonId: id, about, onClose }: LeaveProps): ReactElement {
  return (
    <DialogForm
      title={t.takeBack}
      confirmLabel={t.takeBack}
      submit={() =>
        call(api.DELETE('/api/admin/lessons/{id}/leave/{learnerId}', { params: { path: { id, learnerId } } }))
      }
      onClose={onClose}
    >
      <Item title={about} parts={[useSchool().makeUpCredits && t.takeBackEffect]} />
    </DialogForm>
  );
}

export function CallOffDialog({ guestId, onClose }: { guestId: string; onClose: () => void }): ReactElement {
  return (
    <PreviewDialog
      title={t.callOff}
      confirmLabel={t.callOff}
      danger
      send={(_values, query) => call(api.DELETE('/api/admin/guests/{id}', byId(guestId, query)))}
      preview={showEffects}
      onClose={onClose}
    />
  );
}

interface BookingProps {
  learnerId: string;
  /** Without one, it is a trial. */
  creditId?: string;
  onClose: () => void;
}

interface Choices {
  lessonId: string;
  isAnyLevel?: boolean;
  classTypeId?: string;
}

function OpenLessonInput({ learnerId, creditId }: Omit<BookingProps, 'onClose'>): ReactElement {
  const { dayTime } = useSchoolTime();
  const { value, onChange } = useBound<string>('lessonId');
  const { isAnyLevel, classTypeId } = useWatch<Choices>();
  const isNarrowed = creditId && !isAnyLevel;
  const query = isNarrowed
    ? { creditId }
    : { learnerId, classTypeId: classTypeId || undefined, allowsTrials: creditId ? undefined : ('true' as const) };
  const lessons = useQuery({
    queryKey: ['open-lessons', query],
    queryFn: async () => (await call(api.GET('/api/admin/open-lessons', { params: { query } }))).items,
  });
  return (
    <>
      {creditId && <CheckboxInput source="isAnyLevel" label={t.anyLevel} />}
      {!isNarrowed && <ClassTypeInput source="classTypeId" empty={common.all} />}
      <Loaded query={lessons} failure={t.loadFailed}>
        {(open) => (
          <ScrollBox label={t.openLessons}>
            {open.length === 0 && t.noOpenLessons}
            <RadioGroup value={value} onChange={(_event, lessonId) => onChange(lessonId)} sx={{ gap: 0.5 }}>
              {open.map((lesson) => (
                <FormControlLabel
                  key={lesson.id}
                  value={lesson.id}
                  control={<Radio />}
                  label={
                    <Item
                      title={dayTime(lesson.startsAt)}
                      parts={[courseLabel(lesson), lesson.tutorName, lesson.roomName]}
                    />
                  }
                  disableTypography
                />
              ))}
            </RadioGroup>
          </ScrollBox>
        )}
      </Loaded>
    </>
  );
}

export function BookGuestDialog({ learnerId, creditId, onClose }: BookingProps): ReactElement {
  const [kind, title] = creditId ? (['makeup', t.bookMakeUp] as const) : (['trial', t.bookTrial] as const);
  return (
    <PreviewDialog<Choices, GuestOutcome>
      title={title}
      confirmLabel={title}
      success={t.booked}
      defaultValues={{ lessonId: '' }}
      isReady={({ lessonId }) => Boolean(lessonId)}
      send={({ lessonId }, query) =>
        call(
          api.POST('/api/admin/lessons/{id}/guests', { ...byId(lessonId, query), body: { learnerId, kind, creditId } }),
        )
      }
      preview={showEffects}
      onClose={onClose}
    >
      <OpenLessonInput learnerId={learnerId} creditId={creditId} />
    </PreviewDialog>
  );
}
