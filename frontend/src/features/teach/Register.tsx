import type { AttendanceBody } from '@contract/lessons.ts';
import type { Pupil } from '@contract/teaching.ts';
import { useQuery } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { useGuestText } from '../../booking/guest-texts.ts';
import { Button } from '../../ui/Button.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Badge, Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import styles from './Teach.module.css';
import { useTeachText } from './texts.ts';

type Marks = AttendanceBody['marks'];
const STATUSES = ['present', 'late', 'absent', 'excused'] as const;

function PupilLine({ pupil, onMark }: { pupil: Pupil; onMark: (marks: Marks) => void }): ReactNode {
  const [own, { marks, kinds }] = [useTeachText(), useGuestText()];
  const { learnerId, name, status, alert, guestKind, isExtra } = pupil;
  return (
    <li className="stack-tight">
      <div className="row">
        <strong>{name}</strong>
        {guestKind && <Badge tone="success">{kinds[guestKind]}</Badge>}
      </div>
      {isExtra && <p className="small muted">{own.extra}</p>}
      <Notice tone="warning">{alert}</Notice>
      <div className={styles.marks} role="group" aria-label={name}>
        {STATUSES.map((mark) => (
          <button
            key={mark}
            type="button"
            aria-pressed={mark === status}
            onClick={({ detail }) => detail < 2 && onMark([{ learnerId, status: mark === status ? null : mark }])}
          >
            {marks[mark]}
          </button>
        ))}
      </div>
    </li>
  );
}

/** Each tap is saved at once. */
export function Register({ lessonId: id }: { lessonId: string }): ReactNode {
  const own = useTeachText();
  const params = { path: { id } };
  const pupils = useQuery({
    queryKey: ['me', 'teach', 'register', id],
    queryFn: async () => (await call(api.GET('/api/teach/lessons/{id}/attendance', { params }))).items,
  });
  const save = useAction((marks: Marks) =>
    call(api.PATCH('/api/teach/lessons/{id}/attendance', { params, body: { marks } })),
  );

  function content(all: Pupil[]): ReactNode {
    if (all.length === 0) return <p className="muted">{own.nobody}</p>;
    const unmarked = all.filter(({ status }) => !status);
    const isBegun = all.some(({ status }) => status && status !== 'excused');
    return (
      <>
        {unmarked.length > 0 ? (
          <Button
            busy={save.busy}
            onClick={() => save.run(unmarked.map(({ learnerId }) => ({ learnerId, status: 'present' })))}
          >
            <CheckCheck />
            {isBegun ? own.restPresent : own.allPresent}
          </Button>
        ) : (
          <Notice tone="success">{own.allMarked}</Notice>
        )}
        <Notice tone="error">{save.error}</Notice>
        <ul className="divided">
          {all.map((pupil) => (
            <PupilLine key={pupil.learnerId} pupil={pupil} onMark={save.run} />
          ))}
        </ul>
      </>
    );
  }

  return (
    <Section title={own.register}>
      <Loaded query={pupils}>{content}</Loaded>
    </Section>
  );
}
