import { coverBody, type LessonNotesView, type TaughtLesson, tutorNoteBody } from '@contract/teaching.ts';
import { useQuery } from '@tanstack/react-query';
import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { api, call, queryClient } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { lessonTitle, levelLabel, placeLabel } from '../../booking/labels.ts';
import { MeetingLink } from '../../booking/MeetingLink.tsx';
import { Form } from '../../forms/Form.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { useTimes } from '../../time/useTimes.ts';
import { When } from '../../time/When.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { TextArea, TextField } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { Tick } from '../../ui/Tick.tsx';
import { Register } from './Register.tsx';
import { useTeachText } from './texts.ts';
import { LessonBadges } from './Week.tsx';

function Notes({ lessonId: id, note, earlier }: LessonNotesView & { lessonId: string }): ReactNode {
  const [t, own, times] = [useText(), useTeachText(), useTimes()];
  const form = useSiteForm({
    defaults: { text: note?.text ?? '', isShared: note?.isShared ?? false },
    keptAs: `note:${id}`,
    schema: tutorNoteBody,
    submit: async (body) =>
      queryClient.setQueryData(
        ['me', 'teach', 'notes', id],
        await call(api.PUT('/api/teach/lessons/{id}/notes', { params: { path: { id } }, body })),
      ),
  });
  return (
    <>
      <div className="card">
        <Form form={form} submitLabel={t.common.save} doneText={own.saved} submitVariant="secondary">
          <TextArea label={own.note} {...form.field('text')} />
          <Tick label={own.share} hint={own.shareHint} {...form.control('isShared')} />
        </Form>
      </div>
      {earlier.length > 0 && (
        <Section title={own.earlierNotes}>
          <ul className="divided">
            {earlier.map(({ lessonId, startsAt, tutorName, text }) => (
              <li key={lessonId}>
                <p className="small muted">{[times.date(startsAt), tutorName].filter(Boolean).join(' · ')}</p>
                <p className="prose">{text}</p>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

function CoverRequest({ id, isCoverAsked }: TaughtLesson): ReactNode {
  const own = useTeachText();
  const params = { path: { id } };
  const withdraw = useAction(() => call(api.DELETE('/api/teach/lessons/{id}/cover', { params })));
  const form = useSiteForm({
    defaults: { reason: '' },
    schema: coverBody,
    submit: async (body) => {
      await call(api.POST('/api/teach/lessons/{id}/cover', { params, body }));
      await queryClient.invalidateQueries();
    },
  });
  if (!isCoverAsked) {
    return (
      <details>
        <summary>{own.askCover}</summary>
        <Form form={form} submitLabel={own.askCover} submitVariant="secondary">
          <TextField label={own.reason} hint={own.coverLead} {...form.field('reason')} />
        </Form>
      </details>
    );
  }
  return (
    <Section title={own.coverAsked} lead={own.coverLead}>
      <Notice tone="error">{withdraw.error}</Notice>
      <div>
        <Button variant="secondary" busy={withdraw.busy} onClick={() => withdraw.run()}>
          {own.withdrawCover}
        </Button>
      </div>
    </Section>
  );
}

function Details({ lesson }: { lesson: TaughtLesson }): ReactNode {
  const t = useText();
  const { id, isCancelled, hasBegun } = lesson;
  const notes = useQuery({
    queryKey: ['me', 'teach', 'notes', id],
    queryFn: () => call(api.GET('/api/teach/lessons/{id}/notes', { params: { path: { id } } })),
  });
  return (
    <>
      <div className="stack-tight">
        <When at={lesson.startsAt} />
        <p className="muted">
          {[levelLabel(t, lesson.track), t.classes.minutes(lesson.lessonMinutes), placeLabel(t, lesson)].join(' · ')}
        </p>
        <div className="row">
          {!lesson.roomName && !isCancelled && <MeetingLink href={lesson.meetingLink} />}
          <LessonBadges lesson={lesson} />
        </div>
        <Notice>{lesson.note}</Notice>
      </div>
      {!isCancelled && <Register lessonId={id} />}
      <Loaded query={notes}>{(all) => <Notes lessonId={id} {...all} />}</Loaded>
      {!isCancelled && !hasBegun && <CoverRequest {...lesson} />}
    </>
  );
}

export function LessonPage(): ReactNode {
  const [t, own] = [useText(), useTeachText()];
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['me', 'teach', 'lesson', id],
    queryFn: () => call(api.GET('/api/teach/lessons/{id}', { params: { path: { id } } })),
  });
  const back = (
    <div>
      <ButtonLink variant="quiet" to="/teach">
        <ChevronLeft />
        {own.lessons}
      </ButtonLink>
    </div>
  );
  return (
    <Page title={query.data ? lessonTitle(t, query.data) : own.lessons} before={back}>
      <Loaded query={query}>{(lesson) => <Details lesson={lesson} />}</Loaded>
    </Page>
  );
}
