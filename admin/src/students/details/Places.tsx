import type { ReactElement } from 'react';
import { MemberButtons } from '../../classes/details/MemberDialogs.tsx';
import { SeatDialog } from '../../classes/details/SeatDialog.tsx';
import { trackName } from '../../i18n/names.ts';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { seatDates, useSchoolTime } from '../../ui/format.ts';
import { Detail, Line, Lines, Panel } from '../../ui/page.tsx';
import { Quiet } from '../../ui/states.tsx';
import { ClassLink, standingOf } from '../parts.tsx';
import { t as students } from '../texts.ts';
import { ADD, type PanelProps } from './panels.tsx';
import { t } from './texts.ts';

export function Places({ student }: PanelProps): ReactElement {
  const { date, dateTime, zoneName } = useSchoolTime();
  const add = (
    <DialogButton {...ADD} dialog={(close) => <SeatDialog learner={student} onClose={close} />}>
      {students.addToClass}
    </DialogButton>
  );

  return (
    <Panel title={t.classes} subtitle={t.inZone(zoneName)} actions={add} flush>
      {student.places.length === 0 && <Quiet>{t.noClass}</Quiet>}
      <Lines>
        {student.places.map((place) => (
          <Line key={place.id} actions={<MemberButtons member={{ ...place, name: student.name }} />}>
            <ClassLink place={place} />
            <Detail parts={[trackName(place.track), place.tutorName, place.roomName]} />
            <Detail
              parts={[
                standingOf(place) ?? t.joined(date(place.enrolledAt ?? place.createdAt)),
                seatDates(place),
                place.offerExpiresAt && t.heldUntil(dateTime(place.offerExpiresAt)),
              ]}
            />
          </Line>
        ))}
      </Lines>
    </Panel>
  );
}
