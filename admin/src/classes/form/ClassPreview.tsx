import type { ClassBody } from '@contract/classes.ts';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { api, call } from '../../api/client.ts';
import { useClassTypes } from '../../api/queries.ts';
import { common } from '../../i18n/common.ts';
import { showEffects } from '../../ui/Effects.tsx';
import { categoriesLabel } from '../../ui/format.ts';
import { usePriceName } from '../../ui/money.tsx';
import { Facts, Panel } from '../../ui/page.tsx';
import { Preview, useRehearsal } from '../../ui/Preview.tsx';
import { StatusBadge } from '../../ui/StatusBadge.tsx';
import { FACTS } from '../texts.ts';
import { isChosen, useDescribe, type ClassValues } from './class-values.ts';
import { FIELD_NAMES, t } from './texts.ts';

export function ClassPreview(): ReactElement {
  const values = useWatch() as ClassValues;
  const priceName = usePriceName();
  const words = useDescribe()(values);
  const type = useClassTypes().data?.find(({ id }) => id === values.classTypeId);
  const spots = values.totalSpots ?? 0;
  const rehearsal = useRehearsal(
    values.meetings?.every(isChosen) && spots ? (values as ClassBody) : null,
    (body, query) => call(api.POST('/api/admin/classes', { params: { query }, body })),
  );
  return (
    <>
      <Panel title={t.preview}>
        <Facts
          facts={{
            [FIELD_NAMES.name]: words.name,
            [FACTS.type]: words.classTypeId,
            [FACTS.schedule]: words.meetings ?? t.notChosen,
            [common.room]: words.roomId,
            [FACTS.capacity]: common.students(spots),
            [common.status]: <StatusBadge tone="good">{t.activeAndEmpty(spots)}</StatusBadge>,
            [FACTS.category]: categoriesLabel(type?.category ?? '') || t.general,
            [FACTS.length]: words.lessonMinutes,
            [common.level]: words.track,
            [common.tutor]: words.tutorId,
            [FACTS.from]: words.firstDate,
            [FACTS.until]: words.lastDate,
            [FIELD_NAMES.price]: priceName(values.price ?? type?.price),
            [FACTS.fee]: words.feeNote,
          }}
        />
      </Panel>
      <Preview of={rehearsal}>{showEffects}</Preview>
    </>
  );
}
